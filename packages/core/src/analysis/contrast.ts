import { z } from 'zod';
import { type Interval, Z_95 } from '../stats/summary.ts';
import { formatCount, formatPercent } from '../text.ts';
import type { ScoreSums, Traffic } from './traffic.ts';

/** A comparison needs this many scored episodes on each side. */
export const MIN_COMPARED_EPISODES = 5;

const comparisonSchema = z.object({
  /** `within-task` compares attempts at the same task, so that a task's difficulty cannot cause the difference. */
  comparison: z.enum(['within-task', 'across-tasks']),
  /** The scored episodes that `difference` rests on, with and without the element. */
  comparedWith: z.number(),
  comparedWithout: z.number(),
  /** The mean score with the element, less the mean score without it. */
  difference: z.number().nullable(),
  /** Of `difference`, at 95%, not corrected for how many elements were compared. */
  interval: z.tuple([z.number(), z.number()]).nullable(),
  /** Whether `comparedWith` or `comparedWithout` is under 5. */
  tooFew: z.boolean(),
});

/** The episodes that passed through an element, against those that did not. An association, not a cause. */
export const contrastSchema = comparisonSchema.extend({
  episodes: z.number(),
  traversals: z.number(),
  /** These four and `againstAverage` describe all episodes, whatever their task. */
  scored: z.number(),
  mean: z.number().nullable(),
  scoredWithout: z.number(),
  meanWithout: z.number().nullable(),
  /** `mean` less the mean of all episodes. */
  againstAverage: z.number().nullable(),
});

export type Contrast = z.infer<typeof contrastSchema>;
type Comparison = z.infer<typeof comparisonSchema>;

export function computeContrast(traffic: Traffic, total: Traffic): Contrast {
  const others = subtractSums(total, traffic);
  const [mean, average] = [getMeanScore(traffic), getMeanScore(total)];
  const within = compareWithinTasks(traffic, total);
  // Only single attempts: a repeated task whose attempts all did the same would bring its difficulty back in.
  const across = compareAcrossTasks(traffic.singleAttempts, total.singleAttempts);
  const isAcross =
    traffic.byRepeatedTask.size === 0 ? across.comparedWithout > 0 : within.tooFew && !across.tooFew;
  return {
    episodes: traffic.episodes,
    traversals: traffic.traversals,
    scored: traffic.scored,
    mean,
    scoredWithout: others.scored,
    meanWithout: getMeanScore(others),
    againstAverage: mean !== null && average !== null ? mean - average : null,
    ...(isAcross || total.byRepeatedTask.size === 0 ? across : within),
  };
}

export function getMeanScore({ scored, scoreSum }: ScoreSums): number | null {
  return scored > 0 ? scoreSum / scored : null;
}

/** Distance of the interval from zero: positive only for a significant difference. */
export function getDistanceFromZero({ interval }: Contrast): number {
  return interval ? Math.max(interval[0], -interval[1]) : -1;
}

/** States the difference, which comparison it is, and what it rests on. */
export function describeContrast(contrast: Contrast): string {
  const { mean, scored, scoredWithout, comparison, comparedWith, comparedWithout, difference } = contrast;
  if (mean === null) return 'No scored episode did this.';
  if (scoredWithout === 0) {
    return `Every scored episode did this (${scored.toLocaleString('en-US')}, averaging ${formatPercent(mean)}), so there is nothing to compare.`;
  }
  const scope = comparison === 'within-task' ? 'Between attempts at the same task' : 'Across different tasks';
  if (difference === null) return `${scope}, no two scored episodes differ in this.`;
  const points = Math.round(Math.abs(difference) * 100);
  const change =
    points === 0 ? 'the same' : `${formatCount(points, 'point')} ${difference > 0 ? 'higher' : 'lower'}`;
  return `${scope}, episodes that did this scored ${change} (${comparedWith.toLocaleString('en-US')} that did, ${comparedWithout.toLocaleString('en-US')} that did not).`;
}

/** Why a difference should not be relied on; null if it is significant or absent. */
export function describeUncertainty(contrast: Contrast): string | null {
  if (contrast.difference === null) return null;
  if (contrast.tooFew) return `A comparison needs ${MIN_COMPARED_EPISODES} on each side.`;
  return getDistanceFromZero(contrast) > 0 ? null : 'This could be chance.';
}

/**
 * The Mantel-Haenszel difference with one stratum per task, and its permutation variance. Two pseudo-tasks keep the
 * interval from collapsing; with two pass/fail attempts per task it is then close to Agresti and Min's.
 */
function compareWithinTasks(traffic: Traffic, total: Traffic): Comparison {
  let [comparedWith, comparedWithout, weightSum, differenceSum, varianceSum] = [0, 0, 0, 0, 0];
  for (const [task, { scored, scoreSum }] of traffic.byRepeatedTask) {
    const all = total.byRepeatedTask.get(task);
    if (!all || all.scored === scored) continue;
    const taskMean = all.scoreSum / all.scored;
    const weight = (scored * (all.scored - scored)) / all.scored;
    comparedWith += scored;
    comparedWithout += all.scored - scored;
    weightSum += weight;
    differenceSum += scoreSum - scored * taskMean;
    varianceSum += (weight * (all.squareSum - all.scoreSum * taskMean)) / (all.scored - 1);
  }
  return buildComparison('within-task', comparedWith, comparedWithout, {
    difference: differenceSum / weightSum,
    centre: differenceSum / (weightSum + 1),
    variance: (varianceSum + 0.25) / (weightSum + 1) ** 2,
  });
}

/** Each side gains a pseudo-observation of 0 and of 1. On pass/fail scores this is the Agresti-Caffo interval. */
function compareAcrossTasks(sums: ScoreSums, total: ScoreSums): Comparison {
  const others = subtractSums(total, sums);
  const [first, second] = [addPseudoCounts(sums), addPseudoCounts(others)];
  return buildComparison('across-tasks', sums.scored, others.scored, {
    difference: sums.scoreSum / sums.scored - others.scoreSum / others.scored,
    centre: first.centre - second.centre,
    variance: first.variance + second.variance,
  });
}

function buildComparison(
  comparison: Comparison['comparison'],
  comparedWith: number,
  comparedWithout: number,
  { difference, centre, variance }: { difference: number; centre: number; variance: number },
): Comparison {
  const smallerSide = Math.min(comparedWith, comparedWithout);
  const margin = Z_95 * Math.sqrt(variance);
  const interval: Interval = [Math.max(-1, centre - margin), Math.min(1, centre + margin)];
  return {
    comparison,
    comparedWith,
    comparedWithout,
    difference: smallerSide > 0 ? difference : null,
    interval: smallerSide > 0 ? interval : null,
    tooFew: smallerSide < MIN_COMPARED_EPISODES,
  };
}

/** The mean and its variance, with a pseudo-observation of 0 and of 1. */
export function addPseudoCounts({ scored, scoreSum, squareSum }: ScoreSums): {
  centre: number;
  variance: number;
} {
  const count = scored + 2;
  const centre = (scoreSum + 1) / count;
  return { centre, variance: ((squareSum + 1) / count - centre ** 2) / count };
}

function subtractSums(total: ScoreSums, part: ScoreSums): ScoreSums {
  return {
    scored: total.scored - part.scored,
    scoreSum: total.scoreSum - part.scoreSum,
    squareSum: total.squareSum - part.squareSum,
  };
}
