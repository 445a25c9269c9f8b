import {
  createEditSet,
  EDGE_TEXTS,
  type EdgeRef,
  END,
  editGraph,
  findEntryOwner,
  findRenames,
  fixEntry,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  getEdgeKey,
  getGraphIndex,
  listToolEntries,
  makeEdge,
  type Policy,
  type Problem,
  RESPOND,
  renameNodes,
} from '@procgraph/core';
import { getEdgesAlongPath } from '../../../canvas/decorations/builders.ts';
import { addEdge, addNode, changeEdge, changeNode, getUniqueName, removeElements } from './edits.ts';
import { lockEdge, lockNode } from './locks.ts';

/** A change to the draft or the policy. The graph is built on demand, because there may be thousands of fixes. */
export type Fix = { label: string } & ({ buildGraph(): Graph } | { policy: Partial<Policy> });

export interface FixContext {
  graph: Graph;
  base: Graph;
  /** With the node ids of `graph`. */
  policy: Policy;
}

type Fixer = (context: FixContext, subject: { node: string; edge?: EdgeRef; path?: string[] }) => Fix | null;

const FIXERS: Partial<Record<Problem['code'], Fixer>> = {
  'missing-start': ({ graph }) => {
    const fix = fixEntry(graph);
    return fix && { label: fix.description, buildGraph: () => fix.graph };
  },
  'missing-node': ({ graph }, { edge }) => {
    const id = [edge?.source, edge?.target].find((end) => end && !getGraphIndex(graph).nodes.has(end));
    return id ? { label: `Add "${id}"`, buildGraph: () => addNode(graph, id, 'STATE') } : null;
  },
  'duplicate-node': ({ graph }, { node }) => {
    const { nodes } = getGraphIndex(graph);
    return {
      label: 'Rename the second',
      buildGraph: () => changeNode(graph, node, { id: getUniqueName(nodes, node) }),
    };
  },
  'duplicate-edge': ({ graph }, { edge }) =>
    edge ? { label: 'Join their texts', buildGraph: () => mergeDuplicateEdges(graph, edge) } : null,
  'no-exit': ({ graph }, { node }) => {
    const { nodes, getOutgoing, entry } = getGraphIndex(graph);
    if (getOutgoing(END).length > 0 || node === entry) return null;
    const buildGraphWithEnd = (): Graph => (nodes.has(END) ? graph : addNode(graph, END, 'STATE'));
    return {
      label: `Connect it to ${END}`,
      buildGraph: () => addEdge(buildGraphWithEnd(), makeEdge(node, END)),
    };
  },
  unreachable: ({ graph }, { node }) => {
    const { entry, getIncoming } = getGraphIndex(graph);
    if (entry === null || node === END || getIncoming(node).length > 0) return null;
    return { label: `Connect it from ${entry}`, buildGraph: () => addEdge(graph, makeEdge(entry, node)) };
  },
  'ambiguous-match': ({ graph }, { node }) => {
    const matches = getGraphIndex(graph).nodes.get(node)?.matches;
    const kept = matches?.filter((name) => findEntryOwner(graph, name) === node);
    return { label: 'Remove the match', buildGraph: () => changeNode(graph, node, { matches: kept }) };
  },
  'locked-node': ({ graph, base, policy }, { node }) => {
    const original = getGraphIndex(base).nodes.get(node);
    if (!original) return { label: 'Unlock it', policy: lockNode(policy, node, false) };
    const { nodes } = getGraphIndex(graph);
    const isPresent = (id: string): boolean => id === node || nodes.has(id);
    const isDeletedEdge = (edge: GraphEdge): boolean =>
      !nodes.has(node) &&
      [edge.source, edge.target].includes(node) &&
      [edge.source, edge.target].every(isPresent);
    const restoreNode = (): Graph =>
      editGraph(graph, createEditSet({ add_nodes: [original], add_edges: base.edges.filter(isDeletedEdge) }));
    return { label: 'Restore it', buildGraph: restoreNode };
  },
  'locked-edge': ({ graph, base, policy }, { edge }) => {
    if (!edge) return null;
    const original = getGraphIndex(base).edges.get(getEdgeKey(edge));
    if (!original) return { label: 'Unlock it', policy: lockEdge(policy, edge, false) };
    const ends = base.nodes.filter(
      ({ id }) => (id === original.source || id === original.target) && !getGraphIndex(graph).nodes.has(id),
    );
    return {
      label: 'Restore it',
      buildGraph: () => editGraph(graph, createEditSet({ add_nodes: ends, add_edges: [original] })),
    };
  },
  'checkpoint-bypassed': ({ graph, base }, { path = [] }) => {
    const edges = getEdgesAlongPath(graph, path);
    const bypassEdge = edges.find((edge) => !getGraphIndex(base).edges.has(getEdgeKey(edge))) ?? edges.at(-1);
    if (!bypassEdge) return null;
    return {
      label: `Delete ${formatEdgeName(bypassEdge)}`,
      buildGraph: () => removeElements(graph, { edges: [getEdgeKey(bypassEdge)] }),
    };
  },
  'unknown-tool': ({ graph, policy }, { node }) => {
    const found = getGraphIndex(graph).nodes.get(node);
    const names = found ? listToolEntries(found) : [];
    const tools = [...new Set([...policy.tools, ...names.filter((name) => name !== RESPOND)])];
    return { label: 'Add to the tools', policy: { tools } };
  },
  'too-many-nodes': ({ graph }) => ({ label: 'Raise the limit', policy: { maxNodes: graph.nodes.length } }),
  'too-many-edges': ({ graph }) => ({ label: 'Raise the limit', policy: { maxEdges: graph.edges.length } }),
};

/** The automatic fix for a problem, or null if there is none. */
export function findFix({ code, node = '', edge, path }: Problem, context: FixContext): Fix | null {
  const base = renameNodes(context.base, findRenames(context.base, context.graph));
  return FIXERS[code]?.({ ...context, base }, { node, edge, path }) ?? null;
}

function mergeDuplicateEdges(graph: Graph, ref: EdgeRef): Graph {
  const duplicates = graph.edges.filter((edge) => getEdgeKey(edge) === getEdgeKey(ref));
  const dropped = new Set(duplicates.slice(1));
  const texts = EDGE_TEXTS.map((field) => [
    field,
    [...new Set(duplicates.flatMap((edge) => edge[field] || []))].join('\n') || null,
  ]);
  return changeEdge(
    { ...graph, edges: graph.edges.filter((edge) => !dropped.has(edge)) },
    ref,
    Object.fromEntries(texts),
  );
}
