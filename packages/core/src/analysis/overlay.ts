import { z } from 'zod';
import { matchAction, RESPOND } from '../graph/actions.ts';
import { edgeRefSchema, type Graph, type GraphEdge, getEdgeKey, toEdgeRef } from '../graph/graph.ts';
import { locateAll } from '../guidance/locate.ts';
import { type Contrast, computeContrast, contrastSchema, getMeanScore } from './contrast.ts';
import { getTransitionFinder, type NodeTransition } from './node-transitions.ts';
import { type ScoredSteps, TrafficCounter } from './traffic.ts';
import { compareTransitions } from './transitions.ts';

export const overlaySchema = z.object({
  episodes: z.number(),
  scored: z.number(),
  mean: z.number().nullable(),
  /** Parallel calls are one decision. */
  decisions: z.number(),
  /** The decisions made at the entry or right after an action that matched a node. */
  located: z.number(),
  /** Their share of the decisions that were not held. Null if no decision followed a tool call. */
  locatedShare: z.number().nullable(),
  /** The decisions made after a plain reply, which leaves the agent at its last node. The rest follow a miss. */
  held: z.number(),
  /** Every node and edge of the graph, in its order. `key` is the edge's key. */
  nodes: z.array(contrastSchema.extend({ id: z.string() })),
  edges: z.array(contrastSchema.extend({ ...edgeRefSchema.shape, key: z.string() })),
  neverTaken: z.array(edgeRefSchema),
  /** Moves from node to node that the graph lacks, commonest first. */
  ghosts: z.array(contrastSchema.extend({ source: z.string(), target: z.string() })),
  /** Actions that match no node, most frequent first. */
  unmatched: z.array(contrastSchema.extend({ action: z.string() })),
});

export type Overlay = z.infer<typeof overlaySchema>;

export interface DecisionCounts {
  decisions: number;
  located: number;
  held: number;
  /** The number of first decisions of episodes. They are always located, so a share needs other decisions too. */
  first: number;
}

export function computeLocatedShare({ decisions, located, held, first }: DecisionCounts): number | null {
  return decisions - held > first ? located / (decisions - held) : null;
}

/** The graph elements that one episode traversed, in order and with repeats. */
export interface Traversal {
  nodes: string[];
  edges: GraphEdge[];
  ghosts: NodeTransition[];
  unmatched: string[];
  decisions: number;
  located: number;
  held: number;
}

/** Also used to find the episodes behind an element of the overlay. */
export function computeTraversal(graph: Graph, { steps, unfinished }: Omit<ScoredSteps, 'score'>): Traversal {
  const traversal: Traversal = {
    nodes: [],
    edges: [],
    ghosts: [],
    unmatched: [],
    decisions: 0,
    located: 0,
    held: 0,
  };
  const addTransition = (transition: NodeTransition | null | undefined): void => {
    if (!transition) return;
    if (transition.edges.length === 0) traversal.ghosts.push(transition);
    for (const edge of transition.edges) traversal.edges.push(edge);
    for (const id of transition.via) traversal.nodes.push(id);
  };
  const locations = locateAll(graph, steps);
  const transitions = getTransitionFinder(graph).findForSteps(steps, locations);

  if (locations[0]?.node) traversal.nodes.push(locations[0].node);
  steps.forEach(({ action, input, parallel }, index) => {
    if (!parallel) traversal.decisions++;
    const location = locations[index];
    if (!parallel && location?.node) traversal[location.match === 'held' ? 'held' : 'located']++;
    addTransition(transitions[index]);
    const node = transitions[index]?.target ?? matchAction(graph, action, input)?.node;
    if (node) traversal.nodes.push(node);
    else if (action !== RESPOND) traversal.unmatched.push(action);
  });

  const last = locations.at(-1)?.node;
  const ending = last && !unfinished ? getTransitionFinder(graph).findEnding(last) : null;
  addTransition(ending);
  if (ending) traversal.nodes.push(ending.target);
  return traversal;
}

/** Accumulates an overlay one episode at a time, so that a server can yield between episodes. */
export class OverlayCounter {
  readonly #graph: Graph;
  readonly #nodes = new TrafficCounter<string>();
  readonly #edges = new TrafficCounter<GraphEdge>();
  readonly #ghosts = new TrafficCounter<NodeTransition>();
  readonly #unmatched = new TrafficCounter<string>();
  readonly #counts: DecisionCounts = { decisions: 0, located: 0, held: 0, first: 0 };

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  add(episode: ScoredSteps): void {
    const traversal = computeTraversal(this.#graph, episode);
    this.#nodes.add(traversal.nodes, episode);
    this.#edges.add(traversal.edges, episode);
    this.#ghosts.add(traversal.ghosts, episode);
    this.#unmatched.add(traversal.unmatched, episode);
    for (const kind of ['decisions', 'located', 'held'] as const) this.#counts[kind] += traversal[kind];
    if (traversal.decisions > 0) this.#counts.first++;
  }

  getOverlay(): Overlay {
    const graph = this.#graph;
    const { decisions, located, held } = this.#counts;
    const [nodes, edges, ghosts, unmatched] = [this.#nodes, this.#edges, this.#ghosts, this.#unmatched];
    const { total } = nodes;
    const computeKeyContrast = <Key>(counter: TrafficCounter<Key>, key: Key): Contrast =>
      computeContrast(counter.getTraffic(key), total);
    return {
      episodes: total.episodes,
      scored: total.scored,
      mean: getMeanScore(total),
      decisions,
      located,
      locatedShare: computeLocatedShare(this.#counts),
      held,
      nodes: graph.nodes.map(({ id }) => ({ id, ...computeKeyContrast(nodes, id) })),
      edges: graph.edges.map((edge) => ({
        ...toEdgeRef(edge),
        key: getEdgeKey(edge),
        ...computeKeyContrast(edges, edge),
      })),
      neverTaken: graph.edges.filter((edge) => edges.getTraffic(edge).episodes === 0).map(toEdgeRef),
      ghosts: ghosts
        .keys()
        .map((transition) => ({
          source: transition.source,
          target: transition.target,
          ...computeKeyContrast(ghosts, transition),
        }))
        .sort((a, b) => b.episodes - a.episodes || compareTransitions(a, b)),
      unmatched: unmatched
        .keys()
        .sort()
        .map((action) => ({ action, ...computeKeyContrast(unmatched, action) }))
        .sort((a, b) => b.episodes - a.episodes),
    };
  }
}
