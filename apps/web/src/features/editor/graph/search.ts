import {
  createWordMatcher,
  EDGE_TEXTS,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
  listActionNames,
} from '@procgraph/core';

const EXCERPT_PREFIX_LENGTH = 24;

export function getNodeTexts(node: GraphNode): string[] {
  return [...listActionNames(node), node.description];
}

export function getEdgeTexts(edge: GraphEdge): string[] {
  return [formatEdgeName(edge), ...EDGE_TEXTS.map((field) => edge[field] ?? '')];
}

/** Whether each word of the query is somewhere in the texts, in any letter case. */
export function matchesQuery(texts: readonly string[], query: string): boolean {
  return createWordMatcher(query)(texts.join('\n'));
}

/** The first text that matches `query`, starting shortly before the match. Falls back to the first non-empty text. */
export function getExcerpt(texts: readonly string[], query: string): string {
  const text = texts.find((each) => each && matchesQuery([each], query)) ?? texts.find(Boolean) ?? '';
  const index = text.toLowerCase().indexOf(query.trim().toLowerCase());
  if (index <= EXCERPT_PREFIX_LENGTH) return text;
  return `…${text.slice(index - EXCERPT_PREFIX_LENGTH, index).replace(/^\S*\s/, '')}${text.slice(index)}`;
}

/** Replaces exact text in the three texts of the edges with these keys. */
export function replaceInEdges(
  graph: Graph,
  keys: ReadonlySet<string>,
  find: string,
  replacement: string,
): { graph: Graph; count: number } {
  let count = 0;
  const edges = graph.edges.map((edge) => {
    if (find === '' || !keys.has(getEdgeKey(edge))) return edge;
    const changed = { ...edge };
    for (const field of EDGE_TEXTS) {
      const parts = edge[field]?.split(find) ?? [];
      if (parts.length < 2) continue;
      count += parts.length - 1;
      changed[field] = parts.join(replacement) || null;
    }
    return changed;
  });
  return { graph: { ...graph, edges }, count };
}
