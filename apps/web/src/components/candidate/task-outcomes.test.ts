import { expect, test } from 'vitest';
import { computeTaskOutcomes } from './task-outcomes.ts';

const createPair = (task, trial, retained, candidate) => ({
  task,
  trial,
  retained,
  candidate,
  retainedEpisode: 1,
  candidateEpisode: 2,
});

test('losses come first, and a task that was not scored is open rather than lost', () => {
  const outcomes = computeTaskOutcomes([
    createPair('a', 0, 1, null),
    createPair('b', 0, 1, 1),
    createPair('c', 0, 0, 1),
    createPair('d', 0, 1, 0),
  ]);
  expect(outcomes.map(({ task, result, candidate }) => [task, result, candidate])).toEqual([
    ['d', 'lost', 0],
    ['c', 'won', 1],
    ['b', 'tied', 1],
    ['a', 'open', null],
  ]);
});

test('the representative trial has the same result as the task', () => {
  const [outcome] = computeTaskOutcomes([
    createPair('a', 0, 0, 1),
    createPair('a', 1, 1, 0.5),
    createPair('a', 2, 1, 0),
  ]);
  expect(outcome).toMatchObject({ result: 'lost', candidate: 0.5, representativeTrial: { trial: 2 } });
});
