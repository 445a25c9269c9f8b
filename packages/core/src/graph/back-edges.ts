import type { Graph, GraphEdge } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';

/** The edges that close a cycle, walking depth-first with nodes and edges in stored order. */
export function findBackEdges(graph: Graph): GraphEdge[] {
  const index = getGraphIndex(graph);
  const found: GraphEdge[] = [];
  const state = new Map<string, 'open' | 'done'>();
  // An explicit stack, since a long chain would overflow the call stack.
  const stack: { id: string; edges: Iterator<GraphEdge, undefined> }[] = [];
  const pushNode = (id: string): void => {
    state.set(id, 'open');
    stack.push({ id, edges: index.getOutgoing(id).values() });
  };

  for (const root of graph.nodes) {
    if (!state.has(root.id)) pushNode(root.id);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const edge = top.edges.next().value;
      if (!edge) {
        state.set(top.id, 'done');
        stack.pop();
      } else if (state.get(edge.target) === 'open') found.push(edge);
      else if (!state.has(edge.target)) pushNode(edge.target);
    }
  }
  return found;
}
