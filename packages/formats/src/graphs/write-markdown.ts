import {
  findReachableNodes,
  formatCount,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getGraphIndex,
} from '@procgraph/core';

const TEXT_LABELS = [
  ['condition', 'When'],
  ['guidance', 'Do'],
  ['pitfalls', 'Avoid'],
] as const;

/** A Markdown playbook with one section per node, in breadth-first order from the entry node. */
export function writeMarkdown(graph: Graph): string {
  const index = getGraphIndex(graph);
  const nodes = listNodesInOrder(graph);
  const { name } = graph.metadata ?? {};
  const blocks = [
    `# ${typeof name === 'string' ? escapeMarkdown(name) : 'Playbook'}`,
    `${formatCount(graph.nodes.length, 'step')} and ${formatCount(graph.edges.length, 'transition')}.`,
    ...nodes.flatMap((node) => formatNodeSection(node, index.getOutgoing(node.id))),
  ];
  return `${blocks.join('\n\n')}\n`;
}

/** Breadth-first from the entry node, then the unreachable nodes. */
export function listNodesInOrder(graph: Graph): GraphNode[] {
  const index = getGraphIndex(graph);
  const reached = findReachableNodes(index.entry ? [index.entry] : [], (id) =>
    index.getOutgoing(id).map(({ target }) => target),
  );
  return [...new Set([...reached.keys(), ...index.nodes.keys()])].flatMap((id) => index.nodes.get(id) ?? []);
}

function formatNodeSection(
  { id, type, description, matches = [] }: GraphNode,
  edges: readonly GraphEdge[],
): string[] {
  const aliases = matches.length > 0 ? ` Also reached by ${matches.map(escapeMarkdown).join(', ')}.` : '';
  return [
    `## ${escapeMarkdown(id)}`,
    `*${type[0]}${type.slice(1).toLowerCase()}.* ${escapeMarkdown(description)}`.trim() + aliases,
    edges.length > 0 ? edges.flatMap(formatEdgeBullets).join('\n') : 'The procedure ends here.',
  ];
}

function formatEdgeBullets(edge: GraphEdge): string[] {
  const relation = edge.relation.toLowerCase().replaceAll('_', ' ');
  return [
    `- ${relation[0]?.toUpperCase()}${relation.slice(1)} **${escapeMarkdown(edge.target)}**`,
    ...formatEdgeTexts(edge),
  ];
}

/** The edge's condition, guidance and pitfalls, as nested list items. */
export function formatEdgeTexts(edge: GraphEdge): string[] {
  return TEXT_LABELS.flatMap(([field, label]) => {
    const text = escapeMarkdown(edge[field] ?? '');
    return text ? [`  - ${label}: ${text}`] : [];
  });
}

/** One line that no Markdown renderer reads as markup. Users' text never starts a line, so `-` and `1.` are safe. */
export function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*[\]#|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}
