import { mapTransitions, type Transition, TransitionCounter } from '../../analysis/transitions.ts';
import { UserError } from '../../errors.ts';
import {
  END,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  nodeIdSchema,
  START,
} from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import { DEFAULT_POLICY } from '../../graph/policy.ts';
import { findReachableNodes } from '../../graph/reachability.ts';
import { sum } from '../../stats/summary.ts';
import { type Budget, chooseTransitions } from './choose-transitions.ts';
import { createCommandNodes, renameCommandCalls } from './command-nodes.ts';
import { describeTransition } from './edge-texts.ts';
import { findRecoveryTransitions } from './error-recovery.ts';
import { qualifySoleEdges } from './qualify-sole-edges.ts';
import {
  type EpisodeRoute,
  listRecordedCalls,
  type RecordedCall,
  type SampledEpisode,
} from './recorded-calls.ts';
import { selectBestAttempts, weighTransitions } from './weigh-transitions.ts';

export const DEFAULT_SEED_EDGES = 27;
const MAX_CITED_EPISODES = 3;

export interface SeedInput {
  /** Every episode. They decide the nodes and edges. */
  routes: readonly EpisodeRoute[];
  /** Some or all of the same episodes. They decide the texts. */
  sample: readonly SampledEpisode[];
}

export interface SeededGraph {
  graph: Graph;
  /** The number of episodes whose transitions were counted. */
  episodes: number;
  /** The share of their transitions, repeats included, that the graph has an edge for. */
  coverage: number;
  /** The number of transitions that some task needs. */
  candidateCount: number;
  /** The sample's calls, named by their nodes. */
  calls: RecordedCall[];
  /** The transitions of the counted episodes. */
  counter: TransitionCounter;
}

/** Builds a valid graph of the routes that the tasks need. Counts go in `metadata`, which is never served. */
export function seedGraph(
  input: SeedInput,
  { maxEdges = DEFAULT_SEED_EDGES, maxNodes = DEFAULT_POLICY.maxNodes }: Partial<Budget> = {},
): SeededGraph {
  if (!(maxEdges >= 1 && maxNodes >= 2)) {
    throw new UserError(
      'invalid',
      `A graph needs at least one edge and two nodes, but maxEdges is ${maxEdges} and maxNodes is ${maxNodes}.`,
    );
  }
  const commandNodes = createCommandNodes(input.sample);
  const sample = commandNodes.length > 0 ? renameCommandCalls(input.sample, commandNodes) : input.sample;
  // Only the sample has the inputs that tell commands apart.
  const routes = commandNodes.length > 0 ? sample : input.routes;
  const bestAttempts = selectBestAttempts<EpisodeRoute>(routes);
  const calls = sample.flatMap(listRecordedCalls);
  const recoveries = findRecoveryTransitions(calls);
  const candidates = weighTransitions(bestAttempts)
    .filter(isValidEdge)
    .map((transition) =>
      recoveries.has(formatEdgeName(transition)) ? { ...transition, weight: 0 } : transition,
    );
  const chosen = Map.groupBy(
    chooseTransitions(candidates, { maxEdges, maxNodes }).sort((a, b) => b.weight - a.weight),
    ({ source }) => source,
  );
  const reached = findReachableNodes([START], (id) => (chosen.get(id) ?? []).map(({ target }) => target));
  const ids = [...reached.keys().filter((id) => id !== END), END];

  const counter = new TransitionCounter();
  for (const route of routes) counter.add(route);
  const callsByTarget = Map.groupBy(calls, ({ target }) => target);
  const createEdge = (transition: Transition): GraphEdge => {
    const hasReplyEdge = chosen.get(transition.source)?.some(({ target }) => target === END) ?? false;
    const { edge, failedCalls } = describeTransition(
      transition,
      callsByTarget.get(transition.target) ?? [],
      hasReplyEdge,
    );
    const cited = [
      ...failedCalls.map(({ episode }) => episode.id),
      ...findExamples(bestAttempts, transition),
    ];
    const { episodes, traversals } = counter.getTraffic(transition);
    const citations = [...new Set(cited)].map((episode) => ({ episode }));
    return { ...edge, metadata: { evidence: { episodes, times: traversals }, citations } };
  };
  const graph = {
    nodes: ids.map((id) => commandNodes.find((node) => node.id === id) ?? createNode(id)),
    edges: qualifySoleEdges(
      ids.flatMap((id) => (chosen.get(id) ?? []).map(createEdge)),
      counter,
    ),
  };
  return {
    graph,
    episodes: routes.length,
    coverage: computeCoverage(graph, counter),
    candidateCount: Math.max(graph.edges.length, candidates.filter(({ weight }) => weight > 0).length),
    calls,
    counter,
  };
}

/** The share of the counted transitions, repeats included, that are edges of `graph`. Zero if there are none. */
export function computeCoverage(graph: Graph, counter: TransitionCounter): number {
  const { getOutgoing } = getGraphIndex(graph);
  const covered = counter
    .listTransitions()
    .filter(({ source, target }) => getOutgoing(source).some((edge) => edge.target === target));
  return sum(covered.map(({ traversals }) => traversals)) / (counter.total.traversals || 1);
}

function findExamples(episodes: readonly EpisodeRoute[], { source, target }: Transition): number[] {
  const isTransition = (from: string, to: string): boolean => from === source && to === target;
  return episodes
    .values()
    .filter((episode) => mapTransitions(episode, isTransition).includes(true))
    .take(MAX_CITED_EPISODES)
    .map(({ id }) => id)
    .toArray();
}

/** A tool that is itself named Start or End must not give the entry an incoming edge, or the end an outgoing one. */
function isValidEdge({ source, target }: Transition): boolean {
  return (
    source !== END && target !== START && [source, target].every((id) => nodeIdSchema.safeParse(id).success)
  );
}

function createNode(id: string): GraphNode {
  return { id, type: id === START || id === END ? 'STATE' : 'ACTION', description: '' };
}
