import { openAsBlob } from 'node:fs';
import { trajectoriesApi } from '../../../packages/api/src/index.ts';
import { getEdgeKey } from '../../../packages/core/src/index.ts';
import type { Assertion, Operation, Tools } from '../matrix/operation.ts';
import { formatNumber } from '../support/report.ts';

const LISTED = 'a[href*="/trajectories/"]';

/** Some episodes pass the filter, and some do not. */
async function assertFilters({ callApi, size }: Tools['http'], query: object): Promise<Assertion> {
  const { total } = await callApi(trajectoriesApi.list, { query });
  return [total > 0 && total < size, true];
}

export const LOOKUPS: Operation[] = [
  {
    name: 'List',
    dimension: 'episodes',
    browser: ({ openPage, expectText }) =>
      openPage('trajectories').then(() => expectText(LISTED, /Handle request/)),
    http: async ({ callApi, size }) => [await callApi(trajectoriesApi.list, {}), { total: size }],
  },
  {
    name: 'Filter by score',
    dimension: 'episodes',
    http: (context) => assertFilters(context, { maxScore: 0.5 }),
  },
  {
    name: 'Filter by edge',
    dimension: 'episodes',
    http: (context) => assertFilters(context, { edge: context.graph.edges.map(getEdgeKey)[3] }),
  },
  {
    name: 'Search, found in all',
    dimension: 'episodes',
    http: async ({ callApi, size }) => [
      await callApi(trajectoriesApi.list, { query: { search: 'handle' } }),
      { total: size },
    ],
  },
];

export const OVERLAY: Operation = {
  name: 'Lay on the graph',
  dimension: 'episodes',
  http: async ({ callApi, size }) => [await callApi(trajectoriesApi.overlay, {}), { episodes: size }],
};

export const SEEDING: Operation = {
  name: 'Seed a graph',
  dimension: 'episodes',
  http: async ({ callApi, size }) => [await callApi(trajectoriesApi.seed, {}), { episodes: size }],
};

export const trajectories: Operation[] = [
  {
    name: 'Import',
    dimension: 'episodes',
    async browser({ page, openPage, expectText, startTimer, createEmptyProject, getFilePath, size }) {
      await openPage(`/p/${await createEmptyProject()}/trajectories`);
      await expectText('main', /No episodes yet/);
      startTimer();
      await page.getByLabel(/^Drop /).setInputFiles(getFilePath('episodes.jsonl'));
      return expectText('[role=dialog]', new RegExp(`Imported ${formatNumber(size)} `));
    },
    async cli({ runCli, startTimer, createEmptyProject, size }) {
      const project = await createEmptyProject();
      startTimer();
      return [await runCli('import', project, 'episodes.jsonl'), { added: size }];
    },
    async http({ sendRequest, startTimer, createEmptyProject, getFilePath, size }) {
      const [project, body] = [await createEmptyProject(), new FormData()];
      body.append('file', await openAsBlob(getFilePath('episodes.jsonl')), 'episodes.jsonl');
      startTimer();
      return [
        await (await sendRequest(trajectoriesApi.import, { project }, { body })).json(),
        { added: size },
      ];
    },
  },
  ...LOOKUPS,
  OVERLAY,
  {
    name: 'Lay on the graph',
    dimension: 'nodes',
    browser: ({ openPage, expectText }) =>
      openPage('trajectories').then(() => expectText('[data-canvas]:has([data-ghost])')),
  },
  SEEDING,
];
