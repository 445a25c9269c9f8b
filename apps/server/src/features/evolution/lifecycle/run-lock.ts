import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Longer than another process's `isRunLocked` check, which holds the lock briefly. */
const LOCK_TIMEOUT_MS = 250;

/**
 * The process that executes a run holds an exclusive lock on the run's file. The OS releases it when the process
 * exits, so a run is never executed twice and a killed one can be resumed at once. Returns a function that unlocks
 * the file, or null if another process holds the lock.
 */
export function lockRun(dataDir: string, run: number): (() => void) | null {
  const lock = tryLockStatement(dataDir, run, LOCK_TIMEOUT_MS, 'PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  return lock && (() => void lock.close());
}

export function isRunLocked(dataDir: string, run: number): boolean {
  return tryLockStatement(dataDir, run, 0, 'SELECT 1 FROM sqlite_schema')?.close() === undefined;
}

/** Only for a run that can never be executed again. */
export function removeRunLock(dataDir: string, run: number): void {
  rmSync(getLockPath(dataDir, run), { force: true });
}

function tryLockStatement(
  dataDir: string,
  run: number,
  timeout: number,
  sql: string,
): Sqlite.Database | null {
  mkdirSync(join(dataDir, 'locks'), { recursive: true, mode: 0o700 });
  const file = new Sqlite(getLockPath(dataDir, run), { timeout });
  try {
    return file.exec(sql);
  } catch (error) {
    file.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}

function getLockPath(dataDir: string, run: number): string {
  return join(dataDir, 'locks', `run-${run}`);
}
