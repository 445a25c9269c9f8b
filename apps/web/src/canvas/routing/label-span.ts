import type { Grid } from './grid.ts';

/** Cells of one row that a label may fill, and the cell of its edge among them. */
export interface LabelSpan {
  anchor: number;
  first: number;
  last: number;
}

/** Enough cells for the three marks alone. */
const MIN_CELLS = 4;
/** Enough cells for a word or two. */
const MIN_TEXT_CELLS = 9;
const COVERED_LINE_COST = 5;
const ADJACENT_LINE_COST = 0.3;
const NEAR_CORNER_COST = 3;
/** On a long edge, the label is placed at most about this many cells from the source. */
const MAX_PREFERRED_INDEX = 14;

/**
 * The best span on a path for a label of up to `maxCells` cells: wide, clear of other edges, near the middle.
 * It never covers a node or a label. The path must not be marked on the grid.
 */
export function findLabelSpan(grid: Grid, path: readonly number[], maxCells: number): LabelSpan | null {
  const { isOpen, isClear } = grid;
  const middle = Math.min((path.length - 1) / 2, MAX_PREFERRED_INDEX);
  let best: { span: LabelSpan; score: number } | null = null;

  for (const [index, anchor] of path.entries()) {
    const distanceCost = 0.15 * Math.abs(index - middle);
    if (best && index > middle && maxCells - distanceCost < best.score) break;
    if (!isOpen(anchor)) continue;
    let span = growSpan(anchor, isClear(anchor) ? maxCells : 1, isClear);
    let cellCount = getLength(span);
    if (cellCount < MIN_TEXT_CELLS) {
      // A wider label is preferred even if it covers other edges.
      const wider = growSpan(anchor, Math.min(maxCells, MIN_TEXT_CELLS + 3), isOpen);
      let covered = 0;
      for (let cell = wider.first; cell <= wider.last; cell++) if (!isClear(cell)) covered++;
      const effectiveCount = getLength(wider) - covered * COVERED_LINE_COST;
      if (cellCount < MIN_CELLS || effectiveCount > cellCount)
        [span, cellCount] = [wider, Math.min(effectiveCount, MIN_TEXT_CELLS)];
    }
    if (getLength(span) < MIN_CELLS) continue;
    const asymmetryCost = 0.1 * Math.abs(span.first + span.last - 2 * anchor);
    const score =
      cellCount -
      distanceCost -
      asymmetryCost -
      countCellsBesideLine(grid, span) * ADJACENT_LINE_COST -
      (isStraight(path, index) ? 0 : NEAR_CORNER_COST);
    if (!best || score > best.score) best = { span, score };
  }
  return best?.span ?? null;
}

/** A span beside a self-loop's outer side, since a label on the loop would hide it. `path` must be marked on `grid`. */
export function findSpanBesideLoop(grid: Grid, path: readonly number[], maxCells: number): LabelSpan | null {
  const outwards = (path[1] ?? 0) - (path[0] ?? 0);
  const spans = path
    .filter((cell) => grid.verticalUse[cell] && !grid.horizontalUse[cell] && grid.isClear(cell + outwards))
    .map((cell) => growSpan(cell + outwards, maxCells, grid.isClear))
    .filter((span) => getLength(span) >= MIN_CELLS);
  return spans.sort((a, b) => getLength(b) - getLength(a))[0] ?? null;
}

function growSpan(anchor: number, maxCells: number, isFree: (cell: number) => boolean): LabelSpan {
  const span = { anchor, first: anchor, last: anchor };
  for (let before = 0; before < getLength(span);) {
    before = getLength(span);
    if (getLength(span) < maxCells && isFree(span.last + 1)) span.last++;
    if (getLength(span) < maxCells && isFree(span.first - 1)) span.first--;
  }
  return span;
}

/** How many of a span's cells have a line running right along their top or bottom. */
function countCellsBesideLine({ horizontalUse, columns }: Grid, { first, last }: LabelSpan): number {
  let count = 0;
  for (let cell = first; cell <= last; cell++)
    if (horizontalUse[cell - columns] || horizontalUse[cell + columns]) count++;
  return count;
}

function getLength({ first, last }: LabelSpan): number {
  return last - first + 1;
}

function isStraight(path: readonly number[], index: number): boolean {
  return (path[index - 2] ?? 0) + (path[index + 2] ?? 0) === 2 * (path[index] ?? 0);
}
