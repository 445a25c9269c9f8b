import { historyApi } from '../../../packages/api/src/index.ts';
import { getEdgeKey } from '../../../packages/core/src/index.ts';
import type { Operation } from '../matrix/operation.ts';

const CHANGE = '[aria-label=Changes] li';

export const history: Operation[] = [
  {
    name: 'List the versions',
    dimension: 'versions',
    browser: ({ openPage, expectText }) => openPage('history').then(() => expectText(CHANGE, /Wording/)),
  },
  {
    name: 'Tell who wrote an edge',
    dimension: 'versions',
    http: async ({ callApi, graph, size }) => [
      (await callApi(historyApi.edge, { query: { edge: graph.edges.map(getEdgeKey)[0] } })).revisions.length,
      size,
    ],
  },
];
