import type { RefinerInput } from '../../evolution/refiner.ts';
import { matchAction, RESPOND } from '../../graph/actions.ts';
import type { EditSet } from '../../graph/edits.ts';
import {
  EDGE_TEXTS,
  type Graph,
  type GraphEdge,
  type GraphNode,
  hasText,
  makeEdge,
  toEdgeRef,
} from '../../graph/graph.ts';
import { getGraphIndex } from '../../graph/graph-index.ts';
import type { Policy } from '../../graph/policy.ts';
import type { Diagnosis } from './diagnosis.ts';
import { listTools } from './known-actions.ts';

/** True for `Start → End`, which has no procedure to edit yet. */
export function isEmptyProcedure({ nodes, edges }: Graph): boolean {
  return nodes.length <= 2 && !edges.some(hasText);
}

/** Adds the edits that a model's reply implies, so that the stored edit set is complete and a reviewer sees them. */
export function completeEdits(input: RefinerInput, proposed: EditSet, diagnosis?: Diagnosis): EditSet {
  const { graph } = input;
  const edits = {
    ...proposed,
    add_edges: [...proposed.add_edges, ...listDiagnosedEdges(graph, proposed, diagnosis)],
  };
  const replacesPlaceholder = isEmptyProcedure(graph) && edits.add_edges.length > 0;
  return {
    ...edits,
    add_nodes: [
      ...edits.add_nodes.map((node) => keepMatches(graph, node)),
      ...listImpliedNodes(input, edits),
    ],
    add_edges: (replacesPlaceholder
      ? clearSoleConditions(edits.add_edges, input.policy)
      : edits.add_edges
    ).map(clearBlankTexts),
    delete_edges: replacesPlaceholder ? graph.edges.map(toEdgeRef) : edits.delete_edges,
  };
}

/** The edge that the diagnosis calls for, if it joins two nodes and neither the graph nor the reply has it. */
function listDiagnosedEdges(graph: Graph, { add_edges }: EditSet, diagnosis?: Diagnosis): GraphEdge[] {
  if (!diagnosis) return [];
  const { tool_before_it: source, better_action: target } = diagnosis;
  const { nodes } = getGraphIndex(graph);
  const exists = [...graph.edges, ...add_edges].some(
    (edge) => edge.source === source && edge.target === target,
  );
  return exists || !nodes.has(source) || !nodes.has(target) ? [] : [makeEdge(source, target)];
}

/** Rewording a node does not erase its aliases. */
function keepMatches(graph: Graph, { matches, ...node }: GraphNode): GraphNode {
  const kept = matches?.length ? matches : getGraphIndex(graph).nodes.get(node.id)?.matches;
  return kept ? { ...node, matches: kept } : node;
}

/** A tool that an added edge names becomes a node, unless a node already stands for it. */
function listImpliedNodes(input: RefinerInput, { add_nodes, add_edges }: EditSet): GraphNode[] {
  const actions = new Set([...listTools(input).map(({ name }) => name), RESPOND]);
  return [...new Set(add_edges.flatMap(({ source, target }) => [source, target]))]
    .filter(
      (id) => actions.has(id) && !matchAction(input.graph, id) && !add_nodes.some((node) => node.id === id),
    )
    .map((id) => ({ id, type: 'ACTION', description: '' }));
}

/**
 * A condition chooses between edges. On a node's only edge, a small model fills it with details of one task, and the agent
 * then stops there on every other task. An edge into a step that a checkpoint guards keeps its condition.
 */
function clearSoleConditions(edges: readonly GraphEdge[], { checkpoints }: Policy): GraphEdge[] {
  const bySource = Map.groupBy(edges, ({ source }) => source);
  const guarded = new Set(checkpoints.map(({ before }) => before));
  return edges.map((edge) =>
    bySource.get(edge.source)?.length === 1 && !guarded.has(edge.target)
      ? { ...edge, condition: null }
      : edge,
  );
}

/** Structured output has no null, so a model writes an empty string for an absent text. */
function clearBlankTexts(edge: GraphEdge): GraphEdge {
  return { ...edge, ...Object.fromEntries(EDGE_TEXTS.map((field) => [field, edge[field]?.trim() || null])) };
}
