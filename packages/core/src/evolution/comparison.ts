import { z } from 'zod';
import { computeDifferenceInterval, mean } from '../stats/summary.ts';

/** Differences below this are floating-point error and count as ties. */
export const TOLERANCE = 1e-9;

/** One trial under both graphs. `candidate` is null if it was not scored, or not run. */
export const pairSchema = z.object({
  task: z.string(),
  trial: z.int(),
  retained: z.number(),
  candidate: z.number().nullable(),
  /** Not run, because validation had stopped early. */
  skipped: z.literal(true).optional(),
});

export const comparisonSchema = z.object({
  retained: z.number(),
  /** The candidate's mean with every missing score as 0, and as 1. They are equal when none is missing. */
  low: z.number(),
  high: z.number(),
  /** 95% interval of the paired difference, over tasks, wide enough for any values of the missing scores. */
  interval: z.tuple([z.number(), z.number()]),
  won: z.int(),
  lost: z.int(),
  tied: z.int(),
  /** Tasks with an episode that could not be scored. */
  open: z.int(),
  /** Tasks that were not run to the end, because validation had stopped early. */
  skipped: z.int(),
});

export type Pair = z.infer<typeof pairSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;

export function comparePairs(pairs: readonly Pair[]): Comparison {
  const computeCandidateMean = (missing: number): number =>
    mean(pairs.map((pair) => pair.candidate ?? missing)) ?? 0;
  const [worst, best] = [computeTaskDifferences(pairs, 0), computeTaskDifferences(pairs, 1)];
  const known = worst.filter((difference, task) => difference === best[task]);
  const won = known.filter((difference) => difference > TOLERANCE).length;
  const lost = known.filter((difference) => difference < -TOLERANCE).length;
  const skipped = new Set(pairs.filter((pair) => pair.skipped).map((pair) => pair.task)).size;
  return {
    retained: mean(pairs.map((pair) => pair.retained)) ?? 0,
    low: computeCandidateMean(0),
    high: computeCandidateMean(1),
    interval: [computeDifferenceInterval(worst)[0], computeDifferenceInterval(best)[1]],
    won,
    lost,
    tied: known.length - won - lost,
    open: worst.length - known.length - skipped,
    skipped,
  };
}

/** Trials of one task are not independent, so they are averaged per task first. */
export function computeTaskDifferences(pairs: readonly Pair[], missing: number): number[] {
  return [...Map.groupBy(pairs, (pair) => pair.task).values()].map(
    (trials) => mean(trials.map((pair) => (pair.candidate ?? missing) - pair.retained)) ?? 0,
  );
}

export interface Estimate {
  score: number;
  /** Against the retained graph. */
  difference: number;
  bound: 'exact' | 'at most' | 'at least';
}

/** The score to display. With missing scores, it is the bound that determined the verdict. */
export function getEstimate({ retained, low, high }: Comparison): Estimate {
  if (high > low && low < retained - TOLERANCE)
    return { score: high, difference: high - retained, bound: 'at most' };
  return { score: low, difference: low - retained, bound: high > low ? 'at least' : 'exact' };
}
