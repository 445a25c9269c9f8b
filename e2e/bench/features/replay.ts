import { episodesApi } from '../../../packages/api/src/index.ts';
import type { Operation } from '../matrix/operation.ts';

const LOCATED = '[data-node][data-emphasis=located]';

export const replay: Operation[] = [
  {
    name: 'Open an episode',
    dimension: 'steps',
    browser: ({ openPage, expectText }) => openPage('trajectories/1').then(() => expectText(LOCATED)),
    http: async ({ callApi, size }) => [(await callApi(episodesApi.get, { episode: 1 })).steps.length, size],
  },
];
