import { type Box, overlaps, type Point, type Size } from './box.ts';

/** A box in another row seems to belong to another element, so a vertical move counts double. */
const VERTICAL_COST = 2;
/** Absorbs the rounding error of a coordinate that is flush against an obstacle. */
const TOLERANCE = 1e-6;

/**
 * The box nearest to `anchor` that keeps `gap` from every obstacle, or null if none is within `maxOffset`. On each
 * axis the best position is the anchor's or flush against an obstacle, so only those are tried.
 */
export function findNearestFreeBox(
  size: Size,
  anchor: Point,
  obstacles: readonly Box[],
  gap: number,
  maxOffset = Infinity,
): Box | null {
  const createBox = (x: number, y: number): Box => ({ x, y, width: size.width, height: size.height });
  const listCandidates = (axis: keyof Point, length: keyof Size, boxes: readonly Box[]): number[] => {
    const flush = boxes.flatMap((box) =>
      [1, -1].map((side) => box[axis] + side * ((box[length] + size[length]) / 2 + gap)),
    );
    const getOffset = (value: number): number => Math.abs(value - anchor[axis]);
    return [...new Set([anchor[axis], ...flush])].sort((a, b) => getOffset(a) - getOffset(b) || b - a);
  };

  const nearby = obstacles.filter((box) => overlaps(createBox(anchor.x, anchor.y), box, maxOffset + gap));
  let best: { box: Box | null; cost: number } = { box: null, cost: maxOffset };
  for (const y of listCandidates('y', 'height', nearby)) {
    const rowCost = VERTICAL_COST * Math.abs(y - anchor.y);
    if (rowCost >= best.cost) break;
    const inRow = nearby.filter((box) => overlaps(createBox(box.x, y), box, gap - TOLERANCE));
    const x = listCandidates('x', 'width', inRow).find(
      (each) => !inRow.some((box) => overlaps(createBox(each, y), box, gap - TOLERANCE)),
    );
    if (x === undefined) continue;
    const cost = rowCost + Math.abs(x - anchor.x);
    if (cost < best.cost) best = { box: createBox(x, y), cost };
  }
  return best.box;
}
