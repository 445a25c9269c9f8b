import { ENTRY_IDS, type Graph, type GraphEdge, type GraphNode, getEdgeKey } from './graph.ts';

export interface GraphIndex {
  readonly entry: string | null;
  readonly nodes: ReadonlyMap<string, GraphNode>;
  /** By `getEdgeKey`. */
  readonly edges: ReadonlyMap<string, GraphEdge>;
  getOutgoing(id: string): readonly GraphEdge[];
  getIncoming(id: string): readonly GraphEdge[];
}

const indexes = new WeakMap<Graph, GraphIndex>();

/** Look-ups over a graph, built once for each graph object. */
export function getGraphIndex(graph: Graph): GraphIndex {
  return indexes.getOrInsertComputed(graph, buildIndex);
}

function buildIndex(graph: Graph): GraphIndex {
  const nodes = new Map(graph.nodes.map((node) => [node.id, node]));
  const bySource = Map.groupBy(graph.edges, (edge) => edge.source);
  const byTarget = Map.groupBy(graph.edges, (edge) => edge.target);
  return {
    entry: ENTRY_IDS.find((id) => nodes.has(id)) ?? null,
    nodes,
    edges: new Map(graph.edges.map((edge) => [getEdgeKey(edge), edge])),
    getOutgoing: (id) => bySource.get(id) ?? [],
    getIncoming: (id) => byTarget.get(id) ?? [],
  };
}
