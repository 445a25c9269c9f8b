import { expect, test } from 'vitest';
import { createSeededRandom } from '../random.ts';
import { assignArm } from './arms.ts';
import { compareArms } from './compare-arms.ts';

const split = { version: 2, control: 1, percent: 10, holdout: 5 };
const users = Array.from({ length: 20_000 }, (_, index) => `user-${index}`);
const listUsers = (split, arm) => users.filter((user) => assignArm(split, user) === arm);

test('users are split by the percentages, and raising one moves no user out of its arm', () => {
  expect(listUsers(split, 'canary').length / users.length).toBeCloseTo(0.1, 2);
  expect(listUsers(split, 'holdout').length / users.length).toBeCloseTo(0.05, 2);
  const raised = { ...split, percent: 50 };
  expect(listUsers(split, 'canary').every((user) => assignArm(raised, user) === 'canary')).toBe(true);
  expect(listUsers(raised, 'holdout')).toEqual(listUsers(split, 'holdout'));
});

/**
 * The share of 400 seeded rollouts that show a winner at any of 100 looks. `arms` has each arm's new units per look
 * and its success rate. A unit's score is the mean of `episodesPerUnit` episodes, which its own bias correlates.
 */
function simulateWinnerRate(arms, episodesPerUnit = 1) {
  let winnerCount = 0;
  for (let seed = 0; seed < 400; seed++) {
    const random = createSeededRandom(seed);
    const states = Object.keys(arms).map((arm) => ({
      arm,
      sums: { scored: 0, scoreSum: 0, squareSum: 0, scoredShare: 1 },
    }));
    for (let analysisIndex = 0; analysisIndex < 100; analysisIndex++) {
      for (const { arm, sums } of states) {
        const [unitCount, rate] = arms[arm];
        for (let unit = 0; unit < unitCount; unit++) {
          const bias = episodesPerUnit > 1 ? 0.8 * (random() - 0.5) : 0;
          let score = 0;
          for (let episode = 0; episode < episodesPerUnit; episode++)
            score += Number(random() < rate + bias) / episodesPerUnit;
          sums.scored++;
          sums.scoreSum += score;
          sums.squareSum += score ** 2;
        }
      }
      if (compareArms(states).some(({ winner }) => winner !== null)) {
        winnerCount++;
        break;
      }
    }
  }
  return winnerCount / 400;
}

test.each([
  ['an even split', { canary: [20, 0.5], live: [20, 0.5] }],
  ['a 5% canary with rare failures', { canary: [2, 0.95], live: [38, 0.95] }],
  ['a canary and a holdout', { canary: [5, 0.3], live: [30, 0.3], holdout: [5, 0.3] }],
  ['five correlated episodes per user', { canary: [5, 0.5], live: [5, 0.5] }, 5],
])(
  'with %s, equal arms show a false winner in at most one rollout in twenty',
  (_, arms, episodesPerUnit = 1) => {
    const rate = simulateWinnerRate(arms, episodesPerUnit);
    expect(rate).toBeLessThanOrEqual(0.05);
  },
);

test('a difference of 10 points is nearly always found with 2,000 units in each arm', () => {
  expect(simulateWinnerRate({ canary: [20, 0.6], live: [20, 0.5] })).toBeGreaterThan(0.95);
});

test('unequal shares of scored episodes widen the interval, and equal shares do not', () => {
  const createArm = (arm, score, scoredShare) => ({
    arm,
    sums: { scored: 2000, scoreSum: 2000 * score, squareSum: 2000 * score, scoredShare },
  });
  const findWinner = (canaryShare, liveShare) =>
    compareArms([createArm('canary', 0.8, canaryShare), createArm('live', 0.6, liveShare)])[0].winner;
  expect([findWinner(1, 1), findWinner(0.1, 0.1), findWinner(0.97, 1)]).toEqual(Array(3).fill('canary'));
  expect([findWinner(0.75, 1), findWinner(1, 0.5)]).toEqual([null, null]);
});
