import { startTransition, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { createFlowNode, type FlowNode } from './flow-node.tsx';
import { EMPTY_SCENE, type Scene, type SceneNode } from './scene.ts';
import { useViewportBounds, type ViewportBounds } from './use-viewport-bounds.ts';
import { selectVisibleScene, type VisibleScene } from './visible-scene.ts';

interface RenderedScene extends VisibleScene, Pick<ViewportBounds, 'detail' | 'textScale'> {
  /** An unchanged node keeps its object identity. */
  flowNodes: FlowNode[];
}

const EMPTY_VISIBLE_SCENE: VisibleScene = { ...EMPTY_SCENE, bounds: null, isComplete: true };

/** The part of the scene that is in the DOM. One batch is added per frame until `isComplete` is true. */
export function useVisibleScene(scene: Scene, selectedIds: readonly string[]): RenderedScene {
  const latest = useViewportBounds();
  // Deferred, so that a viewport change is painted before the newly visible elements are rendered.
  const viewport = useDeferredValue(scene === EMPTY_SCENE ? null : latest);
  const { detail, textScale } = viewport ?? latest;
  const isOutlineOnly = detail === 'outlines';
  // The caller's array may be new on every render.
  const selectionKey = JSON.stringify(selectedIds);
  const selected = useMemo(() => new Set<string>(JSON.parse(selectionKey)), [selectionKey]);

  const [frame, setFrame] = useState({ drawn: EMPTY_SCENE });
  const part = useMemo(() => {
    if (!viewport) return EMPTY_VISIBLE_SCENE;
    const next = selectVisibleScene(scene, viewport, selected, frame.drawn);
    frame.drawn = next;
    return next;
  }, [scene, viewport, selected, frame]);
  useEffect(() => {
    if (part.isComplete) return;
    // A transition, so that it is not batched into the frame that lays out the previous batch.
    const request = requestAnimationFrame(() => startTransition(() => setFrame({ drawn: part })));
    return () => cancelAnimationFrame(request);
  }, [part]);

  const [flowNodeCache] = useState(() => new WeakMap<SceneNode, FlowNode>());
  const flowNodes = useMemo(
    () =>
      Array.from(part.nodes, ([id, item]) => {
        const cached = flowNodeCache.get(item);
        if (cached?.selected === selected.has(id) && cached.data.isOutlineOnly === isOutlineOnly)
          return cached;
        const node = createFlowNode(item, selected.has(id), isOutlineOnly);
        flowNodeCache.set(item, node);
        return node;
      }),
    [part.nodes, selected, isOutlineOnly, flowNodeCache],
  );
  return { ...part, isComplete: part.isComplete && viewport === latest, detail, textScale, flowNodes };
}
