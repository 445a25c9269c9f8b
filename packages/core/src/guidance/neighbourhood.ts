import type { Graph, GraphEdge } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';

export interface Neighbourhood {
  hop1: readonly GraphEdge[];
  hop2: readonly GraphEdge[];
}

/** The edges leaving a node, then the edges leaving their targets. Each edge appears once. */
export function getNeighbourhood(graph: Graph, node: string | null): Neighbourhood {
  if (node === null) return { hop1: [], hop2: [] };
  const { getOutgoing } = getGraphIndex(graph);
  const hop1 = getOutgoing(node);
  const targets = new Set(hop1.map((edge) => edge.target));
  targets.delete(node);
  return { hop1, hop2: [...targets].flatMap(getOutgoing) };
}
