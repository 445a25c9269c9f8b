import {
  computeTraversal,
  type Graph,
  getGraphIndex,
  type LocatableStep,
  locate,
  type Traversal,
} from '@procgraph/core';
import { type Alphabet, findDecisionEnd } from './episode-paths.ts';

/**
 * A state of the automaton: a node, or null after a miss. `next` caches the state after each decision; null
 * accepts.
 */
interface State {
  node: string | null;
  next: Map<string, State | null>;
}

/** Matches no node, because node ids are never empty. */
const UNMATCHED_STEP: LocatableStep = { action: '' };

/**
 * Returns whether a path satisfies `touches`. The result of a decision depends only on the node where it was made,
 * so it is computed once per node and decision.
 */
export function createPathPredicate(
  graph: Graph,
  alphabet: Alphabet,
  touches: (traversal: Traversal) => boolean,
): (path: string) => boolean {
  const states = new Map<string | null, State>();
  const getState = (node: string | null): State =>
    states.getOrInsertComputed(node, () => ({ node, next: new Map() }));
  const computeTransition = ({ node, next }: State, decision: string): State | null => {
    const { steps: decisionSteps, unfinished } = alphabet.decode(decision);
    // A step after a miss follows no edge, so every edge in the result belongs to this decision.
    const steps = [UNMATCHED_STEP, ...(node === null ? [] : [{ action: node }]), ...decisionSteps];
    const state = touches(computeTraversal(graph, { steps, unfinished }))
      ? null
      : getState(locate(graph, steps).node);
    next.set(decision, state);
    return state;
  };

  const entry = getState(getGraphIndex(graph).entry);
  return (path) => {
    let state: State | null = entry;
    for (let from = 0; state && from < path.length;) {
      const decision = path.slice(from, findDecisionEnd(path, from));
      state =
        state.next.get(decision) ?? (state.next.has(decision) ? null : computeTransition(state, decision));
      from += decision.length;
    }
    return state === null;
  };
}
