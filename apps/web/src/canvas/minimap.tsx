import { useReactFlow, useViewportStore } from '@xyflow/react';
import { memo, type PointerEvent, type ReactNode, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { type Box, contains, getBounds, getTopLeft } from './geometry/box.ts';
import type { Scene } from './scene.ts';
import { getViewportBox } from './viewport.ts';

/** Below this pane width the minimap is hidden, because it would cover too much of the graph. */
const MIN_PANE_WIDTH = 480;

/** Shown while part of the graph is outside the viewport. React Flow's `MiniMap` would omit unrendered nodes. */
export const Minimap = memo(function Minimap({ nodes }: Pick<Scene, 'nodes'>): ReactNode {
  const flow = useReactFlow();
  const view = useViewportStore(
    useShallow(({ transform: [x, y, zoom], ...pane }) => getViewportBox({ x, y, zoom }, pane)),
  );
  const isNarrow = useViewportStore(({ width }) => width < MIN_PANE_WIDTH);
  const { bounds, outlines } = useMemo(() => {
    const boxes = Array.from(nodes.values(), ({ box }) => box);
    return { bounds: getBounds(boxes), outlines: boxes.map(buildBoxPath).join('') };
  }, [nodes]);
  if (isNarrow || nodes.size === 0 || contains(view, bounds)) return null;

  const centerOnPointer = ({
    clientX,
    clientY,
    currentTarget,
    pointerId,
  }: PointerEvent<SVGSVGElement>): void => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    void flow.setCenter(x, y, { zoom: flow.getZoom() });
  };
  const { x, y } = getTopLeft(bounds);
  return (
    <svg
      role="img"
      aria-label="Minimap"
      className="graph-panel graph-minimap"
      viewBox={`${x} ${y} ${bounds.width} ${bounds.height}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        centerOnPointer(event);
      }}
      onPointerMove={centerOnPointer}
    >
      <path className="fill-line-strong" d={outlines} />
      <path
        className="fill-accent/10 stroke-accent"
        vectorEffect="non-scaling-stroke"
        d={buildBoxPath(view)}
      />
    </svg>
  );
});

function buildBoxPath(box: Box): string {
  const { x, y } = getTopLeft(box);
  return `M${x} ${y}h${box.width}v${box.height}h${-box.width}z`;
}
