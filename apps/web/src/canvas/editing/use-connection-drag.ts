import { useReactFlow } from '@xyflow/react';
import type { PointerEvent as ReactPointerEvent } from 'react';
import { type ConnectionDrag, useCanvasStore } from '../canvas-store.ts';
import { getDistance } from '../geometry/box.ts';

/** A pointer movement below this many pixels is a click. */
const DRAG_THRESHOLD = 5;

type StartConnectionDrag = (
  event: ReactPointerEvent,
  from: Pick<ConnectionDrag, 'fixedNode' | 'draggedEnd'>,
  onDrop: (connectionDrag: ConnectionDrag) => void,
) => void;

/** Drags an edge end. Escape, or a drop outside the canvas, cancels the drag. */
export function useConnectionDrag(): StartConnectionDrag {
  const store = useCanvasStore();
  const { screenToFlowPosition } = useReactFlow();
  return (down, from, onDrop) => {
    if (down.button !== 0) return;
    const canvas = down.currentTarget.closest('[data-canvas]');
    const origin = { x: down.clientX, y: down.clientY };
    const gesture = new AbortController();
    const options = { signal: gesture.signal, capture: true };
    const cancelDrag = (): void => {
      gesture.abort();
      store.setState({ connectionDrag: null });
    };

    const handleMove = ({ clientX: x, clientY: y }: PointerEvent): void => {
      if (!store.getState().connectionDrag && getDistance(origin, { x, y }) < DRAG_THRESHOLD) return;
      const hoveredNode =
        document.elementFromPoint(x, y)?.closest('[data-node]')?.getAttribute('data-node') ?? null;
      store.setState({
        connectionDrag: { ...from, hoveredNode, pointer: screenToFlowPosition({ x, y }) },
      });
    };
    const handleDrop = ({ clientX, clientY }: PointerEvent): void => {
      const { connectionDrag } = store.getState();
      cancelDrag();
      if (!connectionDrag) return;
      suppressNextClick();
      if (canvas?.contains(document.elementFromPoint(clientX, clientY))) onDrop(connectionDrag);
    };
    addEventListener('pointermove', handleMove, options);
    addEventListener('pointerup', handleDrop, options);
    addEventListener('pointercancel', cancelDrag, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && cancelDrag(), options);
  };
}

/** The browser ends a drag with a click, which would undo whatever the drop selected. */
function suppressNextClick(): void {
  const stopPropagation = (event: Event): void => event.stopPropagation();
  addEventListener('click', stopPropagation, true);
  setTimeout(() => removeEventListener('click', stopPropagation, true));
}
