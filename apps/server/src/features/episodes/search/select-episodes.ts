import type { Db } from '../../../platform/db/database.ts';
import { getGraph, getProject, readDraft } from '../../projects/index.ts';
import { buildSelection, type Filter, type Selection } from '../queries/selection.ts';
import { flushPendingWrites } from './flush-pending-writes.ts';
import { loadPatternPaths } from './pattern-paths.ts';

/** Pass `matchPatterns` to read paths under the graph's call patterns, even if no filter depends on them. */
export async function selectEpisodes(
  db: Db,
  project: string,
  filter: Filter,
  { matchPatterns = false } = {},
): Promise<Selection> {
  await flushPendingWrites(db, project, filter);
  const { head } = getProject(db, project);
  const graph =
    filter.graph === 'draft' ? readDraft(db, project).graph : getGraph(db, project, filter.graph ?? head);
  const { from, to, action, node, edge, miss, ...columnFilter } = filter;
  const needsPatterns = matchPatterns || (from ?? to ?? action ?? node ?? edge ?? miss) !== undefined;
  const patternPaths = needsPatterns
    ? await loadPatternPaths(db, project, graph, () => buildSelection(db, project, columnFilter, graph))
    : null;
  return buildSelection(db, project, filter, graph, patternPaths);
}
