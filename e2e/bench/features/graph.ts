import { versionsApi } from '../../../packages/api/src/index.ts';
import { getActionName, rewordGraph } from '../inputs/graphs.ts';
import type { Operation } from '../matrix/operation.ts';

export const graph: Operation[] = [
  {
    name: 'Open the draft',
    dimension: 'nodes',
    browser: ({ openPage, expectText }) => openPage('graph').then(() => expectText('[data-node]')),
  },
  {
    name: 'Save a version',
    dimension: 'nodes',
    http: async ({ callApi, graph, iteration }) => [
      await callApi(versionsApi.save, {
        body: { graph: rewordGraph(graph, `Wording ${iteration}`), parent: iteration + 2 },
      }),
      { number: iteration + 3 },
    ],
  },
  {
    name: 'Check',
    dimension: 'nodes',
    targetMs: 150,
    cli: async ({ runCli, size }) => [
      await runCli('check', 'graph.json', '--policy', 'policy.json'),
      { ok: true, nodes: size },
    ],
  },
  {
    name: 'Guide',
    dimension: 'nodes',
    targetMs: 150,
    cli: async ({ runCli }) => [
      await runCli('guide', 'graph.json', '--after', getActionName(5)),
      { node: getActionName(5) },
    ],
  },
];
