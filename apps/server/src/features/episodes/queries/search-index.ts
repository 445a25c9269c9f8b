import type { Db } from '../../../platform/db/database.ts';

/** By default FTS5 rewrites a segment whenever a tenth of it is deleted, which holds the write lock for seconds. */
export function disableMergeOnDelete(db: Db): void {
  db.run("INSERT INTO episode_words (episode_words, rank) VALUES ('deletemerge', 0)");
}

/** The words stay in the file until their segment is merged. */
export function deleteEpisodeWords(db: Db, ids: readonly number[]): void {
  db.run('DELETE FROM episode_words WHERE rowid IN (SELECT value FROM json_each(?))', JSON.stringify(ids));
}

export function clearSearchIndex(db: Db): void {
  db.run("INSERT INTO main.episode_words (episode_words) VALUES ('delete-all')");
}

export function markAllUnindexed(db: Db): void {
  db.run('UPDATE episodes SET searchable = 0');
}

/**
 * A negative `pageCount` starts a merge of all segments, and a positive one continues it. Returns whether it did any
 * work, which FTS5 reports only through the number of changed rows.
 */
export function mergeSearchIndex(db: Db, pageCount: number): boolean {
  const countChanges = (): number => db.get<{ count: number }>('SELECT total_changes() AS count')?.count ?? 0;
  const before = countChanges();
  db.run("INSERT INTO episode_words (episode_words, rank) VALUES ('merge', ?)", BigInt(pageCount));
  return countChanges() - before >= 2;
}
