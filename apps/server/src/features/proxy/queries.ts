import type { Db } from '../../platform/db/database.ts';

/** Bounds the lookup of a key that many abandoned conversations share. */
const MAX_MATCH_COUNT = 500;

/** Marks an episode whose id and URL no client holds, because they were reissued. */
export const UNCLAIMED_KEY = 'unclaimed';

/** A key by which a later request can find an episode. `items` is the JSON of a reply that the provider stores. */
export interface ConversationKey {
  key: string;
  items?: string;
}

export function replaceConversationKeys(
  db: Db,
  episode: number,
  keys: readonly ConversationKey[],
  offeredAt: number,
): void {
  db.run('DELETE FROM conversation_keys WHERE episode = ?', episode);
  for (const { key, items } of keys)
    db.run('INSERT OR REPLACE INTO conversation_keys VALUES (?, ?, ?, ?)', key, episode, offeredAt, items);
}

export function listConversationKeys(db: Db, episode: number): ConversationKey[] {
  return db.all('SELECT key, items FROM conversation_keys WHERE episode = ?', episode);
}

/** Newest episode first. */
export function findEpisodesByKey(
  db: Db,
  key: string,
): { id: number; offeredAt: number; isUnclaimed: number }[] {
  const sql = `SELECT episode AS id, offeredAt,
      EXISTS (SELECT 1 FROM conversation_keys WHERE key = '${UNCLAIMED_KEY}' AND episode = offer.episode) AS isUnclaimed
    FROM conversation_keys AS offer WHERE key = ? ORDER BY episode DESC LIMIT ${MAX_MATCH_COUNT}`;
  return db.all(sql, key);
}

export function findReplyItems(db: Db, key: string): string | undefined {
  const sql = 'SELECT items FROM conversation_keys WHERE key = ? AND items IS NOT NULL ORDER BY episode DESC';
  return db.get<{ items: string }>(sql, key)?.items;
}
