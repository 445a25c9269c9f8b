import { toEdgeRef } from '@procgraph/core';
import { ViewportPortal } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { type ConnectionDrag, useCanvas, useCanvasStore } from '../canvas-store.ts';
import { LineFigure } from '../figures/line-figure.tsx';
import { buildDirectRoute } from '../geometry/route.ts';
import { getSingleSelection } from '../selection.ts';
import { RenameField } from './rename-field.tsx';
import { useConnectionDrag } from './use-connection-drag.ts';

/** The connection line, edge handles and rename field, drawn above the nodes. */
export const EditingOverlay = memo(function EditingOverlay(): ReactNode {
  const renamed = useCanvas(({ scene, renaming }) =>
    renaming === null ? undefined : scene.nodes.get(renaming),
  );
  return (
    <ViewportPortal>
      <svg className="graph-layer graph-overlay nopan" aria-hidden="true">
        <ConnectionLine />
        <EdgeEndHandles />
      </svg>
      {renamed && <RenameField key={renamed.node.id} id={renamed.node.id} box={renamed.box} />}
    </ViewportPortal>
  );
});

function ConnectionLine(): ReactNode {
  const connectionDrag = useCanvas((state) => state.connectionDrag);
  const { nodes } = useCanvasStore().getState().scene;
  const fixedNode = connectionDrag && nodes.get(connectionDrag.fixedNode)?.box;
  if (!fixedNode) return null;
  const draggedEnd = (connectionDrag.hoveredNode !== null && nodes.get(connectionDrag.hoveredNode)?.box) || {
    ...connectionDrag.pointer,
    width: 0,
    height: 0,
  };
  const { points } =
    connectionDrag.draggedEnd === 'target'
      ? buildDirectRoute(fixedNode, draggedEnd)
      : buildDirectRoute(draggedEnd, fixedNode);
  return <LineFigure points={points} elementStyle={{ emphasis: 'hop1', ghost: true }} />;
}

/** Both ends of the selected edge, to be dragged to another node. */
function EdgeEndHandles(): ReactNode {
  const store = useCanvasStore();
  const startDrag = useConnectionDrag();
  const selected = useCanvas(({ scene, selection, connectionDrag }) => {
    const element = getSingleSelection(selection);
    return element?.kind === 'edge' && !connectionDrag ? scene.edges.get(element.key) : undefined;
  });
  if (!selected?.edge) return null;
  const { edge, route } = selected;
  const handleDrop = ({ draggedEnd, hoveredNode }: ConnectionDrag): void => {
    if (hoveredNode === null || hoveredNode === edge[draggedEnd]) return;
    store.getState().editing?.onReconnect(toEdgeRef(edge), {
      source: edge.source,
      target: edge.target,
      [draggedEnd]: hoveredNode,
    });
  };
  const handles = [
    { draggedEnd: 'source', fixedNode: edge.target, at: route.points[0] },
    { draggedEnd: 'target', fixedNode: edge.source, at: route.points.at(-1) },
  ] as const;
  return handles.map(({ draggedEnd, fixedNode, at }) => (
    <circle
      key={draggedEnd}
      data-grip={draggedEnd}
      className="graph-end-handle"
      cx={at?.x}
      cy={at?.y}
      r={4.5}
      onPointerDown={(event) => startDrag(event, { fixedNode, draggedEnd }, handleDrop)}
    />
  ));
}
