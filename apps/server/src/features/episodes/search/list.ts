import type { EpisodeFacets, EpisodeSummary } from '@procgraph/api';
import { sum } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { getProject } from '../../projects/index.ts';
import { countByOrigin, listModels, type OriginCount, selectEpisodeIds } from '../queries/episode-search.ts';
import { getEpisodeSummaries } from '../queries/episodes.ts';
import type { Filter } from '../queries/selection.ts';
import { flushPendingWrites } from './flush-pending-writes.ts';
import { selectEpisodes } from './select-episodes.ts';

export async function listEpisodes(
  db: Db,
  project: string,
  { offset, limit, ...filter }: Filter & { offset: number; limit: number },
): Promise<{ total: number; episodes: EpisodeSummary[] }> {
  const ids = await findEpisodeIds(db, project, filter);
  const end = Math.max(0, ids.length - offset);
  const page = getEpisodeSummaries(db, ids.slice(Math.max(0, end - limit), end));
  return { total: ids.length, episodes: page.sort((a, b) => b.id - a.id) };
}

/** Oldest first. One scan gives both the count and any page. */
export async function findEpisodeIds(db: Db, project: string, filter: Filter): Promise<number[]> {
  return selectEpisodeIds(db, await selectEpisodes(db, project, filter));
}

export async function countEpisodes(db: Db, project: string): Promise<EpisodeFacets> {
  getProject(db, project);
  await flushPendingWrites(db, project);
  const groups = countByOrigin(db, project);
  const countBy = <Value>(key: (group: OriginCount) => Value | null): { value: Value; count: number }[] =>
    [...Map.groupBy(groups, key)].flatMap(([value, rows]) =>
      value === null ? [] : { value, count: sum(rows.map(({ count }) => count)) },
    );
  return {
    sources: countBy(({ source }) => source),
    versions: countBy(({ version, mode }) => (mode === 'none' ? null : version)).sort(
      (a, b) => b.value - a.value,
    ),
    models: listModels(db, project),
    runs: countBy(({ run }) => run).sort((a, b) => b.value - a.value),
  };
}
