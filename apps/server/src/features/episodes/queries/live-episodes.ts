import { UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { deleteEpisode, type EpisodeRow, episodes } from './episodes.ts';

export type EpisodeState = Pick<EpisodeRow, 'id' | 'project' | 'status' | 'score' | 'failure'>;

const STATE_COLUMNS = ['id', 'project', 'status', 'score', 'failure'] as const;

export function findEpisodeState(db: Db, id: number): EpisodeState | undefined {
  return episodes.select(db, 'WHERE id = ? AND project IS NOT NULL', [id], STATE_COLUMNS)[0];
}

/** An imported copy of an episode has no `secretKey`, so only the original is found. */
export function findLiveEpisode(db: Db, id: number): EpisodeRow | undefined {
  return episodes.select(db, 'WHERE id = ? AND secretKey IS NOT NULL', [id])[0];
}

/** Whether each of these episodes has a score. Like `findLiveEpisode`, it omits imported copies. */
export function getLiveScoreFlags(db: Db, ids: readonly number[]): Map<number, boolean> {
  const clause = 'WHERE id IN (SELECT value FROM json_each(?)) AND +secretKey IS NOT NULL';
  const rows = ids.length > 0 ? episodes.select(db, clause, [JSON.stringify(ids)], ['id', 'score']) : [];
  return new Map(rows.map(({ id, score }) => [id, score !== null]));
}

export function findEpisodeBySecretKey(db: Db, secretKey: string): EpisodeRow | undefined {
  const byLaterSecret =
    'WHERE id IN (SELECT episode FROM episode_secrets WHERE secretKey = ?) AND secretKey IS NOT NULL';
  return (
    episodes.select(db, 'WHERE secretKey = ?', [secretKey])[0] ??
    episodes.select(db, byLaterSecret, [secretKey])[0]
  );
}

/** Moves a live episode to a new row with `secretKey` as its only secret, and returns the row's id. */
export function moveEpisode(db: Db, id: number, secretKey: string): number {
  const row = findLiveEpisode(db, id);
  if (!row) throw new UserError('not-found', `The episode ${id} has been deleted.`);
  const { id: _id, ...fields } = row;
  const newId = episodes.insert(db, { ...fields, secretKey, searchable: false });
  for (const table of ['episode_texts', 'step_chunks'])
    db.run(`UPDATE ${table} SET episode = ? WHERE episode = ?`, newId, id);
  deleteEpisode(db, id);
  return newId;
}

export function insertEpisodeSecret(db: Db, id: number, secretKey: string): void {
  db.run('INSERT OR IGNORE INTO episode_secrets VALUES (?, ?)', secretKey, id);
}

export function setMetadataFlag(db: Db, id: number, name: string): void {
  const sql =
    "UPDATE episode_texts SET metadata = json_set(metadata, '$.' || ?, json('true')) WHERE episode = ?";
  db.run(sql, name, id);
}

export function markEpisodeActive(db: Db, id: number): void {
  db.run('INSERT OR REPLACE INTO active_episodes VALUES (?, ?)', id, Date.now());
}

export function markEpisodeInactive(db: Db, id: number): void {
  db.run('DELETE FROM active_episodes WHERE episode = ?', id);
}

/** Returns an episode whose last write was before `runningBefore` if it is running, or else before `endedBefore`. */
export function findIdleEpisode(
  db: Db,
  limits: { runningBefore: number; endedBefore: number; afterId: number },
): EpisodeState | undefined {
  const sql = `SELECT ${STATE_COLUMNS} FROM active_episodes CROSS JOIN episodes ON id = episode
    WHERE episode > :afterId AND project IS NOT NULL
      AND activeAt < iif(status = 'running', :runningBefore, :endedBefore)
    ORDER BY episode LIMIT 1`;
  return db.get(sql, limits);
}
