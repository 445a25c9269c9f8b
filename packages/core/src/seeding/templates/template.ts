import { type Graph, makeEdge, type NodeType } from '../../graph/graph.ts';

export interface Template {
  id: string;
  name: string;
  description: string;
  graph: Graph;
}

type NodeRow = [id: string, type: NodeType, description: string, matches?: string[]];
type EdgeRow = [
  source: string,
  target: string,
  condition: string | null,
  guidance: string,
  pitfalls?: string,
];

export function buildGraphFromRows(nodes: readonly NodeRow[], edges: readonly EdgeRow[]): Graph {
  return {
    nodes: nodes.map(([id, type, description, matches]) => ({
      id,
      type,
      description,
      ...(matches && { matches }),
    })),
    edges: edges.map(([source, target, condition, guidance, pitfalls = null]) =>
      makeEdge(source, target, { condition, guidance, pitfalls }),
    ),
  };
}
