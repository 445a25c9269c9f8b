import { RESPOND } from '../graph/actions.ts';
import type { Graph, GraphEdge } from '../graph/graph.ts';
import { locateAll } from '../guidance/locate.ts';
import { listDecisionEdges } from '../guidance/pass-through.ts';
import type { Step } from '../trajectory/trajectory.ts';
import { getTransitionFinder } from './node-transitions.ts';

/** Whether one decision took an edge that the agent was shown. */
export interface Adherence {
  /** The edges that were served as possible next steps: hop 1, and the edges that leave pass-through nodes. */
  served: readonly GraphEdge[];
  /** The served edges that the decision took. Empty if the agent did something else. */
  taken: readonly GraphEdge[];
}

/**
 * The adherence of each step to the guidance recorded with it; `graph` must be the graph that guided `steps`.
 * The last reply of a finished episode takes the edge to the terminal node. An entry is null if there is nothing to
 * judge: no guidance text, a miss, a parallel call (its decision's first step has the result), or any other reply
 * that matches no node.
 */
export function computeAdherence(
  graph: Graph,
  steps: readonly Step[],
  isFinished = true,
): (Adherence | null)[] {
  const locations = locateAll(graph, steps);
  const finder = getTransitionFinder(graph);
  const transitions = finder.findForSteps(steps, locations);

  return steps.map(({ guidance, parallel }, index) => {
    const node = locations[index]?.node;
    if (parallel || !guidance?.text || !node || guidance.node !== node) return null;
    let end = index + 1;
    while (steps[end]?.parallel) end++;
    const decided = transitions.slice(index, end).filter((transition) => transition !== null);
    if (decided.length === 0 && steps.slice(index, end).every(({ action }) => action === RESPOND)) {
      const ending = isFinished && end === steps.length ? finder.findEnding(node) : null;
      if (!ending) return null;
      decided.push(ending);
    }
    const served = listDecisionEdges(graph, node);
    return { served, taken: served.filter((edge) => decided.some(({ edges }) => edges.includes(edge))) };
  });
}
