import { toText } from '../text.ts';
import {
  EDGE_TEXTS,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
} from './graph.ts';
import { getGraphIndex } from './graph-index.ts';

export type MergeSide = 'mine' | 'theirs';

export interface MergeConflict {
  /** The conflict's key in the `choices` argument of `mergeGraphs`. */
  id: string;
  kind: 'node' | 'edge' | 'graph';
  /** The node's id or the edge's key; empty for the graph's own metadata. */
  key: string;
  /** Null when one side deleted the element. */
  field: string | null;
  /** Each side's value of the field; without a field, its element, or null where deleted. */
  mine: unknown;
  theirs: unknown;
  message: string;
}

export interface MergeResult {
  /** Until a conflict is resolved, this has my value of a field, and keeps an element that either side edited. */
  graph: Graph;
  /** The unresolved conflicts. */
  conflicts: MergeConflict[];
}

type MergeVersions<T> = Record<'base' | MergeSide, T>;
type ConflictSubject = Pick<MergeConflict, 'kind' | 'key'> & { name: string };
/** The side chosen for a conflict, if one has been. */
type ResolveConflict = (
  subject: ConflictSubject,
  field: string | null,
  values: MergeVersions<unknown>,
) => MergeSide | undefined;

const NODE_FIELDS = ['type', 'description', 'metadata'] as const;
const EDGE_FIELDS = [...EDGE_TEXTS, 'metadata'] as const;

/** Merges two edits of `base`, field by field. To resolve conflicts, merge again with a side for their ids. */
export function mergeGraphs(
  base: Graph,
  mine: Graph,
  theirs: Graph,
  choices: ReadonlyMap<string, MergeSide> = new Map(),
): MergeResult {
  const graphs = { base, mine, theirs };
  const conflicts: MergeConflict[] = [];
  const resolveConflict: ResolveConflict = (subject, field, values) => {
    const conflict = createConflict(subject, field, values);
    if (!choices.has(conflict.id)) conflicts.push(conflict);
    return choices.get(conflict.id);
  };

  const conflictedNodeIds = new Set<string>();
  const nodes = collectVersions(graphs, (graph) => getGraphIndex(graph).nodes).flatMap(([id, versions]) => {
    const subject = { kind: 'node', key: id, name: `"${id}"` } as const;
    const { base: original, mine: my, theirs: their } = versions;
    if (my && their)
      return mergeMatches(
        mergeFields({ base: original, mine: my, theirs: their }, NODE_FIELDS, subject, resolveConflict),
        versions,
      );
    if (!original || !(my || their)) return my ?? their ?? [];
    if (!touchesNode(base, my ? mine : theirs, id)) return [];
    conflictedNodeIds.add(id);
    return resolveDeleteConflict(versions, subject, resolveConflict) ?? [];
  });

  const kept = new Set(nodes.map(({ id }) => id));
  const edges = collectVersions(graphs, (graph) => getGraphIndex(graph).edges).flatMap(([key, versions]) => {
    const { base: original, mine: my, theirs: their } = versions;
    const edge = my ?? their;
    if (!edge) return [];
    const subject = { kind: 'edge', key, name: formatEdgeName(edge) } as const;
    const ends = [edge.source, edge.target];
    if (my && their)
      return mergeFields({ base: original, mine: my, theirs: their }, EDGE_FIELDS, subject, resolveConflict);
    // The edge was deleted with a node that the other side edited, so it is kept only if that node is.
    if (ends.some((id) => conflictedNodeIds.has(id))) return ends.every((id) => kept.has(id)) ? edge : [];
    if (!original) return edge;
    return hasDifferentFields(original, edge, EDGE_FIELDS)
      ? (resolveDeleteConflict(versions, subject, resolveConflict) ?? [])
      : [];
  });

  const rest = mergeFields(
    graphs,
    ['metadata'],
    { kind: 'graph', key: '', name: 'the graph' },
    resolveConflict,
  );
  return { graph: { ...rest, nodes, edges }, conflicts };
}

function collectVersions<T>(
  graphs: MergeVersions<Graph>,
  getElements: (graph: Graph) => ReadonlyMap<string, T>,
): [string, MergeVersions<T | undefined>][] {
  const [base, mine, theirs] = [
    getElements(graphs.base),
    getElements(graphs.mine),
    getElements(graphs.theirs),
  ];
  return [...new Set([...mine.keys(), ...theirs.keys()])].map((key) => [
    key,
    { base: base.get(key), mine: mine.get(key), theirs: theirs.get(key) },
  ]);
}

function mergeFields<T>(
  { base, mine, theirs }: Record<MergeSide, T> & { base: T | undefined },
  fields: readonly (keyof T & string)[],
  subject: ConflictSubject,
  resolveConflict: ResolveConflict,
): T {
  const merged = { ...mine };
  for (const field of fields) {
    const values = { base: base?.[field], mine: mine[field], theirs: theirs[field] };
    const [original, my, their] = [values.base, values.mine, values.theirs].map(toText);
    if (their === my || their === original) continue;
    if (my === original || resolveConflict(subject, field, values) === 'theirs')
      merged[field] = theirs[field];
  }
  return merged;
}

/** Matches are a set, so additions and removals from both sides never conflict. */
function mergeMatches(
  node: GraphNode,
  { base, mine, theirs }: MergeVersions<GraphNode | undefined>,
): GraphNode {
  const [original, my, their] = [new Set(base?.matches), new Set(mine?.matches), new Set(theirs?.matches)];
  const matches = [...new Set([...my, ...their])].filter(
    (name) => !original.has(name) || (my.has(name) && their.has(name)),
  );
  return matches.length > 0 || node.matches ? { ...node, matches } : node;
}

/** Resolves an element that one side deleted and the other edited. */
function resolveDeleteConflict<T>(
  versions: MergeVersions<T | undefined>,
  subject: ConflictSubject,
  resolveConflict: ResolveConflict,
): T | undefined {
  const side = resolveConflict(subject, null, versions);
  return side ? versions[side] : (versions.mine ?? versions.theirs);
}

/** Whether `edited` changed the node, or added or changed an edge of it. */
function touchesNode(base: Graph, edited: Graph, id: string): boolean {
  const [original, current] = [getGraphIndex(base), getGraphIndex(edited)];
  const isNew = (edge: GraphEdge): boolean =>
    hasDifferentFields(original.edges.get(getEdgeKey(edge)), edge, EDGE_FIELDS);
  return (
    hasDifferentFields(original.nodes.get(id), current.nodes.get(id), [...NODE_FIELDS, 'matches']) ||
    current.getOutgoing(id).some(isNew) ||
    current.getIncoming(id).some(isNew)
  );
}

function hasDifferentFields<T>(a: T | undefined, b: T | undefined, fields: readonly (keyof T)[]): boolean {
  return !a || !b || fields.some((field) => toText(a[field]) !== toText(b[field]));
}

function createConflict(
  { kind, key, name }: ConflictSubject,
  field: string | null,
  { mine = null, theirs = null }: MergeVersions<unknown>,
): MergeConflict {
  const edit = kind === 'node' ? 'changed it or its edges' : 'changed it';
  const deletion = mine
    ? `The other side deleted ${name}, and you ${edit}.`
    : `You deleted ${name}, and the other side ${edit}.`;
  const message = field ? `Both sides changed the ${field} of ${name}.` : deletion;
  return { id: JSON.stringify([kind, key, field]), kind, key, field, mine, theirs, message };
}
