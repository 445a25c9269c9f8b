import { setTimeout as sleep } from 'node:timers/promises';
import { BATCH_PAUSE_MS, type Db } from '../../platform/db/database.ts';
import {
  deleteDetachedEpisodes,
  deleteEpisodeWords,
  disableMergeOnDelete,
  listDetachedEpisodeIds,
  mergeSearchIndex,
} from '../episodes/index.ts';
import { truncateWriteAheadLog } from './queries/database-file.ts';

/** Episodes per transaction, so that other writers wait only briefly. */
const BATCH_SIZE = 500;
const MERGE_PAGE_COUNT = 200;

/** Completes a project's deletion that was interrupted. */
export async function resumePurge(db: Db): Promise<void> {
  if (listDetachedEpisodeIds(db).length > 0) await purgeDeletedText(db);
}

/**
 * `secure_delete` overwrites deleted rows. This removes the episodes of deleted projects, and the copies of deleted
 * text in the search index and the WAL file.
 */
export async function purgeDeletedText(db: Db): Promise<void> {
  const ids = listDetachedEpisodeIds(db);
  await deleteInBatches(db, ids, (batch) => deleteEpisodeWords(db, batch));
  await compactSearchIndex(db);
  // The rows go last, because they are the only record that work remains.
  await deleteInBatches(db, ids, (batch) => deleteDetachedEpisodes(db, batch));
  await truncateWriteAheadLog(db);
}

export async function deleteInBatches(
  db: Db,
  ids: readonly number[],
  deleteBatch: (ids: readonly number[]) => void,
): Promise<void> {
  await db.write(() => disableMergeOnDelete(db));
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    if (start > 0) await sleep(BATCH_PAUSE_MS);
    await db.write(() => deleteBatch(ids.slice(start, start + BATCH_SIZE)));
  }
}

async function compactSearchIndex(db: Db): Promise<void> {
  for (let pageCount = -MERGE_PAGE_COUNT; await db.write(() => mergeSearchIndex(db, pageCount));) {
    pageCount = MERGE_PAGE_COUNT;
    await sleep(BATCH_PAUSE_MS);
  }
}
