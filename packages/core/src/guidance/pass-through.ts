import type { Graph, GraphEdge, GraphNode } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';

/** True for a node that no action locates at, such as a reasoning step. The agent passes it within one decision. */
export function isPassThrough(
  { id, type, matches = [] }: GraphNode,
  toolNames: readonly string[] = [],
): boolean {
  return (
    type !== 'ACTION' &&
    matches.length === 0 &&
    !toolNames.some((name) => name.toLowerCase() === id.toLowerCase())
  );
}

/** The edges that leave `node`, then those that leave each pass-through node that it reaches through such nodes alone. */
export function listDecisionEdges(graph: Graph, node: string, toolNames?: readonly string[]): GraphEdge[] {
  const { nodes, getOutgoing } = getGraphIndex(graph);
  const sources = new Set([node]);
  for (const source of sources) {
    for (const { target } of getOutgoing(source)) {
      const targetNode = nodes.get(target);
      if (targetNode && isPassThrough(targetNode, toolNames)) sources.add(target);
    }
  }
  return [...sources].flatMap(getOutgoing);
}
