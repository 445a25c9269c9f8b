import { randomUUID } from 'node:crypto';
import type { Db } from '../db/database.ts';
import { computeDigest } from '../hash.ts';

export const SESSION_SECONDS = 30 * 24 * 3600;

/** Returns the new session's id. */
export function createSession(db: Db, name: string): Promise<string> {
  return db.write(() => {
    const id = randomUUID();
    db.run('DELETE FROM sessions WHERE expiresAt <= ?', Date.now());
    db.run(
      'INSERT INTO sessions VALUES (?, ?, ?)',
      computeDigest(id),
      name,
      Date.now() + SESSION_SECONDS * 1000,
    );
    return id;
  });
}

/** The name that the user signed in with, unless the session has ended or expired. */
export function findSessionName(db: Db, id: string): string | undefined {
  const sql = 'SELECT name FROM sessions WHERE key = ? AND expiresAt > ?';
  return db.get<{ name: string }>(sql, computeDigest(id), Date.now())?.name;
}

export function deleteSession(db: Db, id: string): Promise<void> {
  return db.write(() => {
    db.syncOnCommit();
    db.run('DELETE FROM sessions WHERE key = ?', computeDigest(id));
  });
}

export function deleteAllSessions(db: Db): void {
  db.run('DELETE FROM sessions');
}
