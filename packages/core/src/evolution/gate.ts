import { z } from 'zod';
import { computeDifferenceInterval } from '../stats/summary.ts';
import { comparePairs, computeTaskDifferences, type Pair, TOLERANCE } from './comparison.ts';

export const GATE_RULES = ['confirmed', 'paper', 'strict', 'confident'] as const;
export const gateRuleSchema = z.enum(GATE_RULES);
export type GateRule = z.infer<typeof gateRuleSchema>;
export type GateVerdict = 'accepted' | 'rejected' | 'inconclusive';

/** Accepts if the candidate passes with every missing score as 0, and rejects if it fails with each as 1. */
export function applyGateRule(pairs: readonly Pair[], rule: GateRule): GateVerdict {
  const { retained, low, high } = comparePairs(pairs);
  const isPassing = (score: number, missing: number): boolean =>
    isPassingDifference(score - retained, rule) &&
    (rule !== 'confident' || computeDifferenceInterval(computeTaskDifferences(pairs, missing))[0] > 0);
  if (isPassing(low, 0)) return 'accepted';
  return isPassing(high, 1) ? 'inconclusive' : 'rejected';
}

/**
 * Returns a function that takes the candidate's scores in order, and is true once scores of 1 on all the rest
 * could not pass.
 */
export function createEarlyStopCheck(
  retained: readonly number[],
  rule: GateRule,
): (score: number | null) => boolean {
  let maxDifferenceSum = retained.reduce((total, score) => total + 1 - score, 0);
  return (score) => {
    maxDifferenceSum -= 1 - (score ?? 1);
    return !isPassingDifference(maxDifferenceSum / retained.length, rule);
  };
}

function isPassingDifference(difference: number, rule: GateRule): boolean {
  return rule === 'confirmed' || rule === 'paper' ? difference >= -TOLERANCE : difference > TOLERANCE;
}
