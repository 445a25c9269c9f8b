import type { NodeChangeset } from '@xyflow/react';
import { useCallback, useState } from 'react';
import type { CanvasStore } from '../canvas-store.ts';
import type { FlowNode } from '../flow-node.tsx';
import { type Positions, snapToGrid } from '../geometry/box.ts';
import { getScenePositions } from '../scene.ts';

interface NodeDrag {
  /** Positions of the nodes being dragged. `onMove` is called once, on drop. */
  dragged: Positions | null;
  onChanges(changes: NodeChangeset<FlowNode>): void;
}

export function useNodeDrag(store: CanvasStore): NodeDrag {
  const [dragged, setDragged] = useState<Positions | null>(null);
  const onChanges = useCallback(
    (changes: NodeChangeset<FlowNode>) => {
      const moves = changes.getByType('position');
      if (moves.length === 0) return;
      const moved = moves.flatMap(({ id, position }) =>
        position ? [[id, snapToGrid(position)] as const] : [],
      );
      const isDragging = moves.some(({ dragging }) => dragging);
      const { scene, editing } = store.getState();
      if (!isDragging) editing?.onMove(new Map([...getScenePositions(scene), ...moved]));
      setDragged(isDragging ? new Map(moved) : null);
    },
    [store],
  );
  return { dragged, onChanges };
}
