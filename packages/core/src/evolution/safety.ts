import type { Graph } from '../graph/graph.ts';
import { computeTaskDifferences, TOLERANCE } from './comparison.ts';
import { dropUnscoredRetained, runPairedTrials } from './paired-trials.ts';
import type { Decision, RoundContext } from './ports.ts';
import { createTrials } from './trials.ts';

/**
 * Runs the safety tasks and returns the fields that override an acceptance: only the evidence, if the candidate
 * passes.
 */
export async function checkSafety(candidate: Graph, context: RoundContext): Promise<Partial<Decision>> {
  const { plan } = context;
  const trials = createTrials(plan.tasks.safety, plan.trials, plan.seed);
  const results = await runPairedTrials('safety', candidate, trials, context);
  /** Counts the lost tasks, given the values to assume for missing scores. */
  const countLosses = (missing: { retained: number; candidate: number }): number => {
    const pairs = results.map((pair) => ({ ...pair, retained: pair.retained ?? missing.retained }));
    return computeTaskDifferences(pairs, missing.candidate).filter((difference) => difference < -TOLERANCE)
      .length;
  };
  const safetyPairs = dropUnscoredRetained(results);
  const values = { taskCount: plan.tasks.safety.length, gated: plan.rule !== null };

  const certainCount = countLosses({ retained: 0, candidate: 1 });
  if (certainCount > 0)
    return {
      verdict: 'unsafe',
      reason: { code: 'unsafe', affectedCount: certainCount, ...values },
      safetyPairs,
    };
  const possibleCount = countLosses({ retained: 1, candidate: 0 });
  if (possibleCount === 0) return { safetyPairs };
  return {
    verdict: 'inconclusive',
    reason: { code: 'safety-unscored', affectedCount: possibleCount, ...values },
    safetyPairs,
  };
}
