import { NODE_HEIGHT } from './node-box.ts';

/** The space that a layout reserves for an edge's card. It is fixed, so that typing moves nothing. */
export const CARD_SLOT = { width: 260, height: 120 };
/** The space around a slot: an arrowhead and one track. */
export const SLOT_GAP = 30;
/** The distance between two nodes with a slot between them. */
export const ROW_PITCH = NODE_HEIGHT + CARD_SLOT.height + 2 * SLOT_GAP;
/** The distance between two slots side by side, with three tracks between them. No node is wider than a slot. */
export const COLUMN_PITCH = CARD_SLOT.width + 40;
/** Below this zoom a card's text is too small to read. */
export const MIN_CARD_ZOOM = 0.68;

/** Below `MIN_CARD_ZOOM`, the cards that still show are enlarged by up to this factor. */
export const MAX_CARD_SCALE = 1.7;
/** Zoomed in this far, a dense graph has room for all its cards at `scale`. */
export const DENSE_CARDS = { minZoom: 1.2, scale: 0.62 };

/** Slots for more edges would not fit the pane at `MIN_CARD_ZOOM`, and the edges would wind around them. */
const MAX_SPARSE_EDGE_COUNT = 18;

/** A dense graph is laid out without slots, and until it is zoomed in it shows cards only around the selection. */
export function isDenseGraph(edgeCount: number): boolean {
  return edgeCount > MAX_SPARSE_EDGE_COUNT;
}
