import type { EdgeHistory, EdgeRevision, Version } from '@procgraph/api';
import {
  EDGE_TEXTS,
  type Graph,
  type GraphEdge,
  getEdgeKey,
  getGraphIndex,
  hasText,
  listChangedEdgeFields,
} from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { getProject, getVersion } from '../../projects/index.ts';
import { listCandidates } from '../candidates/list.ts';
import { findCandidateOrigin } from '../queries/candidates.ts';

/** Follows an edge from a version, by default `head`, back to the first one. */
export function getEdgeHistory(db: Db, project: string, edge: string, from?: number): EdgeHistory {
  const revisions: EdgeRevision[] = [];
  const keys = new Set([edge]);
  let key = edge;
  let version: Version | null = getVersion(db, project, from ?? getProject(db, project).head);
  const present = getGraphIndex(version.graph).edges.get(edge);
  let unattributedFields = EDGE_TEXTS.filter((field) => present?.[field]);

  while (version) {
    const { graph, ...summary }: Version = version;
    version = summary.parent === null ? null : getVersion(db, project, summary.parent);
    const after = getGraphIndex(graph).edges.get(key) ?? null;
    const before = version && findParentEdge(version.graph, graph, key);
    const status = getRevisionStatus(before, after);
    if (!status) continue;

    const wrote = unattributedFields.filter((field) => before?.[field] !== after?.[field]);
    unattributedFields = unattributedFields.filter((field) => !wrote.includes(field));
    const candidate = summary.candidate === null ? null : getRevisionCandidate(db, summary.candidate, after);
    revisions.push({ version: summary, status, before, after, wrote, candidate });
    if (before) key = getEdgeKey(before);
    keys.add(key);
  }
  return { revisions, refused: listEdgeRejections(db, project, keys) };
}

/** Finds the edge in the parent graph. Renaming a node changes edge keys, so this also matches by identical texts. */
function findParentEdge(parent: Graph, graph: Graph, key: string): GraphEdge | null {
  const [same, now] = [getGraphIndex(parent).edges.get(key), getGraphIndex(graph).edges];
  const edge = now.get(key);
  if (same || !edge || !hasText(edge)) return same ?? null;
  return (
    parent.edges.find((old) => listChangedEdgeFields(old, edge).length === 0 && !now.has(getEdgeKey(old))) ??
    null
  );
}

function getRevisionStatus(before: GraphEdge | null, after: GraphEdge | null): EdgeRevision['status'] | null {
  if (!before) return after && 'added';
  if (!after) return 'removed';
  if (getEdgeKey(before) !== getEdgeKey(after)) return 'moved';
  return listChangedEdgeFields(before, after).length > 0 ? 'changed' : null;
}

function getRevisionCandidate(db: Db, id: number, edge: GraphEdge | null): EdgeRevision['candidate'] {
  const row = findCandidateOrigin(db, id);
  if (!row) return null;
  const { training, originalEdits, ...candidate } = row;
  const proposed = edge && originalEdits?.add_edges.findLast((each) => getEdgeKey(each) === getEdgeKey(edge));
  const reworded = Boolean(
    edge && originalEdits && (!proposed || listChangedEdgeFields(proposed, edge).length > 0),
  );
  return { ...candidate, episodes: training.length, reworded };
}

/** Excludes candidates that a reviewer adopted against the gate: those are listed as revisions. */
function listEdgeRejections(db: Db, project: string, keys: ReadonlySet<string>): EdgeHistory['refused'] {
  const found = [...keys].flatMap((edge) => listCandidates(db, project, { state: 'refused', edge }));
  return [...new Map(found.map((candidate) => [candidate.id, candidate])).values()]
    .filter(({ version }) => version === null)
    .sort((a, b) => b.id - a.id);
}
