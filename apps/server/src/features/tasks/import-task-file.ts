import { isDeepStrictEqual } from 'node:util';
import type { TaskImport, TaskPreview } from '@procgraph/api';
import { formatCount, TASK_FIELDS, UserError } from '@procgraph/core';
import { decodeText } from '@procgraph/formats/decode-text';
import { previewTasks, readTasks, type TaskColumns } from '@procgraph/formats/tasks';
import type { Workspace } from '../../platform/workspace.ts';
import { getProject } from '../projects/index.ts';
import { type ImportOptions, importTasks } from './add-tasks.ts';
import { formatTruncatedList } from './change-tasks.ts';
import { TaskStaging } from './queries/staging.ts';

/** The import keeps each task's id in memory. */
const MAX_TASK_COUNT = 1_000_000;

export interface TaskFileOptions extends ImportOptions {
  name: string;
  /** Overrides the default column of these fields. */
  columns?: Partial<TaskColumns>;
}

export function previewTaskFile(bytes: AsyncIterable<Uint8Array>, fileName: string): Promise<TaskPreview> {
  return previewTasks(decodeText(bytes, fileName), fileName);
}

/**
 * Imports a file whole or not at all. Its tasks are staged in a temporary database first, so that they are not held
 * in memory and the write lock is not held while the file arrives.
 */
export async function importTaskFile(
  workspace: Workspace,
  project: string,
  bytes: AsyncIterable<Uint8Array>,
  options: TaskFileOptions,
): Promise<TaskImport> {
  getProject(workspace.db, project);
  using staging = new TaskStaging();
  const columns = await stageTasks(staging, bytes, options);
  return { ...importTasks(workspace, project, staging.readTasks(), options), columns };
}

/** Returns the first column that each field was read from. An exact duplicate of a task is dropped. */
async function stageTasks(
  staging: TaskStaging,
  bytes: AsyncIterable<Uint8Array>,
  { name: fileName, columns: chosen }: TaskFileOptions,
): Promise<TaskColumns> {
  const conflicts: string[] = [];
  const usedColumns = { id: '', input: '', expected: '', split: '', group: '' };
  let taskCount = 0;
  for await (const { task, location, columns } of readTasks(decodeText(bytes, fileName), fileName, chosen)) {
    for (const field of TASK_FIELDS) usedColumns[field] ||= columns[field];
    if (++taskCount > MAX_TASK_COUNT) {
      throw new UserError(
        'too-large',
        `${fileName} is over the limit of ${formatCount(MAX_TASK_COUNT, 'task')}.`,
      );
    }
    const first = staging.addTask(task, location);
    if (first && !isDeepStrictEqual(first.task, JSON.parse(JSON.stringify(task)))) {
      conflicts.push(`"${task.id}" (${first.location} and ${location})`);
    }
  }
  if (conflicts.length === 0) return usedColumns;
  const cause = 'Different tasks share an id, or have no id and share an input';
  throw new UserError('invalid', `${fileName}: ${cause}: ${formatTruncatedList(conflicts)}.`);
}
