import type { Box } from '../geometry/box.ts';
import { COLUMN_PITCH, ROW_PITCH } from '../geometry/card-slot.ts';
import { computeLayoutCost } from './layout-cost.ts';
import type { LayoutRequest, Link } from './request.ts';

/** Bounds the time: the number of layouts tried, times the square of the number of edges. */
const WORK_BUDGET = 40_000;
/** A move must lower the cost by 2%, so that a regular arrangement is not given up for a small gain. */
const MAX_COST_RATIO = 0.98;

type Boxes = Map<string, Box>;

export interface Arrangement {
  boxes: Boxes;
  cost: number;
}

/**
 * Hill climbing that makes space for the cards of back edges and loops, which row assignment ignores. Moves a node
 * to a free cell, or inserts a column, while that lowers the cost. The entry stays on top, and a terminal node
 * never moves up.
 */
export function refinePositions(initial: Boxes, request: LayoutRequest): Arrangement {
  const { links } = request;
  let best = { boxes: initial, cost: computeLayoutCost(initial, request) };
  let remainingTrials = WORK_BUDGET / Math.max(1, links.length) ** 2;
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (const id of initial.keys()) {
      for (const boxes of generateMoves(best.boxes, id, links)) {
        if (remainingTrials-- <= 0) return best;
        const cost = computeLayoutCost(boxes, request);
        if (cost < best.cost * MAX_COST_RATIO) [best, hasImproved] = [{ boxes, cost }, true];
      }
    }
  }
  return best;
}

function* generateMoves(boxes: Boxes, id: string, links: readonly Link[]): Generator<Boxes> {
  const box = boxes.get(id);
  const all = [...boxes.values()];
  const [entry] = all;
  if (!box || !entry) return;
  if (all.find(({ x }) => x === box.x) === box && all.some(({ x }) => x < box.x)) {
    yield new Map(
      Array.from(boxes, ([key, other]) => [
        key,
        other.x < box.x ? other : { ...other, x: other.x + COLUMN_PITCH },
      ]),
    );
  }

  const neighbours = links
    .filter(({ source, target }) => source !== target && (source === id || target === id))
    .flatMap(({ source, target }) => boxes.get(source === id ? target : source) ?? []);
  const columns = new Set(neighbours.flatMap(({ x }) => [x, x + COLUMN_PITCH, x - COLUMN_PITCH]));
  const rows = new Set(neighbours.flatMap(({ y }) => [y, y + ROW_PITCH, y - ROW_PITCH]));
  const minY = links.some(({ source }) => source === id) ? entry.y : box.y;
  for (const y of box === entry ? [box.y] : [...rows].filter((each) => each >= minY)) {
    for (const x of columns)
      if (!all.some((other) => other.x === x && other.y === y))
        yield new Map(boxes).set(id, { ...box, x, y });
  }
}
