import type { ReactFlowProps } from '@xyflow/react';
import { type FlowNode, FlowNodeView } from './flow-node.tsx';
import { GRID } from './geometry/box.ts';
import { ZOOM } from './viewport.ts';

/** Scrolling pans and pinching zooms. Selection, deletion and shortcuts are not left to React Flow. */
export const READ_ONLY_OPTIONS: ReactFlowProps<FlowNode> = {
  nodeTypes: { procedure: FlowNodeView },
  nodeOrigin: [0.5, 0.5],
  minZoom: ZOOM.min,
  maxZoom: ZOOM.max,
  panOnScroll: true,
  panOnScrollSpeed: 1,
  zoomOnDoubleClick: false,
  nodesDraggable: false,
  elevateNodesOnSelect: false,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  ariaLabelConfig: { 'node.a11yDescription.default': 'Press Enter to select.' },
};

/** Dragging empty space draws a box; Space or the middle button pans. */
export const EDITING_OPTIONS: ReactFlowProps<FlowNode> = {
  ...READ_ONLY_OPTIONS,
  nodesDraggable: true,
  nodeDragThreshold: 3,
  snapToGrid: true,
  snapGrid: [GRID, GRID],
  selectionOnDrag: true,
  panOnDrag: [1, 2],
  panActivationKeyCode: 'Space',
};
