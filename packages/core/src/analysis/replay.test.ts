import { expect, test } from 'vitest';
import { formatEdgeName } from '../graph/graph.ts';
import { policySchema } from '../graph/policy.ts';
import { buildActionSteps, buildChainGraph } from '../testing/index.ts';
import { replayEpisode } from './replay.ts';

const graph = buildChainGraph('Start find approve pay End');
graph.nodes[3].matches = ['charge'];
const policy = policySchema.parse({ checkpoints: [{ before: 'pay', require: 'approve' }] });
const [approve, pay] = buildActionSteps('approve', 'pay');
const skipsCheckpoint = (steps, targetGraph = graph) =>
  replayEpisode(targetGraph, steps, policy).at(-1).flags.includes('skipped-checkpoint');

test('each step says where it left the agent, why, and whether it followed the graph', () => {
  const replay = replayEpisode(
    graph,
    buildActionSteps('FIND', 'respond', 'charge', 'think', 'respond', 'find'),
  );
  expect(replay.map(({ followed }) => followed)).toEqual([true, null, false, false, null, null]);
  expect(replay[0].edges.map(formatEdgeName)).toEqual(['Start → find']);
  expect(replay.map(({ flags }) => flags)).toEqual([[], [], [], ['miss'], [], []]);
  expect(replay.map(({ after }) => after.explanation)).toEqual(
    [
      'letter case',
      'leaves the agent at "find"',
      '"pay" lists "charge"',
      'No node is named "think"',
      'already off',
      'same name',
    ].map((words) => expect.stringContaining(words)),
  );
});

test('a checkpoint is skipped unless its required step succeeded in an earlier decision', () => {
  expect(skipsCheckpoint([approve, pay])).toBe(false);
  expect(skipsCheckpoint(buildActionSteps('find', 'charge'))).toBe(true);
  expect(skipsCheckpoint([{ ...approve, error: 'denied' }, pay])).toBe(true);
  expect(skipsCheckpoint([approve, { ...pay, parallel: true }])).toBe(true);
});

test('a required step that is no action is passed by following the graph through it', () => {
  const reasoningGraph = { ...graph, nodes: graph.nodes.with(2, { ...graph.nodes[2], type: 'REASONING' }) };
  expect(skipsCheckpoint(buildActionSteps('find', 'pay'), reasoningGraph)).toBe(false);
  expect(skipsCheckpoint([pay], reasoningGraph)).toBe(true);
});

test('a call is a repeat only if it directly follows the same call or returns the same result', () => {
  const createFindStep = (observation, input = '{}') => ({ action: 'find', input, observation, error: null });
  const steps = [
    createFindStep('1'),
    createFindStep('2'),
    approve,
    createFindStep('3'),
    pay,
    createFindStep('3'),
    createFindStep('3', '{"page":2}'),
  ];
  expect(replayEpisode(graph, steps).map(({ repeats }) => repeats)).toEqual([
    null,
    0,
    null,
    null,
    null,
    3,
    null,
  ]);
});

test('a failed parallel call is flagged, and was decided where its sibling was', () => {
  const [, second] = replayEpisode(graph, [approve, { ...pay, parallel: true, error: 'declined' }]);
  expect(second).toMatchObject({ before: { node: 'Start' }, after: { node: 'pay' }, flags: ['error'] });
});
