/** The entry of the thread that `checkpointInBackground` starts. */
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';
import type { CheckpointResult } from './checkpointer.ts';

/** How long writers may be held up while a reader finishes. */
const READER_TIMEOUT_MS = 20;
/** A larger WAL file is truncated, and a smaller one reused. */
const MAX_REUSED_PAGES = 25_000;

const connection = new Sqlite(workerData, { timeout: READER_TIMEOUT_MS });

parentPort?.on('message', (message: 'checkpoint' | 'close') => {
  if (message === 'close') {
    connection.close();
    process.exit();
  }
  const [{ log, checkpointed }] = connection.pragma('wal_checkpoint(PASSIVE)') as [CheckpointResult];
  // Under continuous writes a passive checkpoint never catches up, and the file would grow without limit.
  if (log > 0 && checkpointed === log)
    connection.pragma(`wal_checkpoint(${log > MAX_REUSED_PAGES ? 'TRUNCATE' : 'RESTART'})`);
});
