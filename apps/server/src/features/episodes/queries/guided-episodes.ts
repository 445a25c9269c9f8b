import type { Db } from '../../../platform/db/database.ts';
import { type EpisodeRow, episodes } from './episodes.ts';

export type GuidingGraph = { version: number } | { candidate: number };

const COLUMNS = ['id', 'status', 'score', 'simulated'] as const;

/** The latest `limit` episodes that a version or a candidate guided, newest first. */
export function selectGuidedEpisodes(
  db: Db,
  project: string,
  guide: GuidingGraph,
  limit: number,
): Pick<EpisodeRow, (typeof COLUMNS)[number]>[] {
  const [column, value] = 'version' in guide ? ['version', guide.version] : ['candidate', guide.candidate];
  const clause = `WHERE project = ? AND ${column} = ? AND mode <> 'none' ORDER BY id DESC LIMIT ?`;
  return episodes.select(db, clause, [project, value, limit], COLUMNS);
}
