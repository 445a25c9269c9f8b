import { chosenColumnsSchema, MAX_TASK_FILE_BYTES, tasksApi } from '@procgraph/api';
import { parseOrThrow, tryParseJson } from '@procgraph/core';
import {
  countTasks,
  deleteTasks,
  getTask,
  importTaskFile,
  listTasks,
  moveTasks,
  previewTaskFile,
  resolveTaskSelection,
  resplitTasks,
  saveTask,
} from '../../features/tasks/index.ts';
import { streamBody } from '../../platform/http/body.ts';
import { defineRoutes, sendDownload } from '../route.ts';

export const taskRoutes = defineRoutes(tasksApi, {
  counts: ({ db, project }) => countTasks(db, project),
  list: ({ db, project, query }) => listTasks(db, project, query),
  get: ({ db, project, query }) => getTask(db, project, query.id),
  save: ({ workspace, project, body }) => saveTask(workspace, project, body.task, body.previous),
  preview: ({ query, context }) =>
    previewTaskFile(streamBody(context.env.incoming, MAX_TASK_FILE_BYTES), query.name),
  import: ({ workspace, project, query, context }) =>
    importTaskFile(workspace, project, streamBody(context.env.incoming, MAX_TASK_FILE_BYTES), {
      ...query,
      columns: parseOrThrow(chosenColumnsSchema, tryParseJson(query.columns ?? '{}'), 'columns'),
    }),
  move: ({ workspace, project, body }) => ({
    changed: moveTasks(workspace, project, body.tasks, body.split),
  }),
  resplit: ({ workspace, project, body }) => ({
    changed: resplitTasks(workspace, project, body.shares, body.seed),
  }),
  delete: ({ workspace, project, body }) => ({ changed: deleteTasks(workspace, project, body.tasks) }),
  export({ db, project, query: filter, context }) {
    const tasks = resolveTaskSelection(db, project, { filter }).map((id) => getTask(db, project, id));
    const lines = tasks.map((task) => `${JSON.stringify(task)}\n`).join('');
    return sendDownload(
      context,
      `${project}-${filter.split ?? 'tasks'}.jsonl`,
      tasksApi.export.produces,
      lines,
    );
  },
});
