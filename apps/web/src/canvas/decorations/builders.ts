import {
  buildGuidanceContext,
  type Change,
  type EdgeRef,
  type Graph,
  type GraphEdge,
  getEdgeKey,
  getGraphIndex,
  type Policy,
  type Problem,
} from '@procgraph/core';
import {
  type Decorations,
  type EdgeDecoration,
  type Emphasis,
  mergeDecorations,
  mergeFields,
  type NodeDecoration,
} from './decorations.ts';

/**
 * The located node, its two hops and the edges served beyond them, with the rest dimmed. After a miss the agent gets
 * all of the graph. `toolNames` are the agent's tools, if known.
 */
export function buildLocationDecorations(
  graph: Graph,
  node: string | null,
  toolNames?: readonly string[],
): Decorations {
  if (node === null) return {};
  const { hop1, hop2, passThrough } = buildGuidanceContext(
    graph,
    { node, match: 'exact' },
    'none',
    toolNames,
  );
  const getTargets = (edges: readonly EdgeRef[]): string[] => edges.map((edge) => edge.target);
  return mergeDecorations(
    emphasizeElements(getTargets(passThrough), passThrough, 'through'),
    emphasizeElements(getTargets(hop2), hop2, 'hop2'),
    emphasizeElements(getTargets(hop1), hop1, 'hop1'),
    emphasizeElements([node], [], 'located'),
    { dimRest: true },
  );
}

export function buildDiffDecorations(changes: readonly Change[]): Decorations {
  const nodes = new Map<string, NodeDecoration>();
  const edges = new Map<string, EdgeDecoration>();
  for (const change of changes) {
    if (change.kind === 'node') nodes.set(change.key, { change: change.status });
    else edges.set(change.key, { change: change.status, previous: change.before ?? undefined });
  }
  return { nodes, edges };
}

/** Marks each element with its most severe problem, and highlights the paths that bypass a checkpoint. */
export function buildProblemDecorations(graph: Graph, problems: readonly Problem[]): Decorations {
  const nodes = new Map<string, NodeDecoration>();
  const edges = new Map<string, EdgeDecoration>();
  for (const problem of ['warning', 'error'] as const) {
    for (const { node, edge } of problems.filter(({ severity }) => severity === problem)) {
      if (node !== undefined) nodes.set(node, { problem });
      if (edge) edges.set(getEdgeKey(edge), { problem });
    }
  }
  const bypasses = problems.map(
    ({ path }) => path && emphasizeElements(path, getEdgesAlongPath(graph, path), 'bypass'),
  );
  return mergeDecorations({ nodes, edges }, ...bypasses);
}

/** Marks locked elements, and each node that a checkpoint requires. */
export function buildPolicyDecorations({ lockedNodes, lockedEdges, checkpoints }: Policy): Decorations {
  return {
    nodes: mergeFields([
      ...lockedNodes.map((id): [string, NodeDecoration] => [id, { locked: true }]),
      ...checkpoints.map(({ require }): [string, NodeDecoration] => [require, { checkpoint: true }]),
    ]),
    edges: new Map(lockedEdges.map((edge) => [getEdgeKey(edge), { locked: true }])),
  };
}

/** Every edge between two consecutive nodes of a path. */
export function getEdgesAlongPath(graph: Graph, path: readonly string[]): GraphEdge[] {
  const { getOutgoing } = getGraphIndex(graph);
  return path.flatMap((id, index) => getOutgoing(id).filter(({ target }) => target === path[index + 1]));
}

export function emphasizeElements(
  nodes: readonly string[],
  edges: readonly EdgeRef[],
  emphasis: Emphasis,
): Decorations {
  return {
    nodes: new Map(nodes.map((id) => [id, { emphasis }])),
    edges: new Map(edges.map((edge) => [getEdgeKey(edge), { emphasis }])),
  };
}
