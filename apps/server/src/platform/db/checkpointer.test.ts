import { statSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { createTempDirectory } from '../../testing/server.ts';
import { checkpointInBackground } from './checkpointer.ts';
import { openDatabase } from './database.ts';

const BYTES = 5_000_000;

it('checkpoints in a thread instead of at commit, so that the WAL file is reused', async () => {
  using db = openDatabase(createTempDirectory());
  const stop = checkpointInBackground(db);
  db.run(`CREATE TABLE blobs AS SELECT zeroblob(${BYTES}) AS value`);
  expect(statSync(db.name).size).toBeLessThan(BYTES);
  await vi.waitUntil(() => statSync(db.name).size > BYTES, 30_000);
  await stop();
  db.run('INSERT INTO blobs VALUES (1)');
  expect(db.get('PRAGMA wal_checkpoint(NOOP)').log).toBeLessThan(10);
});
