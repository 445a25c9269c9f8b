import type { Db } from '../../../platform/db/database.ts';

export function insertOrigin(db: Db, episode: number, originKey: string): void {
  db.run('INSERT INTO episode_origins VALUES (?, ?)', episode, originKey);
}

/** The ids of the episodes with this origin in the project, or staged by the import `stagedBy`, oldest first. */
export function listByOrigin(
  db: Db,
  project: string,
  originKey: string,
  stagedBy: number | null = null,
): number[] {
  const sql = `SELECT id FROM episode_origins CROSS JOIN episodes ON id = episode
               WHERE originKey = ? AND (project = ? OR stagedBy = ?) ORDER BY id`;
  return db.all<{ id: number }>(sql, originKey, project, stagedBy).map(({ id }) => id);
}

/** Undefined unless the episode's content has come from a file. */
export function findImportedStepCount(db: Db, id: number): number | undefined {
  const sql = 'SELECT stepCount FROM episodes WHERE id = ? AND contentKey IS NOT NULL';
  return db.get<{ stepCount: number }>(sql, id)?.stepCount;
}
