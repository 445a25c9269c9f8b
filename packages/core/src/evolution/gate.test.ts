import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { comparePairs, getEstimate } from './comparison.ts';
import { applyGateRule, createEarlyStopCheck, GATE_RULES } from './gate.ts';
import { formatCandidateReason } from './reason.ts';

const createPairs = (retained, candidate) =>
  retained.map((score, index) => ({
    task: `t${index}`,
    trial: 0,
    retained: score,
    candidate: candidate[index] ?? null,
  }));
const createScores = (count, total = 20) =>
  Array.from({ length: total }, (_, index) => Number(index < count));
const RULES = ['paper', 'strict', 'confident'];
const getVerdicts = (pairs) => RULES.map((rule) => applyGateRule(pairs, rule));

describe('the gate, under the paper, strict and confident rules', () => {
  it.each([
    ['a loss', 10, 9, ['rejected', 'rejected', 'rejected']],
    ['a tie', 10, 10, ['accepted', 'rejected', 'rejected']],
    ['a small gain', 10, 11, ['accepted', 'accepted', 'rejected']],
    ['a clear gain', 10, 18, ['accepted', 'accepted', 'accepted']],
  ])('judges %s', (_, retained, candidate, expected) => {
    expect(getVerdicts(createPairs(createScores(retained), createScores(candidate)))).toEqual(expected);
  });

  it('does not let rounding break a tie, or make a gain of one', () => {
    expect(applyGateRule(createPairs([0.1, 0.2], [0.3, 0]), 'paper')).toBe('accepted');
    expect(applyGateRule(createPairs([0.3, 0], [0.1, 0.2]), 'strict')).toBe('rejected');
  });

  it('never takes a missing score for a zero', () => {
    expect(applyGateRule(createPairs([1, 0], [1, null]), 'paper')).toBe('accepted');
    expect(applyGateRule(createPairs([1, 1], [1, null]), 'paper')).toBe('inconclusive');
    expect(applyGateRule(createPairs([1, 1], [0, null]), 'paper')).toBe('rejected');
  });

  it('is confident only of an interval that no missing score could pull down to zero', () => {
    expect(applyGateRule(createPairs(createScores(0), [1]), 'confident')).toBe('inconclusive');
  });

  it('stops once at most a tie is possible, if the rule rejects ties', () => {
    expect(RULES.map((rule) => createEarlyStopCheck([1, 0], rule)(0))).toEqual([false, true, true]);
  });

  it('reaches the same verdict when it stops early', () => {
    const score = fc.constantFrom(0, 0.1, 0.3, 0.5, 1, 1);
    const tasks = fc.array(fc.tuple(score, fc.option(score)), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(tasks, fc.constantFrom(...GATE_RULES), (scores, rule) => {
        const [retained, candidate] = [0, 1].map((side) => scores.map((pair) => pair[side]));
        const stop = candidate.findIndex(createEarlyStopCheck(retained, rule));
        const seen = stop < 0 ? candidate : candidate.slice(0, stop + 1);
        expect(applyGateRule(createPairs(retained, seen), rule)).toBe(
          applyGateRule(createPairs(retained, candidate), rule),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('a comparison', () => {
  it('counts tasks, not trials', () => {
    const pairs = createPairs([1, 0, 0, 0, 1, 1], [0, 1, 1, 0, 0, null]).map((pair, index) => ({
      ...pair,
      task: `t${index >> 1}`,
    }));
    expect(comparePairs(pairs)).toMatchObject({ won: 1, lost: 0, tied: 1, open: 1 });
  });

  it('counts scores that differ only by rounding as tied', () => {
    expect(comparePairs(createPairs([0.3, 0.1 + 0.2], [0.1 + 0.2, 0.3]))).toMatchObject({
      won: 0,
      lost: 0,
      tied: 2,
    });
  });

  it('has an interval wide enough for any value of a missing score', () => {
    const getIntervalWithLastScore = (last) =>
      comparePairs(createPairs(createScores(10), [...createScores(10, 19), last])).interval;
    expect(getIntervalWithLastScore(null)).toEqual([
      getIntervalWithLastScore(0)[0],
      getIntervalWithLastScore(1)[1],
    ]);
  });

  it('shows a score cut short as a bound', () => {
    expect(getEstimate(comparePairs(createPairs([1, 1], [0])))).toEqual({
      score: 0.5,
      difference: -0.5,
      bound: 'at most',
    });
    expect(getEstimate(comparePairs(createPairs([0, 0], [1])))).toEqual({
      score: 0.5,
      difference: 0.5,
      bound: 'at least',
    });
  });

  it.each([
    [createScores(16), 'Accepted on a tie at 80%; 20 tasks cannot tell these graphs apart.'],
    [createScores(4), 'Rejected with 20% against 80%; a clear difference on 20 tasks.'],
    [createScores(0, 5), 'Rejected with at most 75% against 80%; the other 15 tasks could not change that.'],
    [
      createScores(15, 15),
      'Inconclusive: 5 of 20 tasks could not be scored, which leaves it between 75% and 100% against 80%.',
    ],
  ])('is put in one sentence', (candidate, sentence) => {
    const pairs = createPairs(createScores(16), candidate);
    const verdict = applyGateRule(pairs, 'paper');
    expect(
      formatCandidateReason({ code: 'gate', verdict, rule: 'paper', comparison: comparePairs(pairs) }),
    ).toBe(sentence);
  });
});
