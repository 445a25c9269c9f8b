import { type Box, GRID } from '../geometry/box.ts';
import type { Grid } from './grid.ts';

/** A point at which an edge may attach to a node. */
export interface Port {
  /** From the node's outline straight outwards: room for an arrowhead before the first turn. */
  stub: [outline: number, between: number, outer: number];
  isHorizontal: boolean;
  cost: number;
}

type Side = 'top' | 'bottom' | 'left' | 'right';

/** What each side costs, in steps of length, and what each step away from its middle costs. */
export interface PortCosts {
  sides: Partial<Record<Side, number>>;
  /** Null allows only the middle. */
  offCenter: number | null;
}

/** Edges prefer to run top-down. A self-loop goes around one corner of its node. */
export const SOURCE_PORTS: PortCosts = { sides: { bottom: 0, right: 4, left: 4.5, top: 10 }, offCenter: 1.1 };
export const TARGET_PORTS: PortCosts = { sides: { top: 0, right: 5, left: 5.5, bottom: 10 }, offCenter: 1.1 };
export const LOOP_SOURCE_PORTS: PortCosts = { sides: { right: 0, left: 2 }, offCenter: 1.1 };
export const LOOP_TARGET_PORTS: PortCosts = { sides: { top: 0, bottom: 2 }, offCenter: 0 };

export const SLOT_PORTS: PortCosts = { sides: { top: 0, bottom: 0, left: 8, right: 8 }, offCenter: null };

const SHARED_PORT_COST = 60;
/** Two arrowheads a single track apart nearly touch. */
const CROWDED_PORT_COST = 2;

export function getPorts(grid: Grid, box: Box, { sides, offCenter }: PortCosts): Port[] {
  const [halfColumns, halfRows] = [box.width / 2 / GRID, box.height / 2 / GRID];
  const steps = { top: -grid.columns, bottom: grid.columns, left: -1, right: 1 };
  const ports: Port[] = [];
  for (const side of ['top', 'bottom', 'left', 'right'] as const) {
    const sideCost = sides[side];
    if (sideCost === undefined) continue;
    const outwardStep = steps[side];
    const isHorizontal = Math.abs(outwardStep) === 1;
    const middle = grid.getCell(box) + outwardStep * (isHorizontal ? halfColumns : halfRows);
    const [used, sideStep, maxSideOffset] = isHorizontal
      ? [grid.horizontalUse, grid.columns, halfRows - 1]
      : [grid.verticalUse, 1, halfColumns - 2];
    const maxOffset = offCenter === null ? 0 : maxSideOffset;
    for (let offset = -maxOffset; offset <= maxOffset; offset++) {
      const cell = middle + offset * sideStep;
      const outer = cell + 2 * outwardStep;
      if (grid.obstacles[outer]) continue;
      const crowded = used[cell - sideStep] || used[cell + sideStep];
      const cost =
        sideCost +
        Math.abs(offset) * (offCenter ?? 0) +
        (used[cell] ?? 0) * SHARED_PORT_COST +
        (crowded ? CROWDED_PORT_COST : 0);
      ports.push({ stub: [cell, cell + outwardStep, outer], isHorizontal, cost });
    }
  }
  return ports;
}
