import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Db } from './database.ts';

/** The bundle has the entry beside this module too. */
const ENTRY = new URL(`checkpoint-main${extname(import.meta.url)}`, import.meta.url);
const POLL_INTERVAL_MS = 250;
/** SQLite's default for automatic checkpoints. */
const MIN_WAL_PAGES = 1000;

export interface CheckpointResult {
  log: number;
  checkpointed: number;
}

/**
 * Moves WAL checkpoints from this connection's commits to a thread. A checkpoint copies and syncs all that any
 * connection has written, which after an import takes seconds. Returns a function that stops the thread.
 */
export function checkpointInBackground(db: Db): () => Promise<void> {
  let worker: Worker | undefined;
  let exited: Promise<unknown> | undefined;
  db.connection.pragma('wal_autocheckpoint = 0');

  const timer = setInterval(() => {
    if (!hasBacklog(db)) return;
    if (!worker) {
      worker = new Worker(ENTRY, { workerData: db.connection.name });
      worker.on('error', (error: Error) => console.error(`The checkpoint thread failed. ${error.message}`));
      exited = new Promise((resolve) => worker?.on('exit', resolve)).then(resumeAutomaticCheckpoints);
    }
    worker.postMessage('checkpoint');
  }, POLL_INTERVAL_MS).unref();

  function resumeAutomaticCheckpoints(): void {
    clearInterval(timer);
    if (db.connection.open) db.connection.pragma(`wal_autocheckpoint = ${MIN_WAL_PAGES}`);
  }

  return async () => {
    resumeAutomaticCheckpoints();
    worker?.postMessage('close');
    await exited;
  };
}

function hasBacklog(db: Db): boolean {
  try {
    const { log = 0, checkpointed = 0 } = db.get<CheckpointResult>('PRAGMA wal_checkpoint(NOOP)') ?? {};
    return log >= MIN_WAL_PAGES && checkpointed < log;
  } catch {
    // The thread meets the same error, and reports it.
    return true;
  }
}
