import { type Box, GRID, overlaps, type Point, snapToGrid } from './box.ts';
import { type FittedText, fitText } from './text.ts';

export const NODE_HEIGHT = 40;
export const NODE_FONT_SIZE = 14;
/** The icon and the space after it. */
export const ICON_WIDTH = 22;
const PADDING = 12;
const MAX_TEXT_WIDTH = 214;

export function fitNodeName(id: string): FittedText {
  return fitText(id, NODE_FONT_SIZE, MAX_TEXT_WIDTH);
}

/** An even number of grid steps, so that the center and both sides lie on the grid. */
export function getNodeWidth(id: string): number {
  const minWidth = fitNodeName(id).width + ICON_WIDTH + 2 * PADDING;
  return Math.max(100, Math.ceil(minWidth / (2 * GRID)) * 2 * GRID);
}

export function getNodeBox(id: string, center: Point): Box {
  return { ...snapToGrid(center), width: getNodeWidth(id), height: NODE_HEIGHT };
}

const CLEARANCE = 40;
const SEARCH_STEP = 2 * GRID;
const VERTICAL_COST = 3;

/** Moves `box` the shortest distance that leaves space for edges between it and `others`. */
export function findFreePosition(box: Box, others: readonly Box[]): Box {
  let blocker: Box | undefined;
  for (let ring = 0; ; ring++) {
    // Searches flattened diamonds: a vertical move changes the reading order, so horizontal moves are tried first.
    const maxRowOffset = Math.floor(ring / VERTICAL_COST);
    for (let rowOffset = maxRowOffset; rowOffset >= -maxRowOffset; rowOffset--) {
      for (const side of [1, -1]) {
        const moved = {
          ...box,
          x: box.x + side * (ring - VERTICAL_COST * Math.abs(rowOffset)) * SEARCH_STEP,
          y: box.y + rowOffset * SEARCH_STEP,
        };
        if (blocker && overlaps(moved, blocker, CLEARANCE)) continue;
        blocker = others.find((other) => overlaps(moved, other, CLEARANCE));
        if (!blocker) return moved;
      }
    }
  }
}
