import type { Span } from '@procgraph/formats/trajectories';
import type { Db } from '../../../platform/db/database.ts';
import { getProject } from '../../projects/index.ts';
import { updateEpisode } from '../queries/episodes.ts';
import {
  appendSpans,
  deleteExpiredTraces,
  findTrace,
  listExpiredUnreadTraces,
  listRootlessTraces,
  listUnreadTraces,
  traces,
} from '../queries/traces.ts';
import { isRoot, MAX_SPAN_COUNT, rebuildEpisode } from './stored-trace.ts';

/**
 * A later span can change the meaning of earlier ones, so an episode is always built from its whole trace.
 * Rebuilding on every batch would be quadratic, so it is deferred until the trace has grown by this ratio, its
 * root span arrives, or the episode is read.
 */
const REBUILD_GROWTH_RATIO = 0.5;
/** A root span can be lost, or belong to a service that reports elsewhere. */
const ROOT_SPAN_TIMEOUT_MS = 10 * 60_000;
/** Non-agent spans, such as a web server's, are kept this long in case agent spans of the same trace follow. */
const AGENTLESS_RETENTION_MS = 24 * 60 * 60_000;

/** Adds spans to their traces. Returns how many were rejected. */
export function receiveSpans(db: Db, project: string, spans: readonly Span[]): Promise<number> {
  return db.write(() => {
    getProject(db, project);
    dropAgentlessTraces(db);
    let rejected = 0;
    for (const [id, batch] of Map.groupBy(spans, ({ traceId }) => traceId)) {
      rejected += extendTrace(db, project, id, batch);
    }
    return rejected;
  });
}

/** Rebuilds a project's episodes that have unread spans, and finishes those whose root span timed out. */
export function flushTraces(db: Db, project: string): void {
  if (!hasPendingTraces(db, project)) return;
  const timeout = Date.now() - ROOT_SPAN_TIMEOUT_MS;
  db.transaction(() => {
    for (const trace of listUnreadTraces(db, project)) rebuildEpisode(db, trace);
    for (const { id, episode } of listRootlessTraces(db, project, timeout)) {
      if (episode !== null) updateEpisode(db, episode, { status: 'finished' });
      traces.update(db, { project, id }, { waitingSince: null });
    }
  });
}

/** Usually false. It takes no write lock. */
export function hasPendingTraces(db: Db, project: string): boolean {
  const timeout = Date.now() - ROOT_SPAN_TIMEOUT_MS;
  return listUnreadTraces(db, project).length > 0 || listRootlessTraces(db, project, timeout).length > 0;
}

function extendTrace(db: Db, project: string, id: string, batch: readonly Span[]): number {
  const stored = findTrace(db, project, id);
  const trace = {
    project,
    id,
    episode: null,
    readCount: 0,
    unreadCount: 0,
    ...stored,
    waitingSince: Date.now(),
  };
  const { readCount, waitingSince } = trace;
  if (readCount >= MAX_SPAN_COUNT) return batch.length;
  if (!stored) traces.insert(db, trace);

  const unreadCount = trace.unreadCount + batch.length;
  const isDue =
    unreadCount >= Math.min(readCount * REBUILD_GROWTH_RATIO, MAX_SPAN_COUNT - readCount) ||
    batch.some(isRoot);
  if (isDue) return rebuildEpisode(db, trace, batch);
  appendSpans(db, trace, batch);
  traces.update(db, { project, id }, { unreadCount, waitingSince });
  return 0;
}

function dropAgentlessTraces(db: Db): void {
  const expiry = Date.now() - AGENTLESS_RETENTION_MS;
  // The unread spans may include agent spans.
  for (const trace of listExpiredUnreadTraces(db, expiry)) rebuildEpisode(db, trace);
  deleteExpiredTraces(db, expiry);
}
