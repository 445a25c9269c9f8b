import type { Db } from '../../../platform/db/database.ts';
import { computeDigest } from '../../../platform/hash.ts';

/** Stores a value that many episodes repeat, such as a system prompt, once per project. Returns its key. */
export function writeSharedValue(db: Db, project: string, value: unknown): string | undefined {
  if (value === undefined) return undefined;
  const json = JSON.stringify(value);
  const key = computeDigest(json);
  db.run('INSERT OR IGNORE INTO shared_values (project, key, value) VALUES (?, ?, ?)', project, key, json);
  return key;
}

export function readSharedValue<Value>(db: Db, project: string, key: string | null): Value | null {
  if (key === null) return null;
  const sql = 'SELECT value FROM shared_values WHERE project = ? AND key = ?';
  const row = db.get<{ value: string }>(sql, project, key);
  return row ? JSON.parse(row.value) : null;
}
