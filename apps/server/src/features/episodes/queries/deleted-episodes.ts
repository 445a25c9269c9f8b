import type { Db } from '../../../platform/db/database.ts';

/** The `stagedBy` of a deleted project's episodes. It is the id of no import. */
const DELETED = 0;

/** Takes the episodes out of their project and runs, so that no query finds them and no foreign key cascades to them. */
export function detachEpisodes(db: Db, project: string): void {
  db.run(
    `UPDATE episodes SET project = NULL, run = NULL, secretKey = NULL, trialKey = NULL, stagedBy = ${DELETED}
     WHERE project = ?`,
    project,
  );
}

export function listDetachedEpisodeIds(db: Db): number[] {
  return db.all<{ id: number }>(`SELECT id FROM episodes WHERE stagedBy = ${DELETED}`).map(({ id }) => id);
}

export function deleteDetachedEpisodes(db: Db, ids: readonly number[]): void {
  const sql = `DELETE FROM episodes WHERE id IN (SELECT value FROM json_each(?)) AND +stagedBy = ${DELETED}`;
  db.run(sql, JSON.stringify(ids));
}
