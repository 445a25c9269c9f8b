import { findBackEdges } from './back-edges.ts';
import { checkGraph } from './check.ts';
import type { EditSet } from './edits.ts';
import { type EdgeRef, formatEdgeName, type Graph, getEdgeKey, RELATIONS } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import { DEFAULT_POLICY, type Policy } from './policy.ts';
import { createProblem, filterErrors, type Problem } from './problem.ts';

export interface ApplyResult {
  ok: boolean;
  graph: Graph;
  /** The endpoints of the edges that cycle repair removed. */
  cut: Pick<EdgeRef, 'source' | 'target'>[];
  problems: Problem[];
}

/** Edits a copy of `base`, applies the cycle policy, and checks the result. */
export function applyEdits(base: Graph, edits: EditSet, policy: Policy = DEFAULT_POLICY): ApplyResult {
  const edited = editGraph(base, edits);
  const cut = new Set(policy.cycles === 'repair' ? findBackEdges(edited) : []);
  const graph = { ...edited, edges: edited.edges.filter((edge) => !cut.has(edge)) };
  const problems = [
    ...checkGraph(graph, policy, base),
    ...[...cut].map((edge) =>
      createProblem('cycle-cut', `${formatEdgeName(edge)} was cut to break a cycle.`, { edge }),
    ),
    ...checkDeletionTargets(base, edits),
  ];
  const pairs = new Map(
    [...cut].map(({ source, target }) => [JSON.stringify([source, target]), { source, target }]),
  );
  return { ok: filterErrors(problems).length === 0, graph, cut: [...pairs.values()], problems };
}

/** Applies `edits` without checking the result. Adding an existing element replaces its fields in place. */
export function editGraph(base: Graph, edits: EditSet): Graph {
  const index = getGraphIndex(base);
  const nodes = new Map(index.nodes);
  const edges = new Map(index.edges);

  for (const key of edits.delete_edges.flatMap(listEdgeKeys)) edges.delete(key);
  for (const id of edits.delete_nodes) {
    nodes.delete(id);
    for (const edge of [...index.getOutgoing(id), ...index.getIncoming(id)]) edges.delete(getEdgeKey(edge));
  }
  for (const node of edits.add_nodes) nodes.set(node.id, inheritMetadata(index.nodes.get(node.id), node));
  for (const edge of edits.add_edges) {
    const key = getEdgeKey(edge);
    edges.set(key, inheritMetadata(index.edges.get(key), edge));
  }
  return { ...base, nodes: [...nodes.values()], edges: [...edges.values()] };
}

/** A refiner never sees metadata, so its rewording must not wipe it. */
function inheritMetadata<T extends { metadata?: object }>(old: T | undefined, element: T): T {
  return old?.metadata && !element.metadata ? { ...element, metadata: old.metadata } : element;
}

function listEdgeKeys({ source, target, relation }: EditSet['delete_edges'][number]): string[] {
  return (relation ? [relation] : RELATIONS).map((each) => getEdgeKey({ source, target, relation: each }));
}

function checkDeletionTargets(base: Graph, edits: EditSet): Problem[] {
  const { nodes, edges } = getGraphIndex(base);
  return [
    ...edits.delete_edges
      .filter((edge) => !listEdgeKeys(edge).some((key) => edges.has(key)))
      .map((edge) =>
        createProblem('nothing-to-delete', `There is no edge ${formatEdgeName(edge)} to delete.`),
      ),
    ...edits.delete_nodes
      .filter((id) => !nodes.has(id))
      .map((id) => createProblem('nothing-to-delete', `There is no node "${id}" to delete.`, { node: id })),
  ];
}
