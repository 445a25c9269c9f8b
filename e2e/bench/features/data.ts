import { dataApi, trajectoriesApi } from '../../../packages/api/src/index.ts';
import type { Operation } from '../matrix/operation.ts';

export const data: Operation[] = [
  {
    name: 'Back up',
    dimension: 'episodes',
    cli: async ({ runCli }) => [await runCli('backup'), { projects: ['p'] }],
  },
  {
    name: 'Restore',
    dimension: 'episodes',
    async cli({ runCli, startTimer }) {
      const { file } = await runCli<{ file: string }>('backup');
      startTimer();
      return [await runCli('restore', file, '--yes'), { projects: ['p'] }];
    },
  },
  {
    name: 'Export a project',
    dimension: 'episodes',
    http: async ({ sendRequest }) => [
      await (await (await sendRequest(dataApi.exportProject)).blob()).slice(0, 6).text(),
      'SQLite',
    ],
  },
  {
    name: 'Import a project',
    dimension: 'episodes',
    async http({ callApi, sendRequest, startTimer, stopTimer, size, iteration }) {
      const body = await (await sendRequest(dataApi.exportProject)).blob();
      startTimer();
      await sendRequest(dataApi.importProject, { query: { as: `new${iteration}` } }, { body });
      stopTimer();
      return [await callApi(trajectoriesApi.list, { project: `new${iteration}` }), { total: size }];
    },
  },
];
