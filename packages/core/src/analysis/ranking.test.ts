import { expect, test } from 'vitest';
import { createSeededRandom } from '../random.ts';
import { countTransitions } from '../testing/index.ts';
import { getDistanceFromZero } from './contrast.ts';
import { rankTransitions } from './ranking.ts';

function rankGroups(...groups) {
  const counter = countTransitions(
    groups.flatMap(([action, score, count]) => Array(count).fill({ steps: [{ action }], score })),
  );
  return rankTransitions(counter).filter(({ source }) => source === 'Start');
}

test('a significant difference outranks a larger one among too few episodes', () => {
  const ranking = rankGroups(['pay', 0, 30], ['pay', 1, 10], ['ask', 1, 20], ['ask', 0, 20], ['rare', 1, 2]);
  expect(ranking.map(({ target, tooFew }) => [target, tooFew])).toEqual([
    ['pay', false],
    ['ask', false],
    ['rare', true],
  ]);
  expect(ranking[0].summary).toBe(
    'Across different tasks, episodes that did this scored 27 points lower (40 that did, 42 that did not).',
  );
});

test('56 of 70 against 48 of 80 gives the Agresti-Caffo interval', () => {
  const first = rankGroups(['a', 1, 56], ['a', 0, 14], ['b', 1, 48], ['b', 0, 32]).find(
    ({ target }) => target === 'a',
  );
  expect(first.difference).toBeCloseTo(0.2);
  expect(first.interval).toEqual([expect.closeTo(0.0525, 4), expect.closeTo(0.3358, 4)]);
});

test('a transition that every episode takes has no difference', () => {
  expect(rankGroups(['a', 1, 10])).toMatchObject([{ difference: null, interval: null, tooFew: true }]);
});

/** Four attempts at each of 40 tasks. Odd tasks are hard, and their attempts usually escalate. */
function rankEscalation(effect, seed) {
  const random = createSeededRandom(seed);
  const episodes = Array.from({ length: 160 }, (_, index) => {
    const isHard = index % 2 === 1;
    const escalates = random() < (isHard ? 0.8 : 0.2);
    const score = Number(random() < (isHard ? 0.1 : 0.6) + (escalates ? effect : 0));
    return { steps: [{ action: escalates ? 'escalate' : 'fix' }], score, repeatedTask: index % 40 };
  });
  return rankTransitions(countTransitions(episodes)).find(({ target }) => target === 'escalate');
}

test('a harmless step of hard tasks is significant in at most 5% of simulations, though its mean is far lower', () => {
  const findings = Array.from({ length: 400 }, (_, seed) => rankEscalation(0, seed));
  expect(findings.filter((finding) => getDistanceFromZero(finding) > 0).length).toBeLessThanOrEqual(20);
  expect(findings.filter(({ mean, meanWithout }) => mean < meanWithout).length).toBeGreaterThan(390);
});

test('a step that helps is found within tasks, though hard tasks take it most', () => {
  const finding = rankEscalation(0.4, 1);
  expect(finding.comparison).toBe('within-task');
  expect(finding.interval[0]).toBeGreaterThan(0);
  expect(finding.summary).toMatch(/^Between attempts at the same task, .* points higher/);
});

test('a step that all attempts at some tasks take, and no attempt at the others, has no difference', () => {
  const episodes = Array.from({ length: 20 }, (_, index) => ({
    steps: [{ action: `tool${index % 2}` }],
    score: index % 2,
    repeatedTask: index % 4,
  }));
  expect(rankTransitions(countTransitions(episodes))[0]).toMatchObject({
    comparison: 'within-task',
    difference: null,
  });
});

test('one repeated task among many single attempts does not hide the comparison across tasks', () => {
  const episodes = Array.from({ length: 22 }, (_, index) => ({
    steps: [{ action: `tool${index % 2}` }],
    score: index % 2,
    repeatedTask: index < 2 ? 'retried' : undefined,
  }));
  expect(rankTransitions(countTransitions(episodes))[0]).toMatchObject({
    comparison: 'across-tasks',
    comparedWith: 10,
    tooFew: false,
  });
});
