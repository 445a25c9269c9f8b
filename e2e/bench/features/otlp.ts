import { trajectoriesApi } from '../../../packages/api/src/index.ts';
import { getActionName } from '../inputs/graphs.ts';
import { createAgentTrace, exportSpans } from '../inputs/untyped.ts';
import type { Operation } from '../matrix/operation.ts';

export const otlp: Operation[] = [
  {
    name: 'Receive one trace, a span a batch',
    dimension: 'steps',
    async http({ callApi, url, startTimer, size, iteration }) {
      const tools = Array.from({ length: size }, (_, index) => getActionName(1 + (index % 9)));
      const spans = createAgentTrace(`Trace${iteration}`, tools);
      startTimer();
      for (const span of spans) await exportSpans(url, 'p', [span]);
      const { episodes } = await callApi(trajectoriesApi.list, { query: { search: `Trace${iteration}` } });
      return [episodes, [{ toolCalls: size }]];
    },
  },
];
