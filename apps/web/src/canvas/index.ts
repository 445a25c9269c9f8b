/**
 * The one canvas, which every screen decorates. It fills its parent, which must have a height.
 * Give it a new React `key` when it shows an unrelated graph, and it fits that one afresh.
 *
 * For tests:
 * - a node is `[data-node="<id>"]`, and its connection handle is `[data-handle]` inside it;
 * - an edge's line is `[data-edge]` (its `edgeKey`), with `data-source`, `data-target` and `data-ghost`;
 * - its card or label is the button whose name begins `<source> → <target>`; a card is inside `[data-card]`;
 * - nodes and lines carry `data-selected`, `data-emphasis`, `data-change`, `data-problem` and `data-tone`;
 * - the root is `[data-canvas]`, with `aria-busy` until it is drawn and `data-dim` while the rest is dimmed;
 * - of a large graph, only the part near the view is in the page.
 */
export {
  buildLocationDecorations,
  buildPolicyDecorations,
  buildProblemDecorations,
  emphasizeElements,
} from './decorations/builders.ts';
export {
  type Decorations,
  type EdgeDecoration,
  mergeDecorations,
  type Tone,
} from './decorations/decorations.ts';
export type { Point, Positions } from './geometry/box.ts';
export { COLUMN_PITCH, ROW_PITCH } from './geometry/card-slot.ts';
export { GraphCanvas } from './graph-canvas.tsx';
export { GraphComparison } from './graph-comparison.tsx';
export { Legend, type LegendItem, LOCATION_LEGEND, TRAFFIC_LEGEND } from './legend.tsx';
export { createSelection, getSingleSelection, NO_SELECTION } from './selection.ts';
export type { CanvasHandle, EditingHandlers, ElementRef, Selection } from './types.ts';
