import { candidatesApi } from '../../../packages/api/src/index.ts';
import type { Operation } from '../matrix/operation.ts';

export const review: Operation[] = [
  {
    name: 'Open a candidate',
    dimension: 'nodes',
    browser: ({ openPage, expectText }) =>
      openPage('review/1').then(() => expectText('[data-side=after]:has([data-change])')),
  },
  {
    name: 'Propose by statistics',
    dimension: 'episodes',
    async http({ callApi, size }) {
      const { training } = await callApi(candidatesApi.propose, {
        body: { refiner: 'statistical', episodes: size / 10 },
      });
      return [training.length, size / 10];
    },
  },
];
