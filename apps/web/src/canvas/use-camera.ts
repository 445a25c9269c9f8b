import { useReactFlow, useReactFlowStoreApi, useViewportStore, type Viewport } from '@xyflow/react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import { type Camera, createCamera } from './camera.ts';
import type { Box } from './geometry/box.ts';
import type { Scene } from './scene.ts';
import type { CanvasHandle, ElementRef, RevealOptions } from './types.ts';
import { computeRevealViewport, fitViewport, getSceneBounds, getViewportBox } from './viewport.ts';

export function getViewportAnimation(): { duration: number } {
  return { duration: matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : 250 };
}

interface CameraSource {
  shared: Camera | undefined;
  /** Returns the whole laid-out scene. Null while a layout is pending. */
  getLaidOutScene: (() => Scene) | null;
  /** When this changes, the graph is fitted again, unless the user has panned or zoomed. */
  fitKey: string;
}

interface ViewportRequest extends RevealOptions {
  fit?: boolean;
  element?: ElementRef;
}

interface CameraControl extends Pick<CanvasHandle, 'fitView' | 'revealElement'> {
  /** False until the graph is first in view. */
  isInitialized: boolean;
  getViewportBox(): Box;
  onViewportChange(viewport: Viewport): void;
}

/** Fit and reveal requests are deferred until the layout is ready, so they can accompany a change of graph. */
export function useCamera({ shared, getLaidOutScene, fitKey }: CameraSource): CameraControl {
  const [ownCamera] = useState(createCamera);
  const camera = shared ?? ownCamera;
  const flow = useReactFlow();
  const { optionsStore, viewportStore } = useReactFlowStoreApi();
  const isReady =
    useViewportStore(({ width, height }) => width > 0 && height > 0) && flow.viewportInitialized;
  const isInitialized = useStore(camera, (viewport) => viewport !== null);
  const [, forceRender] = useState({});
  const pendingRequest = useRef<ViewportRequest>({});
  /** The viewport that this canvas last reported. Applying it again would interrupt an animation. */
  const reportedViewport = useRef<Viewport | null>(null);
  const lastFit = useRef<{ fitKey: string; viewport: Viewport } | null>(null);

  useLayoutEffect(() => {
    if (!isReady) return;
    const applyViewport = (viewport: Viewport | null): void => {
      if (viewport && !shallow(viewport, reportedViewport.current)) void flow.setViewport(viewport);
    };
    applyViewport(camera.getState());
    return camera.subscribe(applyViewport);
  }, [camera, flow, isReady]);

  useLayoutEffect(() => {
    if (!isReady || !getLaidOutScene) return;
    const [pane, current, last] = [viewportStore.getState(), camera.getState(), lastFit.current];
    const { fit, element, ...options } = pendingRequest.current;
    pendingRequest.current = {};
    let next: Viewport | null = null;
    if (!current || fit || (last && last.fitKey !== fitKey && isNear(last.viewport, current))) {
      // The stored height lags a frame behind a banner that came with the new graph.
      const height = optionsStore.getState().domNode?.clientHeight || pane.height;
      next = fitViewport(getSceneBounds(getLaidOutScene()), { width: pane.width, height });
      lastFit.current = { fitKey, viewport: next };
    }
    const from = next ?? current;
    if (element && from)
      next = computeRevealViewport(getLaidOutScene(), element, options, from, pane) ?? next;
    if (next && current) void flow.setViewport(next, { ...getViewportAnimation(), interpolate: 'linear' });
    else if (next) camera.setState(next, true);
  });

  const control = useMemo((): Omit<CameraControl, 'isInitialized'> => {
    const requestViewport = (more: ViewportRequest): void => {
      pendingRequest.current = { ...pendingRequest.current, ...more };
      forceRender({});
    };
    return {
      fitView: () => requestViewport({ fit: true }),
      revealElement: (element, options) => requestViewport({ element, ...options }),
      getViewportBox: () => getViewportBox(flow.getViewport(), viewportStore.getState()),
      onViewportChange(viewport) {
        reportedViewport.current = viewport;
        const current = camera.getState();
        if (current && !shallow(current, viewport)) camera.setState(viewport, true);
      },
    };
  }, [camera, flow, viewportStore]);
  return { isInitialized, ...control };
}

function isNear(a: Viewport, b: Viewport): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1 && Math.abs(a.zoom - b.zoom) < 0.001;
}
