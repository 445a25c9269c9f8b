import { createEditSet, type EditSet } from './edits.ts';
import {
  EDGE_TEXTS,
  type EdgeText,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  toEdgeRef,
} from './graph.ts';
import { getGraphIndex } from './graph-index.ts';

const NODE_FIELDS = ['type', 'description', 'matches'] as const;
export type NodeField = (typeof NODE_FIELDS)[number];

/** `key` is the node's id or the edge's key. `element` is `after`, or `before` for a removed element. */
interface ElementChange<Kind, Element, Field> {
  kind: Kind;
  key: string;
  status: 'added' | 'removed' | 'changed';
  element: Element;
  before: Element | null;
  after: Element | null;
  /** What differs, when the status is `changed`. */
  fields: Field[];
}

export type NodeChange = ElementChange<'node', GraphNode, NodeField>;
export type EdgeChange = ElementChange<'edge', GraphEdge, EdgeText>;
export type Change = NodeChange | EdgeChange;

/** The changes from `before` to `after`. Ignores order and metadata, and treats an empty text as null. */
export function diffGraphs(before: Graph, after: Graph): Change[] {
  const [previous, current] = [getGraphIndex(before), getGraphIndex(after)];
  return [
    ...diffElements('node' as const, previous.nodes, current.nodes, listChangedNodeFields),
    ...diffElements('edge' as const, previous.edges, current.edges, listChangedEdgeFields),
  ];
}

/** The edit set that applies exactly `changes`, which may be a subset of a diff. */
export function convertChangesToEdits(changes: readonly Change[]): EditSet {
  const edits = createEditSet();
  for (const change of changes) {
    if (change.kind === 'node') {
      if (change.after) edits.add_nodes.push(change.after);
      else edits.delete_nodes.push(change.key);
    } else if (change.after) edits.add_edges.push(change.after);
    else edits.delete_edges.push(toEdgeRef(change.element));
  }
  return edits;
}

/** Equal for two graphs exactly when their diff is empty. */
export function canonicalizeGraph({ nodes, edges }: Graph): string {
  const rows = [
    ...nodes.map((node) => [node.id, ...NODE_FIELDS.map((field) => serializeNodeField(node, field))]),
    ...edges.map((edge) => [
      edge.source,
      edge.relation,
      edge.target,
      ...EDGE_TEXTS.map((f) => edge[f] ?? ''),
    ]),
  ];
  return rows
    .map((row) => JSON.stringify(row))
    .sort()
    .join('\n');
}

/** `added edge search → quote` */
export function describeChange(change: Change): string {
  const name = change.kind === 'node' ? change.key : formatEdgeName(change.element);
  const fields = change.fields.length > 0 ? ` (${change.fields.join(', ')})` : '';
  return `${change.status} ${change.kind} ${name}${fields}`;
}

export function listChangedNodeFields(before: GraphNode, after: GraphNode): NodeField[] {
  return NODE_FIELDS.filter(
    (field) => serializeNodeField(before, field) !== serializeNodeField(after, field),
  );
}

export function listChangedEdgeFields(before: GraphEdge, after: GraphEdge): EdgeText[] {
  return EDGE_TEXTS.filter((field) => (before[field] ?? '') !== (after[field] ?? ''));
}

function serializeNodeField(node: GraphNode, field: NodeField): string {
  return field === 'matches' ? JSON.stringify(node.matches?.toSorted() ?? []) : node[field];
}

function* diffElements<Kind, Element, Field>(
  kind: Kind,
  previous: ReadonlyMap<string, Element>,
  current: ReadonlyMap<string, Element>,
  listChangedFields: (before: Element, after: Element) => Field[],
): Generator<ElementChange<Kind, Element, Field>> {
  for (const [key, before] of previous) {
    if (!current.has(key))
      yield { kind, key, status: 'removed', element: before, before, after: null, fields: [] };
  }
  for (const [key, after] of current) {
    const before = previous.get(key) ?? null;
    const fields = before ? listChangedFields(before, after) : [];
    if (before && fields.length === 0) continue;
    yield { kind, key, status: before ? 'changed' : 'added', element: after, before, after, fields };
  }
}
