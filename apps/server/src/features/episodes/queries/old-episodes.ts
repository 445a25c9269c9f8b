import type { Db } from '../../../platform/db/database.ts';

/** An episode that is still running at this age counts as abandoned. */
const MAX_RUNNING_AGE_MS = 24 * 3600 * 1000;

/** What a project's candidates and runs depend on, as lists of ids. */
export type EpisodeReferences = Record<'episodes' | 'baseVersions' | 'unfinishedRuns', number[]>;

const selectReferences = (list: keyof EpisodeReferences): string =>
  `SELECT value FROM json_each(@references, '$.${list}')`;

const PROTECTED = [
  `episodes.id IN (${selectReferences('episodes')})`,
  // A gate that stopped early references only some pairs, but compared with its whole baseline.
  `split IN ('validation', 'safety') AND (candidate IS NOT NULL OR version IN (${selectReferences('baseVersions')}))`,
  `run IN (${selectReferences('unfinishedRuns')})`,
  // An unfinished run also reuses the scores that earlier runs stored.
  `split <> 'train' AND run < (SELECT max(value) FROM (${selectReferences('unfinishedRuns')}))`,
  "status = 'running' AND startedAt > @openSince",
]
  .map((reason) => `(${reason}) IS TRUE`)
  .join(' OR ');

/** The episodes that started before `before`, and whether each must be kept. */
export function selectOldEpisodes(
  db: Db,
  project: string,
  before: number,
  references: EpisodeReferences,
): { id: number; isProtected: number }[] {
  const sql = `SELECT id, ${PROTECTED} AS isProtected FROM episodes WHERE project = ? AND startedAt < ?`;
  return db.all(sql, project, before, bindProtected(references));
}

/** Returns how many of `ids` were deleted. */
export function deleteUnprotectedEpisodes(
  db: Db,
  ids: readonly number[],
  references: EpisodeReferences,
): number {
  const sql = `DELETE FROM episodes WHERE id IN (SELECT value FROM json_each(?)) AND NOT (${PROTECTED})`;
  return db.run(sql, JSON.stringify(ids), bindProtected(references)).changes;
}

function bindProtected(references: EpisodeReferences): object {
  return { references: JSON.stringify(references), openSince: Date.now() - MAX_RUNNING_AGE_MS };
}
