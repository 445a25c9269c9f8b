import { type Run, type RunSettings, runSummarySchema } from '@procgraph/api';
import { type Split, type Task, UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Table } from '../../../platform/db/table.ts';
import { listSerializedTasks } from '../../tasks/index.ts';
import type { StopReason } from '../runs/stop-reason.ts';
import { deleteReplies } from './replies.ts';
import { deleteRunScores } from './run-scores.ts';

export interface RunRow extends Omit<Run, 'rounds' | 'reason' | 'modelIds'> {
  project: string;
  /** The column also holds `modelIds`, which is fixed at launch like the settings. */
  settings: RunSettings & Partial<Pick<Run, 'modelIds'>>;
  reason: StopReason | null;
  /** Set by any process to ask the executing process to stop the run. */
  stopRequest: 'paused' | 'cancelled' | null;
}

const runs = new Table<RunRow>('runs', {
  json: ['reason', 'settings', 'progress', 'usage', 'saved', 'results'],
  booleans: ['simulated'],
});

export function insertRun(db: Db, row: Omit<RunRow, 'id'>): number {
  return runs.insert(db, row);
}

export function updateRun(db: Db, id: number, fields: Partial<RunRow>): void {
  runs.update(db, { id }, fields);
}

/** Newest first. */
export function listRunRows(db: Db, project: string): Omit<RunRow, 'project' | 'stopRequest' | 'results'>[] {
  return runs.select(
    db,
    'WHERE project = ? ORDER BY id DESC',
    [project],
    runSummarySchema.omit({ modelIds: true }).keyof().options,
  );
}

export function listRunningRunIds(db: Db, project: string): number[] {
  return runs.select(db, "WHERE project = ? AND status = 'running'", [project], ['id']).map(({ id }) => id);
}

/** Returns undefined if the run has been deleted. */
export function findPolledColumns(db: Db, id: number): Pick<RunRow, 'stopRequest' | 'elapsedMs'> | undefined {
  return runs.select(db, 'WHERE id = ?', [id], ['stopRequest', 'elapsedMs'])[0];
}

export function getRunRow(db: Db, project: string, id: number): RunRow {
  const [run] = runs.select(db, 'WHERE project = ? AND id = ?', [project, id]);
  if (!run) throw new UserError('not-found', `The project "${project}" has no run ${id}.`);
  return run;
}

export function pinTasks(db: Db, project: string, run: number): void {
  for (const { split, task } of listSerializedTasks(db, project))
    db.run('INSERT INTO run_tasks VALUES (?, ?, ?)', run, split, task);
}

export function getPinnedTasks(db: Db, run: number): Record<Split, Task[]> {
  const rows = db.all<{ task: string }>('SELECT task FROM run_tasks WHERE run = ? ORDER BY rowid', run);
  const tasks: Task[] = rows.map(({ task }) => JSON.parse(task));
  return { train: [], validation: [], test: [], safety: [], ...Object.groupBy(tasks, ({ split }) => split) };
}

/** Deletes the pinned tasks, cached replies and trial scores, which only a resume needs. */
export function deleteResumeData(db: Db, run: number): void {
  db.run('DELETE FROM run_tasks WHERE run = ?', run);
  deleteReplies(db, run);
  deleteRunScores(db, run);
}
