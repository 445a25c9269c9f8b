import { type Box, GRID } from '../geometry/box.ts';
import { COLUMN_PITCH } from '../geometry/card-slot.ts';
import type { Grid } from './grid.ts';
import { getPorts, type Port, SLOT_PORTS } from './ports.ts';

export type PathSearch = (starts: readonly Port[], ends: readonly Port[]) => number[] | null;

/** The path passes the slot's center, so that it is unbroken under a card or label of any size. */
export function findPathThroughSlot(
  grid: Grid,
  searchPath: PathSearch,
  starts: readonly Port[],
  slot: Box,
  ends: readonly Port[],
): number[] | null {
  const ports = getPorts(grid, getSlotObstacle(slot), SLOT_PORTS);
  const arrival = searchPath(starts, ports);
  const entry = arrival?.at(-1);
  if (!arrival || entry === undefined) return null;
  grid.markPath(arrival, 1);
  const departure = searchPath(
    ports.filter(({ stub }) => stub[0] !== entry),
    ends,
  );
  grid.markPath(arrival, -1);
  if (departure?.[0] === undefined) return null;
  return [
    ...arrival,
    ...grid.listPathCells([entry, grid.getCell(slot), departure[0]]).slice(1, -1),
    ...departure,
  ];
}

/** The grid blocks one track around each obstacle. A slot needs no such margin, so it is shrunk by that much. */
export function getSlotObstacle(slot: Box): Box {
  return { ...slot, width: slot.width - 2 * GRID, height: slot.height - 2 * GRID };
}

/** A self-loop whose slot is right beside its node runs there and back on two parallel tracks. */
export function buildLoopPath(grid: Grid, node: Box, slot: Box): number[] | null {
  if (slot.y !== node.y || Math.abs(slot.x - node.x) > COLUMN_PITCH) return null;
  const outline = grid.getCell({ x: node.x + (Math.sign(slot.x - node.x) * node.width) / 2, y: node.y });
  const [center, row] = [grid.getCell(slot), grid.columns];
  return grid.listPathCells([outline - row, center - row, center + row, outline + row]);
}
