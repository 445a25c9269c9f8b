import type { SplitCounts } from '@procgraph/api';
import { type Split, type Task, UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';

export function putTask(db: Db, project: string, task: Task, inputHash: string): void {
  db.run(
    `INSERT INTO tasks VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET split = excluded.split, inputHash = excluded.inputHash, task = excluded.task`,
    project,
    task.id,
    task.split,
    inputHash,
    JSON.stringify(task),
  );
}

export function countTasks(db: Db, project: string): SplitCounts {
  const counts = { train: 0, validation: 0, test: 0, safety: 0 };
  const sql = 'SELECT split, count(*) AS count FROM tasks WHERE project = ? GROUP BY split';
  for (const { split, count } of db.all<{ split: Split; count: number }>(sql, project)) counts[split] = count;
  return counts;
}

export function listSplitTasks(db: Db, project: string, split: Split): Task[] {
  const sql = 'SELECT task FROM tasks WHERE project = ? AND split = ? ORDER BY rowid';
  return db.all<{ task: string }>(sql, project, split).map(({ task }) => JSON.parse(task));
}

/** Each task as JSON, in the order of import. */
export function listSerializedTasks(db: Db, project: string): { split: Split; task: string }[] {
  return db.all('SELECT split, task FROM tasks WHERE project = ? ORDER BY rowid', project);
}

export function findTask(db: Db, project: string, id: string): Task | undefined {
  const row = db.get<{ task: string }>('SELECT task FROM tasks WHERE project = ? AND id = ?', project, id);
  return row && JSON.parse(row.task);
}

export function getTask(db: Db, project: string, id: string): Task {
  const task = findTask(db, project, id);
  if (!task) throw new UserError('not-found', `The project "${project}" has no task "${id}".`);
  return task;
}

/** Returns whether the task was in another split. */
export function setSplit(db: Db, project: string, id: string, split: Split): boolean {
  const sql = `UPDATE tasks SET split = @split, task = json_set(task, '$.split', @split)
               WHERE project = @project AND id = @id AND split <> @split`;
  return db.run(sql, { project, id, split }).changes > 0;
}

/** Returns whether there was such a task. */
export function deleteTask(db: Db, project: string, id: string): boolean {
  return db.run('DELETE FROM tasks WHERE project = ? AND id = ?', project, id).changes > 0;
}

export interface TaskKeys {
  id: string;
  inputHash: string;
  groupKey: string | null;
  split: Split;
}

/** Sorted by `inputHash`, which does not depend on the order of import. */
export function listTaskKeys(db: Db, project: string): TaskKeys[] {
  return db.all(
    'SELECT id, inputHash, groupKey, split FROM tasks WHERE project = ? ORDER BY inputHash',
    project,
  );
}

export function findSplitByInput(db: Db, project: string, inputHash: string): Split | undefined {
  const sql = 'SELECT split FROM tasks WHERE project = ? AND inputHash = ?';
  return db.get<{ split: Split }>(sql, project, inputHash)?.split;
}

/** Tasks in the order of import. `text` is empty unless `includeText` is true. */
export function listSearchTexts(
  db: Db,
  project: string,
  split: Split | null,
  includeText: boolean,
): { id: string; text: string }[] {
  const text = includeText ? "concat_ws(' ', id, task ->> 'input', task ->> 'expected')" : "''";
  return db.all(
    `SELECT id, ${text} AS text FROM tasks
     WHERE project = @project AND (@split IS NULL OR split = @split) ORDER BY rowid`,
    { project, split },
  );
}

/** For each `column` value of the tasks `ids` that is in several splits, its tasks as `"a" (train) and "b" (test)`. */
export function listOverlaps(
  db: Db,
  project: string,
  ids: readonly string[],
  column: 'inputHash' | 'groupKey',
): string[] {
  // Most projects have no groups, and the query below parses each changed task to get its group.
  if (!db.get(`SELECT 1 FROM tasks WHERE project = ? AND ${column} IS NOT NULL`, project)) return [];
  const groups = db.all<{ tasks: string }>(
    `SELECT group_concat('"' || id || '" (' || split || ')', ' and ' ORDER BY rowid) AS tasks FROM tasks
     WHERE project = @project AND ${column} IS NOT NULL AND ${column} IN (
       SELECT ${column} FROM json_each(@ids) AS changed CROSS JOIN tasks ON project = @project AND tasks.id = changed.value)
     GROUP BY ${column} HAVING min(split) <> max(split) ORDER BY min(rowid)`,
    { project, ids: JSON.stringify(ids) },
  );
  return groups.map(({ tasks }) => tasks);
}
