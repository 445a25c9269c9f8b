import { matchAction } from '../graph/actions.ts';
import { END, type Graph, type GraphEdge } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';
import { findReachableNodes, getShortestPath, type ReachableNodes } from '../graph/reachability.ts';
import type { LocatableStep, Location } from '../guidance/locate.ts';
import { isPassThrough } from '../guidance/pass-through.ts';

/** A move from one node to another. Interned per pair, so that it can be a Map key. */
export interface NodeTransition {
  source: string;
  target: string;
  /** The edges on the path, including parallel ones. Empty if the graph has no such path. */
  edges: GraphEdge[];
  /** The nodes passed on the way, where no action is recorded. */
  via: string[];
}

interface Origin {
  reached: ReachableNodes;
  /** By target. */
  transitions: Map<string, NodeTransition>;
}

const finders = new WeakMap<Graph, NodeTransitionFinder>();

export function getTransitionFinder(graph: Graph): NodeTransitionFinder {
  return finders.getOrInsertComputed(graph, () => new NodeTransitionFinder(graph));
}

/** Finds the edges behind an agent's moves. Only actions are recorded, so a transition may cross other nodes. */
class NodeTransitionFinder {
  readonly #graph: Graph;
  readonly #origins = new Map<string, Origin>();
  readonly #endings = new Map<string, NodeTransition | null>();

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  /**
   * The transition of each step, given the steps' locations; null unless both ends are nodes. A parallel call was
   * chosen before its siblings ran, so it may also start where they did.
   */
  findForSteps(steps: readonly LocatableStep[], locations: readonly Location[]): (NodeTransition | null)[] {
    let decidedAt: string | null = null;
    return steps.map(({ action, input, parallel }, index) => {
      const source = locations[index]?.node ?? null;
      if (!parallel) decidedAt = source;
      const target = matchAction(this.#graph, action, input)?.node;
      if (target === undefined) return null;
      const transition = source === null ? null : this.#findBetween(source, target);
      if (transition?.edges.length || decidedAt === null) return transition;
      const fromDecision = this.#findBetween(decidedAt, target);
      return fromDecision.edges.length > 0 || !transition ? fromDecision : transition;
    });
  }

  /** The transition of stopping at `source`; null if `source` is terminal or the graph has no terminal node. */
  findEnding(source: string): NodeTransition | null {
    return this.#endings.getOrInsertComputed(source, () => this.#computeEnding(source));
  }

  #computeEnding(source: string): NodeTransition | null {
    const { nodes, getOutgoing } = getGraphIndex(this.#graph);
    if (getOutgoing(source).length === 0) return null;
    const ends = [...this.#getOrigin(source).reached.keys(), END, ...nodes.keys()];
    const end = ends.find((id) => this.#isPassThrough(id) && getOutgoing(id).length === 0);
    return end === undefined ? null : this.#findBetween(source, end);
  }

  #findBetween(source: string, target: string): NodeTransition {
    const { reached, transitions } = this.#getOrigin(source);
    const known = transitions.get(target);
    if (known) return known;
    const path = reached.has(target) ? getShortestPath(reached, target) : [];
    const edges = path.flatMap((id, index) =>
      getGraphIndex(this.#graph)
        .getOutgoing(path[index - 1] ?? source)
        .filter((edge) => edge.target === id),
    );
    const transition = { source, target, edges, via: path.slice(0, -1) };
    transitions.set(target, transition);
    return transition;
  }

  #getOrigin(source: string): Origin {
    return this.#origins.getOrInsertComputed(source, () => {
      const { getOutgoing } = getGraphIndex(this.#graph);
      const listTargets = (id: string): string[] => getOutgoing(id).map(({ target }) => target);
      const listNext = (id: string): string[] => (this.#isPassThrough(id) ? listTargets(id) : []);
      return { reached: findReachableNodes(listTargets(source), listNext), transitions: new Map() };
    });
  }

  /** A node with `matches` stands for tools, whatever its type, so passing it without a call is skipping it. */
  #isPassThrough(id: string): boolean {
    const node = getGraphIndex(this.#graph).nodes.get(id);
    return node !== undefined && isPassThrough(node);
  }
}
