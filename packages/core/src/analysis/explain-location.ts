import { listActionNames, listToolPatterns, matchAction, RESPOND } from '../graph/actions.ts';
import { type Graph, START } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';
import type { LocatableStep, Location } from '../guidance/locate.ts';

const WHOLE_GRAPH_CLAUSE = 'so the context is the whole graph.';

/** Why the agent is at `location` after `step`, which is null before the first step. */
export function explainLocation(graph: Graph, { node }: Location, step: LocatableStep | null): string {
  if (step === null) {
    return node
      ? `Nothing has been done yet, so the agent is at "${node}".`
      : `The graph has no "${START}" node, ${WHOLE_GRAPH_CLAUSE}`;
  }
  const { action, input } = step;
  const matched = matchAction(graph, action, input);
  if (matched?.pattern) return `The call matches the pattern ${matched.pattern} of "${matched.node}".`;
  if (matched?.match === 'exact') return `The action "${action}" has a node of the same name.`;
  if (matched) {
    const owner = getGraphIndex(graph).nodes.get(matched.node);
    return owner && listActionNames(owner).includes(action)
      ? `"${matched.node}" lists "${action}" among its matches.`
      : `"${action}" is a name of "${matched.node}" in another letter case.`;
  }
  if (action === RESPOND) {
    return node
      ? `A plain reply that matches no node leaves the agent at "${node}".`
      : `The agent was already off the graph and a plain reply does not bring it back, ${WHOLE_GRAPH_CLAUSE}`;
  }
  if (!node && listToolPatterns(graph, action).length > 0) {
    return `The call matches none of the graph's patterns for "${action}", ${WHOLE_GRAPH_CLAUSE}`;
  }
  return node
    ? `No node matches "${action}", but a call made along with it locates at "${node}".`
    : `No node is named "${action}" or lists it among its matches, ${WHOLE_GRAPH_CLAUSE}`;
}
