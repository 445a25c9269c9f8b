import type { Db } from '../../../platform/db/database.ts';
import type { EpisodeReferences } from '../../episodes/index.ts';

/** `episodes` are those that the project's refiners were shown, and both sides of each pair that a verdict rests on. */
export function getEpisodeReferences(db: Db, project: string): EpisodeReferences {
  const listIds = (sql: string): number[] => db.all<{ id: number }>(sql, { project }).map(({ id }) => id);
  return {
    episodes:
      listIds(`SELECT atom AS id FROM candidates, json_tree(json_array(json(pairs), json(safetyPairs)))
      WHERE project = @project AND key IN ('retainedEpisode', 'candidateEpisode') AND atom IS NOT NULL
      UNION SELECT value FROM candidates, json_each(training) WHERE project = @project`),
    baseVersions: listIds('SELECT DISTINCT base AS id FROM candidates WHERE project = @project'),
    unfinishedRuns: listIds(
      "SELECT id FROM runs WHERE project = @project AND status NOT IN ('finished', 'cancelled')",
    ),
  };
}
