import type { Span } from '@procgraph/formats/trajectories';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';
import { compressJson, decompressJson } from './steps.ts';

export interface Trace {
  project: string;
  id: string;
  episode: number | null;
  /** Time of the last span received, while the trace has no episode or no root span. */
  waitingSince: number | null;
  readCount: number;
  unreadCount: number;
}

export const traces = new Table<Trace>('traces', {});

// A unary plus keeps the planner on the `waitingSince` index.
const EXPIRED = 'WHERE waitingSince < ? AND +episode IS NULL';

export function findTrace(db: Db, project: string, id: string): Trace | undefined {
  return traces.select(db, 'WHERE project = ? AND id = ?', [project, id])[0];
}

export function listUnreadTraces(db: Db, project: string): Trace[] {
  return traces.select(db, 'INDEXED BY traces_unread WHERE project = ? AND unreadCount > 0', [project]);
}

/** Traces that have an episode and no root span, and have received nothing since `time`. */
export function listRootlessTraces(db: Db, project: string, time: number): Trace[] {
  return traces.select(db, 'WHERE waitingSince < ? AND +episode IS NOT NULL AND +project = ?', [
    time,
    project,
  ]);
}

/** Traces that have unread spans and no episode, and have received nothing since `time`. */
export function listExpiredUnreadTraces(db: Db, time: number): Trace[] {
  return traces.select(db, `${EXPIRED} AND +unreadCount > 0`, [time]);
}

export function deleteExpiredTraces(db: Db, time: number): void {
  db.run(`DELETE FROM traces ${EXPIRED}`, time);
}

export function appendSpans(db: Db, { project, id }: Trace, spans: readonly Span[]): void {
  db.run('INSERT INTO span_batches VALUES (?, ?, ?)', project, id, compressJson(spans));
}

export function readSpans(db: Db, { project, id }: Trace): Span[] {
  const sql = 'SELECT spans FROM span_batches WHERE project = ? AND trace = ? ORDER BY rowid';
  return db.all<{ spans: Buffer }>(sql, project, id).flatMap(({ spans }) => decompressJson<Span[]>(spans));
}

export function replaceSpans(db: Db, trace: Trace, spans: readonly Span[]): void {
  db.run('DELETE FROM span_batches WHERE project = ? AND trace = ?', trace.project, trace.id);
  appendSpans(db, trace, spans);
}

export function isEpisodeFinished(db: Db, episode: number | null): boolean {
  return db.get("SELECT 1 FROM episodes WHERE id = ? AND status = 'finished'", episode) !== undefined;
}
