import { openAsBlob } from 'node:fs';
import { tasksApi } from '../../../packages/api/src/index.ts';
import type { Operation } from '../matrix/operation.ts';

export const tasks: Operation[] = [
  {
    name: 'Import',
    dimension: 'tasks',
    async http({ sendRequest, startTimer, createEmptyProject, getFilePath, size }) {
      const [project, body] = [await createEmptyProject(), await openAsBlob(getFilePath('tasks.jsonl'))];
      startTimer();
      return [
        await (
          await sendRequest(tasksApi.import, { project, query: { name: 'tasks.jsonl' } }, { body })
        ).json(),
        { added: size },
      ];
    },
  },
  {
    name: 'Search',
    dimension: 'tasks',
    http: async ({ callApi, size }) => [
      await callApi(tasksApi.list, { query: { search: 'refund' } }),
      { total: size / 10 },
    ],
  },
];
