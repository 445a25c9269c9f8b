import { setTimeout as sleep } from 'node:timers/promises';
import { BATCH_PAUSE_MS, type Db } from '../../../platform/db/database.ts';
import { recoverImports } from '../import/staging.ts';
import { flushTraces, hasPendingTraces } from '../otlp/traces.ts';
import { selectUnindexedIds } from '../queries/episode-search.ts';
import { indexWords } from '../queries/episode-words.ts';
import { episodes, getEpisode } from '../queries/episodes.ts';
import type { Filter } from '../queries/selection.ts';

const BATCH_SIZE = 250;

/** Completes the work that writers defer to the next reader: committed imports, traces and the search index. */
export async function flushPendingWrites(db: Db, project: string, { search }: Filter = {}): Promise<void> {
  await recoverImports(db, 'kept');
  if (hasPendingTraces(db, project)) await db.write(() => flushTraces(db, project));
  while (search && (await indexPendingEpisodes(db, project)) === BATCH_SIZE) await sleep(BATCH_PAUSE_MS);
}

async function indexPendingEpisodes(db: Db, project: string): Promise<number> {
  if (selectUnindexedIds(db, project, 1).length === 0) return 0;
  return db.write(() => {
    const ids = selectUnindexedIds(db, project, BATCH_SIZE);
    for (const id of ids) indexWords(db, id, getEpisode(db, project, id));
    // A separate loop, because any other write would flush the FTS5 index.
    for (const id of ids) episodes.update(db, { id }, { searchable: true });
    return ids.length;
  });
}
