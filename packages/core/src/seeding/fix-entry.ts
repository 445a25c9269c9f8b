import { type Graph, type GraphNode, makeEdge, START } from '../graph/graph.ts';
import { getGraphIndex } from '../graph/graph-index.ts';

const ENTRY_FIELDS = ['entry_id', 'entry', 'entry_point'];

export interface EntryFix {
  graph: Graph;
  /** What it does, worded as a button's label. */
  description: string;
  /** The former id of `Start`, if a node was renamed. */
  renamed: string | null;
}

/** The fix for `missing-start`, or null if the graph has its entry node. */
export function fixEntry(graph: Graph): EntryFix | null {
  const { entry, nodes, getIncoming } = getGraphIndex(graph);
  if (entry !== null) return null;

  const field = ENTRY_FIELDS.find((name) => nodes.has(String(graph.metadata?.[name] ?? '')));
  const declared = field ? nodes.get(String(graph.metadata?.[field])) : undefined;
  const obvious = declared ?? graph.nodes.find(({ id }) => /^_*start_*$/i.test(id));
  const base = field ? { ...graph, metadata: { ...graph.metadata, [field]: START } } : graph;
  // A tool's node must keep its name, or its calls would no longer locate.
  if (obvious && obvious.type !== 'ACTION') return renameToStart(base, obvious.id);

  const roots = graph.nodes.filter(({ id }) => getIncoming(id).every(({ source }) => source === id));
  return addStart(base, obvious ? [obvious] : roots.length > 0 ? roots : graph.nodes.slice(0, 1));
}

function renameToStart(graph: Graph, renamed: string): EntryFix {
  const rename = (id: string): string => (id === renamed ? START : id);
  const nodes = graph.nodes.map((node) => ({ ...node, id: rename(node.id) }));
  const edges = graph.edges.map((edge) => ({
    ...edge,
    source: rename(edge.source),
    target: rename(edge.target),
  }));
  return { graph: { ...graph, nodes, edges }, description: `Rename "${renamed}" to ${START}`, renamed };
}

function addStart(graph: Graph, firstNodes: readonly GraphNode[]): EntryFix {
  // Edges that already leave the missing Start say where it belongs.
  const targets =
    getGraphIndex(graph).getOutgoing(START).length > 0 ? [] : [...new Set(firstNodes.map(({ id }) => id))];
  return {
    graph: {
      ...graph,
      nodes: [{ id: START, type: 'STATE', description: '' }, ...graph.nodes],
      edges: [...targets.map((id) => makeEdge(START, id)), ...graph.edges],
    },
    description: targets.length === 1 ? `Add ${START} before "${targets[0]}"` : `Add ${START}`,
    renamed: null,
  };
}
