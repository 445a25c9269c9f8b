import { type Change, diffGraphs, type Graph, type GraphEdge, getEdgeKey } from '@procgraph/core';
import { escapeLabel, SHAPES } from './write-mermaid.ts';

/** A larger graph is drawn with its changed elements only. */
const MAX_CONTEXT_EDGES = 30;
/** Renderers reject a diagram that is too large. */
const MAX_CHANGES = 100;

const COLOURS: Record<Change['status'], string> = {
  added: '#2da44e',
  removed: '#cf222e',
  changed: '#bf8700',
};

/** A flowchart of both graphs, in which each changed element is labelled and coloured. */
export function writeMermaidDiff(before: Graph, after: Graph): string {
  const changes = diffGraphs(before, after).slice(0, MAX_CHANGES);
  const nodeStatuses = new Map(
    changes.filter(({ kind }) => kind === 'node').map(({ key, status }) => [key, status]),
  );
  const edges = new Map<string, { element: GraphEdge; status?: Change['status'] }>();
  if (after.edges.length <= MAX_CONTEXT_EDGES)
    for (const element of after.edges) edges.set(getEdgeKey(element), { element });
  for (const change of changes) if (change.kind === 'edge') edges.set(change.key, change);

  const types = new Map([...before.nodes, ...after.nodes].map(({ id, type }) => [id, type]));
  const endpoints = edges.values().flatMap(({ element }) => [element.source, element.target]);
  const keys = new Map(
    [...new Set([...endpoints, ...nodeStatuses.keys()])].map((id, index) => [id, `n${index + 1}`]),
  );
  const nodeLines = [...keys].flatMap(([id, key]) => {
    const status = nodeStatuses.get(id);
    const node = `${key}${SHAPES[types.get(id) ?? 'ACTION'].join(escapeLabel(status ? `${id}, ${status}` : id))}`;
    return status ? [node, `style ${key} stroke:${COLOURS[status]},stroke-width:3px`] : node;
  });
  const edgeLines = [...edges.values()].flatMap(({ element: { source, target }, status }, index) => {
    const [from, to] = [keys.get(source), keys.get(target)];
    if (!status) return `${from} --> ${to}`;
    const arrow = status === 'removed' ? '-.->' : '==>';
    return [`${from} ${arrow}|${status}| ${to}`, `linkStyle ${index} stroke:${COLOURS[status]}`];
  });
  return `flowchart TD\n${[...nodeLines, ...edgeLines].map((line) => `  ${line}\n`).join('')}`;
}
