import type { ReactNode } from 'react';
import { type ConnectionDrag, useCanvasStore } from '../canvas-store.ts';
import { snapToGrid } from '../geometry/box.ts';
import { useConnectionDrag } from './use-connection-drag.ts';

export function ConnectHandle({ source }: { source: string }): ReactNode {
  const store = useCanvasStore();
  const startDrag = useConnectionDrag();
  const handleDrop = ({ hoveredNode, pointer }: ConnectionDrag): void => {
    const { editing } = store.getState();
    if (hoveredNode === null) editing?.onAddConnected(source, snapToGrid(pointer));
    else editing?.onConnect(source, hoveredNode);
  };
  return (
    <div
      data-handle
      className="graph-handle nodrag nopan"
      title="Drag to a node to connect, or to empty space to add one"
      onPointerDown={(event) => startDrag(event, { fixedNode: source, draggedEnd: 'target' }, handleDrop)}
    />
  );
}
