import {
  formatEdgeName,
  type Graph,
  type GraphEdge,
  getCitations,
  getUncitedPassages,
} from '@procgraph/core';

/** The lines of a review: each edge with its texts and sources, then the passages that reached no edge. */
export function formatSeededGraph(graph: Graph): string[] {
  const uncited = getUncitedPassages(graph).map(({ line, text }) => `  line ${line}: ${text}`);
  return [
    ...graph.edges.flatMap(formatEdge),
    ...(uncited.length > 0 ? ['Passages that reached no edge:', ...uncited] : []),
  ];
}

function formatEdge(edge: GraphEdge): string[] {
  const sources = getCitations(edge).map((each) =>
    'episode' in each ? `episode ${each.episode}` : `line ${each.line}`,
  );
  const fields = {
    When: edge.condition,
    Do: edge.guidance,
    Avoid: edge.pitfalls,
    From: [...new Set(sources)].join(', '),
  };
  return [
    formatEdgeName(edge),
    ...Object.entries(fields).flatMap(([label, text]) => (text ? `  ${label}: ${text}` : [])),
  ];
}
