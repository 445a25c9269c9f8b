import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { deleteAllSessions } from '../../../platform/auth/sessions.ts';
import { createPrivateFile } from '../../../platform/db/data-directory.ts';
import { Db } from '../../../platform/db/database.ts';
import { assertKnownFormat, migrateDatabase } from '../../../platform/db/migrations.ts';
import {
  createDamagedDatabaseError,
  createForeignDatabaseError,
  translateStorageError,
} from '../../../platform/db/storage-errors.ts';
import {
  clearSearchIndex,
  deleteDetachedEpisodes,
  listDetachedEpisodeIds,
  markAllUnindexed,
} from '../../episodes/index.ts';
import { copyProject } from './copy-project.ts';

/** Exists only in a project export. Restoring an export adds its project; restoring a backup replaces all projects. */
export const EXPORT_MARKER_TABLE = 'exported_project';

const CHECKPOINT_ATTEMPTS = 50;
const CHECKPOINT_TIMEOUT_MS = 100;

export function openReadOnly(file: string, name: string = file): Db {
  try {
    return new Db(new Sqlite(file, { readonly: true }), name);
  } catch (error) {
    throw translateStorageError(error, name);
  }
}

/** Throws unless `file` is an undamaged Procgraph database. Errors call it `name`. */
export function assertIntact(file: string, name: string = file): void {
  using db = openReadOnly(file, name);
  if (!db.get('SELECT 1 FROM sqlite_schema')) throw createForeignDatabaseError(name);
  assertKnownFormat(db);
  runCheck(db, 'quick_check');
}

/** Unlike `assertIntact`, it also compares each index with its table. */
export function assertIndexesIntact(db: Db): void {
  runCheck(db, 'integrity_check');
}

function runCheck(db: Db, pragma: 'quick_check' | 'integrity_check'): void {
  const result = String(db.get<Record<string, string>>(`PRAGMA ${pragma}(1)`)?.[pragma]);
  if (result !== 'ok') throw createDamagedDatabaseError(db.name, result.split('\n').at(-1) ?? '');
}

/** Copies a consistent snapshot page by page, without blocking the database's writers. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  using source = openReadOnly(from);
  createPrivateFile(to);
  // All pages in one step: between steps, any write by another process would restart the copy.
  await source.connection.backup(to, { progress: () => Number.POSITIVE_INFINITY });
}

/**
 * Copies a consistent snapshot row by row, so that nothing deleted is carried over. The search index, which keeps
 * deleted words for a while and is rebuilt on restore, and the sessions are left out.
 */
export function copyLiveRows(from: string, to: string): void {
  using source = openReadOnly(from);
  source.connection.prepare('VACUUM INTO ?').run(to);
  using target = new Db(new Sqlite(to));
  target.connection.exec('PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON');
  clearSearchIndex(target);
  const detachedIds = listDetachedEpisodeIds(target);
  if (detachedIds.length > 0) {
    deleteDetachedEpisodes(target, detachedIds);
    // The copy was written without `secure_delete`, so its pages hold stale copies of those rows.
    target.connection.exec('VACUUM');
  }
  markAllUnindexed(target);
  deleteAllSessions(target);
}

/** Writes a new database that contains only `project`. */
export function copyProjectRows(from: string, to: string, project: string): void {
  using target = new Db(new Sqlite(to));
  migrateDatabase(target);
  target.run('ATTACH ? AS source', from);
  // A deferred transaction reads one snapshot of the source without locking it.
  target.connection.transaction(() => copyProject(target, { from: project, to: project })).deferred();
  target.run(`CREATE TABLE main.${EXPORT_MARKER_TABLE} (mark)`);
}

export async function truncateWriteAheadLog(db: Db): Promise<void> {
  // TRUNCATE blocks writers while it waits for readers, so it gets a connection with a short timeout.
  using checkpointer = new Db(new Sqlite(db.connection.name, { timeout: CHECKPOINT_TIMEOUT_MS }));
  for (let attempt = 0; attempt < CHECKPOINT_ATTEMPTS; attempt++) {
    checkpointer.get('PRAGMA wal_checkpoint(PASSIVE)');
    if (!checkpointer.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy) return;
    await sleep(CHECKPOINT_TIMEOUT_MS);
  }
}
