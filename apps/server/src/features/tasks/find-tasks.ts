import type { TaskFilter, TaskSelection, TaskSummary } from '@procgraph/api';
import { createWordMatcher, toText, truncateText } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import { getProject } from '../projects/index.ts';
import { getTask, listSearchTexts } from './queries/tasks.ts';

const SUMMARY_CHARACTERS = 400;

export function listTasks(
  db: Db,
  project: string,
  { offset, limit, ...filter }: TaskFilter & { offset: number; limit: number },
): { total: number; tasks: TaskSummary[] } {
  const ids = resolveTaskSelection(db, project, { filter });
  const truncateValue = (value: unknown): string => truncateText(toText(value), SUMMARY_CHARACTERS);
  const tasks = ids.slice(offset, offset + limit).map((id) => {
    const { split, input, expected } = getTask(db, project, id);
    return { id, split, input: truncateValue(input), expected: truncateValue(expected) };
  });
  return { total: ids.length, tasks };
}

export function resolveTaskSelection(db: Db, project: string, selection: TaskSelection): string[] {
  getProject(db, project);
  if ('ids' in selection) return selection.ids;
  const { split = null, search = '' } = selection.filter;
  const matches = createWordMatcher(search);
  // Matched here and not in SQL, whose lower() knows only ASCII.
  const rows = listSearchTexts(db, project, split, search !== '');
  return rows.filter((row) => matches(row.text)).map(({ id }) => id);
}
