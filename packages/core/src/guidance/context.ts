import type { Graph, GraphEdge } from '../graph/graph.ts';
import { formatLocalGuidance, formatWholeProcedure } from './format-guidance.ts';
import type { GuidanceMode } from './guidance.ts';
import { type LocatableStep, type Location, locate } from './locate.ts';
import { getNeighbourhood, type Neighbourhood } from './neighbourhood.ts';
import { listDecisionEdges } from './pass-through.ts';

export interface GuidanceContext extends Location, Neighbourhood {
  /** The edges beyond the two hops that are served because only pass-through nodes lead to them. */
  passThrough: readonly GraphEdge[];
  /** Served as it is in the raw modes, and given to the guide model in the generative ones. */
  text: string;
}

/** The part of the graph that applies at a location, and that part as text. `toolNames` are the agent's, if known. */
export function buildGuidanceContext(
  graph: Graph,
  { node, match, hasFailed }: Location & { hasFailed?: boolean },
  mode: GuidanceMode = 'local-raw',
  toolNames: readonly string[] = [],
): GuidanceContext {
  const { hop1, hop2 } = getNeighbourhood(graph, node);
  const withinHops = new Set([...hop1, ...hop2]);
  const decisionEdges = node === null ? [] : listDecisionEdges(graph, node, toolNames);
  const context = {
    node,
    match,
    hop1,
    hop2,
    passThrough: decisionEdges.filter((edge) => !withinHops.has(edge)),
  };
  if (mode === 'none') return { ...context, text: '' };
  const isLocal = node !== null && mode.startsWith('local-');
  return {
    ...context,
    text: isLocal
      ? formatLocalGuidance({ graph, toolNames, hasFailed }, hop1)
      : formatWholeProcedure({ graph, toolNames }, node),
  };
}

/** The context for the decision after `steps`. */
export function buildContextAfterSteps(
  graph: Graph,
  steps: readonly (LocatableStep & { error?: unknown })[],
  mode?: GuidanceMode,
  toolNames?: readonly string[],
): GuidanceContext {
  const hasFailed = Boolean(steps.at(-1)?.error);
  return buildGuidanceContext(graph, { ...locate(graph, steps), hasFailed }, mode, toolNames);
}
