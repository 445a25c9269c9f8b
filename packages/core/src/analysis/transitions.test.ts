import { expect, test } from 'vitest';
import { formatEdgeName } from '../graph/graph.ts';
import { buildActionSteps, countTransitions } from '../testing/index.ts';

const listTransitions = (steps, unfinished) =>
  countTransitions([{ steps, score: null, unfinished }])
    .listTransitions()
    .map(formatEdgeName);

test('an episode has each transition once, from Start to End, with replies skipped', () => {
  expect(listTransitions(buildActionSteps('a', 'respond', 'a', 'a', 'respond'))).toEqual([
    'Start → a',
    'a → a',
    'a → End',
  ]);
  expect(listTransitions([])).toEqual(['Start → End']);
});

test('an episode counts once however often it repeats a transition, and no score is not a zero', () => {
  const counter = countTransitions([
    { steps: buildActionSteps('a', 'a', 'a'), score: 0.5 },
    { steps: buildActionSteps('a', 'a'), score: null },
  ]);
  expect(counter.listTransitions()[1]).toMatchObject({
    source: 'a',
    target: 'a',
    episodes: 2,
    traversals: 3,
    scored: 1,
    scoreSum: 0.5,
  });
});

test('a running episode has not reached End', () => {
  expect(listTransitions(buildActionSteps('a'), true)).toEqual(['Start → a']);
});
