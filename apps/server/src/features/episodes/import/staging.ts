import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import {
  deleteImport,
  finalizeStagedEpisodes,
  findKeptProject,
  insertImport,
  listImports,
  setImportState,
} from '../queries/imports.ts';
import { applyStagedUpdates } from './newer-copy.ts';

// An import is atomic but too long for one transaction, so its episodes are staged in batches with a null project,
// where no query sees them. One write then sets the state: `kept` moves the rows into the project and `dropped`
// deletes them. Any process can complete either step.

const STALL_TIMEOUT_MS = 120_000;
const POLL_INTERVAL_MS = 100;
const BATCH_SIZE = 1000;
const UPDATE_BATCH_SIZE = 50;
/** Long enough for a writer in another process, which polls for the lock, to get its turn. */
const PAUSE_MS = 5;

/** Waits for the project's earlier imports, whose episodes this one must not add again. Returns its id. */
export async function beginImport(db: Db, project: string): Promise<number> {
  for (;;) {
    await recoverImports(db);
    const id = insertImport(db, project);
    if (id !== undefined) return id;
    await sleep(POLL_INTERVAL_MS);
  }
}

/** Updates the import's heartbeat and, optionally, its state. */
export function touchImport(db: Db, id: number, state: 'reading' | 'kept' = 'reading'): void {
  if (!setImportState(db, id, state)) {
    throw new UserError(
      'conflict',
      'The import made no progress for 2 minutes and was cancelled. Nothing was stored.',
    );
  }
}

/** Moves the staged rows of a `kept` import into its project, and deletes those of any other. */
export async function endImport(db: Db, id: number): Promise<void> {
  setImportState(db, id, 'dropped');
  while (db.transaction(() => finalizeBatch(db, id))) await sleep(PAUSE_MS);
}

/** Ends the imports whose process has exited or stalled; with `only`, just those in that state. */
export async function recoverImports(db: Db, only?: 'kept'): Promise<void> {
  for (const { id, state, pid, touchedAt } of listImports(db)) {
    const isDead = !isRunning(pid) || Date.now() - touchedAt > STALL_TIMEOUT_MS;
    if (isDead && state === (only ?? state)) await endImport(db, id);
  }
}

/** Returns whether staged rows remain. */
function finalizeBatch(db: Db, id: number): boolean {
  const project = findKeptProject(db, id);
  const hasMore =
    finalizeStagedEpisodes(db, id, project, BATCH_SIZE) === BATCH_SIZE ||
    (project !== undefined && applyStagedUpdates(db, { project, stagedBy: id }, UPDATE_BATCH_SIZE) > 0);
  if (!hasMore) deleteImport(db, id);
  return hasMore;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
