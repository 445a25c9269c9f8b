import type { EdgeRef, Graph } from '@procgraph/core';
import { useEffect, useMemo, useState } from 'react';
import type { Positions } from '../geometry/box.ts';
import type { Layout } from './layout.ts';
import { layOutInWorker } from './layout-client.ts';
import { buildLayoutRequest, type PaneShape } from './request.ts';

export interface LayoutState {
  /** The latest layout. While `isBusy` is true, it belongs to an earlier graph or is null. */
  layout: Layout | null;
  isBusy: boolean;
}

export function useLayout(
  graph: Graph,
  positions?: Positions,
  ghosts?: readonly EdgeRef[],
  pane?: PaneShape,
): LayoutState {
  const request = useMemo(
    () => JSON.stringify(buildLayoutRequest(graph, positions, ghosts, pane)),
    [graph, positions, ghosts, pane],
  );
  const [result, setResult] = useState<{ request: string; layout: Layout } | Error>();

  useEffect(() => {
    const controller = new AbortController();
    layOutInWorker(request, controller.signal).then(
      (layout) => controller.signal.aborted || setResult({ request, layout }),
      (error: Error) => controller.signal.aborted || setResult(error),
    );
    return () => controller.abort();
  }, [request]);

  if (result instanceof Error) throw result;
  return { layout: result?.layout ?? null, isBusy: result?.request !== request };
}
