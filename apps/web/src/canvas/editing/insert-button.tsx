import { type EdgeRef, formatEdgeName, getEdgeKey, toEdgeRef } from '@procgraph/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCanvas, useCanvasStore } from '../canvas-store.ts';
import { Icon } from '../figures/icon.tsx';
import type { Box } from '../geometry/box.ts';
import { findNewNodePosition } from '../scene.ts';
import { getSingleSelection } from '../selection.ts';
import { getHoverHandlers } from '../use-edge-style.ts';

const RADIUS = 9;

/** Shows at the right of an edge's label or card while the edge is hovered or is the only selection. */
export function InsertButton({ edge, beside }: { edge: EdgeRef; beside: Box }): ReactNode {
  const store = useCanvasStore();
  const key = getEdgeKey(edge);
  const isShown = useCanvas(
    ({ editing, hovered, connectionDrag, selectedEdges, selection, openCard }) =>
      editing !== undefined &&
      !connectionDrag &&
      !openCard?.editor &&
      (hovered?.key === key || (selectedEdges.has(key) && getSingleSelection(selection) !== null)),
  );
  if (!isShown) return null;
  const [x, y] = [beside.x + beside.width / 2 + RADIUS + 3, beside.y];
  const handleClick = (): void => {
    const { editing, scene } = store.getState();
    editing?.onInsert(toEdgeRef(edge), findNewNodePosition(scene, beside));
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <g
      className="graph-insert"
      role="button"
      tabIndex={0}
      aria-label="Insert a node"
      {...getHoverHandlers(store, key)}
      onClick={handleClick}
    >
      <title>{`Insert a node into ${formatEdgeName(edge)}`}</title>
      <rect x={x - 2 * RADIUS} y={y - RADIUS} width={3 * RADIUS} height={2 * RADIUS} />
      <circle cx={x} cy={y} r={RADIUS} />
      <Icon of={Plus} x={x} y={y} size={12} strokeWidth={3} />
    </g>
  );
}
