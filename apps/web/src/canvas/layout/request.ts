import { type EdgeRef, type Graph, getEdgeKey, getGraphIndex } from '@procgraph/core';
import { type Point, type Positions, snapToGrid } from '../geometry/box.ts';

export type PaneShape = 'wide' | 'tall';

export interface Link {
  key: string;
  source: string;
  target: string;
}

/**
 * The input of a layout. It has no edge texts and is sorted, so the layout is independent of texts and stored
 * order.
 */
export interface LayoutRequest {
  entry: string | null;
  nodes: string[];
  links: Link[];
  /** Routed after `links`; they do not affect node positions. */
  ghosts: Link[];
  pinned: [string, Point][];
  pane: PaneShape;
}

export function buildLayoutRequest(
  graph: Graph,
  positions?: Positions,
  ghosts: readonly EdgeRef[] = [],
  pane: PaneShape = 'wide',
): LayoutRequest {
  const index = getGraphIndex(graph);
  const nodes = [...index.nodes.keys()].sort();
  const buildLinks = (edges: Iterable<[string, EdgeRef]>): Link[] =>
    Array.from(edges, ([key, { source, target }]) => ({ key, source, target }))
      .filter(({ source, target }) => index.nodes.has(source) && index.nodes.has(target))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  return {
    entry: index.entry,
    pane,
    nodes,
    links: buildLinks(index.edges),
    ghosts: buildLinks(new Map(ghosts.map((ghost) => [getEdgeKey(ghost), ghost]))).filter(
      ({ key }) => !index.edges.has(key),
    ),
    pinned: nodes.flatMap((id): [string, Point][] => {
      const point = positions?.get(id);
      return point ? [[id, snapToGrid(point)]] : [];
    }),
  };
}
