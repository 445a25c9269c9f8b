import { type Box, getBounds, getTopLeft, snapToGrid } from '../geometry/box.ts';
import { COLUMN_PITCH, isDenseGraph } from '../geometry/card-slot.ts';
import { arrangeColumn } from './column.ts';
import { computeLayoutCost, PANES } from './layout-cost.ts';
import { optimizeRows } from './optimize-rows.ts';
import { type Arrangement, refinePositions } from './refine-positions.ts';
import type { LayoutRequest } from './request.ts';
import { assignRowsByDistance, assignRowsByFlow } from './rows.ts';
import { allocateWidths, countEdgesAbove } from './spacing.ts';
import type { Vertex } from './vertex.ts';

/** The gaps to try between columns. */
const GUTTERS = { withSlots: [COLUMN_PITCH, 0], dense: [40] };
/**
 * Multiple columns break the top-down order, so they are tried only below this zoom and cost `FOLD_COST` times
 * more.
 */
const FOLD_BELOW_ZOOM = 0.7;
const FOLD_COST = 1.1;
/** How many of the best arrangements are refined. */
const REFINED_COUNT = 5;

/**
 * Lays nodes out in rows from the top, and wraps a long procedure into several columns. Tries several arrangements
 * and returns the one with the lowest `computeLayoutCost`.
 */
export function arrangeVertices(vertices: readonly Vertex[], request: LayoutRequest): Map<string, Box> {
  const hasSlots = !isDenseGraph(request.links.length);
  const pane = PANES[request.pane];
  const maxPerRow = Math.max(4, Math.ceil(Math.sqrt(vertices.length) * 0.8));
  const arrangements: Arrangement[] = [];
  const trials = [assignRowsByFlow, assignRowsByDistance].flatMap((assignRows) =>
    [maxPerRow, Math.floor(maxPerRow * 0.75)].map((maxRowSize) => ({ assignRows, maxRowSize })),
  );
  const triedRows = new Set<string>();
  for (const { assignRows, maxRowSize } of trials) {
    const rows = optimizeRows(assignRows(vertices, maxRowSize), maxRowSize);
    const rowsKey = JSON.stringify(rows.map((row) => row.map(({ id }) => id)));
    if (triedRows.has(rowsKey)) continue;
    triedRows.add(rowsKey);
    allocateWidths(rows, hasSlots);
    for (let count = 1; count <= rows.length; count++) {
      const columns = splitIntoColumns(rows, count);
      for (const column of columns) arrangeColumn(column, hasSlots);
      for (const gutter of hasSlots && count > 1 ? GUTTERS.withSlots : GUTTERS.dense) {
        positionColumns(columns, gutter);
        const boxes = new Map(vertices.map(({ id, x, y, width, height }) => [id, { x, y, width, height }]));
        const cost = computeLayoutCost(boxes, request) * (count > 1 ? FOLD_COST : 1);
        if (!arrangements.some((other) => other.cost === cost)) arrangements.push({ boxes, cost });
      }
      const bounds = getBounds(vertices);
      const zoom = pane.height / bounds.height;
      if ((count === 1 && zoom >= FOLD_BELOW_ZOOM) || zoom > pane.width / bounds.width) break;
    }
  }
  const sortByCost = (all: Arrangement[]): Arrangement[] => all.sort((a, b) => a.cost - b.cost);
  const best = sortByCost(arrangements).slice(0, REFINED_COUNT);
  const refined = hasSlots ? best.map(({ boxes }) => refinePositions(boxes, request)) : best;
  return sortByCost(refined)[0]?.boxes ?? new Map();
}

/** Cuts rows into columns of about equal length, each cut where the fewest edges pass. */
function splitIntoColumns(rows: readonly Vertex[][], count: number): Vertex[][][] {
  const passing = countEdgesAbove(rows);
  const cuts = Array.from({ length: count - 1 }, (_, index) => {
    const evenCut = ((index + 1) * rows.length) / count;
    const computeCutCost = (cut: number): number => (passing[cut] ?? Infinity) + Math.abs(cut - evenCut);
    return [0, 1, -1]
      .map((shift) => Math.round(evenCut) + shift)
      .reduce((a, b) => (computeCutCost(b) < computeCutCost(a) ? b : a));
  }).sort((a, b) => a - b);
  return [0, ...cuts]
    .map((start, index) => rows.slice(start, cuts[index]))
    .filter((column) => column.length > 0);
}

function positionColumns(columns: readonly Vertex[][][], gutter: number): void {
  let left = 0;
  for (const column of columns) {
    const members = column.flat();
    const bounds = getBounds(
      members.map((vertex) => ({ x: vertex.x, y: vertex.y, width: vertex.slotWidth })),
    );
    const shift = snapToGrid({ x: left - getTopLeft(bounds).x, y: 0 });
    for (const vertex of members) vertex.x += shift.x;
    left += bounds.width + gutter;
  }
}
