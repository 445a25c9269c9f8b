import type { Evidence } from '@procgraph/api';
import { comparePairs } from '@procgraph/core';

/** One task under the retained graph and under a candidate, averaged over its trials. */
export interface TaskOutcome {
  task: string;
  retained: number;
  candidate: number | null;
  result: 'won' | 'lost' | 'tied' | 'open';
  /** The trial with the largest score difference in the direction of `result`. */
  representativeTrial: Evidence;
}

const RESULT_ORDER = ['lost', 'won', 'tied', 'open'] as const;

/** Losses first, then wins. */
export function computeTaskOutcomes(pairs: readonly Evidence[]): TaskOutcome[] {
  const outcomes = [...Map.groupBy(pairs, ({ task }) => task)].map(([task, trials]): TaskOutcome => {
    const comparison = comparePairs(trials);
    const result = RESULT_ORDER.find((each) => comparison[each] > 0) ?? 'open';
    const getMargin = ({ retained, candidate }: Evidence): number =>
      ((candidate ?? retained) - retained) * (result === 'lost' ? -1 : 1);
    const representativeTrial = trials.reduce((best, trial) =>
      getMargin(trial) > getMargin(best) ? trial : best,
    );
    return {
      task,
      retained: comparison.retained,
      candidate: result === 'open' ? null : comparison.low,
      result,
      representativeTrial,
    };
  });
  return outcomes.sort((a, b) => RESULT_ORDER.indexOf(a.result) - RESULT_ORDER.indexOf(b.result));
}

export function hasFlipped({ result }: TaskOutcome): boolean {
  return result === 'won' || result === 'lost';
}
