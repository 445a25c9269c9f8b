import { type EdgeRef, type Graph, type GraphNode, getEdgeKey } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import type { Policy } from './policy.ts';

/** New node ids by old id. */
export type Renames = ReadonlyMap<string, string>;

/**
 * Gives a node a new id and records its first id in `metadata.originalId`. The record is part of the graph, so a
 * rename is recognised in drafts, edit sets and files, and in either direction between two versions.
 */
export function setNodeId(node: GraphNode, id: string): GraphNode {
  const { metadata: _metadata, ...fields } = node;
  const { originalId: _originalId, ...rest } = node.metadata ?? {};
  const originalId = getOriginalId(node);
  const metadata = originalId === id ? rest : { ...rest, originalId };
  return { ...fields, id, ...(Object.keys(metadata).length > 0 && { metadata }) };
}

/** The nodes that `setNodeId` renamed between two graphs. */
export function findRenames(before: Graph, after: Graph): Renames {
  const added = Map.groupBy(listNodesMissingFrom(before, after), getOriginalId);
  const renames = new Map<string, string>();
  for (const node of listNodesMissingFrom(after, before)) {
    const renamed = added.get(getOriginalId(node))?.shift();
    if (renamed) renames.set(node.id, renamed.id);
  }
  return renames;
}

/** Replaces node ids in the edges too, and keeps the stored order. */
export function renameNodes(graph: Graph, renames: Renames): Graph {
  if (renames.size === 0) return graph;
  return {
    ...graph,
    nodes: graph.nodes.map((node) => {
      const id = renames.get(node.id);
      return id === undefined ? node : setNodeId(node, id);
    }),
    edges: graph.edges.map((edge) => renameEnds(edge, renames)),
  };
}

/** Moves locks and checkpoints to the new ids. `tools` names real tools, so it stays. */
export function renameInPolicy(policy: Policy, renames: Renames): Policy {
  if (renames.size === 0) return policy;
  const renameId = (id: string): string => renames.get(id) ?? id;
  return {
    ...policy,
    lockedNodes: policy.lockedNodes.map(renameId),
    lockedEdges: policy.lockedEdges.map((edge) => renameEnds(edge, renames)),
    checkpoints: policy.checkpoints.map(({ before, require }) => ({
      before: renameId(before),
      require: renameId(require),
    })),
  };
}

/**
 * Covers a rename made without `setNodeId`, such as in a text editor: if a guarded node of `base` is replaced by one
 * with its type, description and edges, the replacement is guarded too. It is a guess, so it only adds checkpoints.
 */
export function guardReplacedNodes(policy: Policy, base: Graph, graph: Graph): Policy {
  const [old, current] = [getGraphIndex(base), getGraphIndex(graph)];
  const added = policy.checkpoints.flatMap(({ before, require }) => {
    const removed = old.nodes.get(before);
    if (!removed || current.nodes.has(before)) return [];
    const edges = [...old.getIncoming(before), ...old.getOutgoing(before)];
    const isReplacement = ({ id, type, description }: GraphNode): boolean =>
      type === removed.type &&
      description === removed.description &&
      edges.length > 0 &&
      edges.every((edge) => current.edges.has(getEdgeKey(renameEnds(edge, new Map([[before, id]])))));
    return listNodesMissingFrom(base, graph)
      .filter(isReplacement)
      .filter(({ id }) => !policy.checkpoints.some((each) => each.before === id && each.require === require))
      .map(({ id }) => ({ before: id, require }));
  });
  return added.length === 0 ? policy : { ...policy, checkpoints: [...policy.checkpoints, ...added] };
}

function getOriginalId({ id, metadata }: GraphNode): string {
  return typeof metadata?.originalId === 'string' ? metadata.originalId : id;
}

function listNodesMissingFrom(graph: Graph, other: Graph): GraphNode[] {
  const { nodes } = getGraphIndex(graph);
  return other.nodes.filter(({ id }) => !nodes.has(id));
}

function renameEnds<Edge extends EdgeRef>(edge: Edge, renames: Renames): Edge {
  const [source = edge.source, target = edge.target] = [renames.get(edge.source), renames.get(edge.target)];
  return source === edge.source && target === edge.target ? edge : { ...edge, source, target };
}
