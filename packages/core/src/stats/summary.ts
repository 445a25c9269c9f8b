export type Interval = [low: number, high: number];

export const Z_95 = 1.959963984540054;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Returns null, not 0, for an empty list. */
export function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

/** A 95% interval for the mean of scores in [0, 1]. On pass/fail scores it is Agresti and Coull's "plus four". */
export function computeMeanInterval(scores: readonly number[]): Interval {
  return computePaddedInterval(scores, { count: 4, sum: 2, squares: 2 }, 0);
}

/** A 95% interval for the mean of paired differences. On pass/fail scores it is Agresti and Min's. */
export function computeDifferenceInterval(differences: readonly number[]): Interval {
  return computePaddedInterval(differences, { count: 2, sum: 0, squares: 1 }, -1);
}

/** Pseudo-observations keep the interval from collapsing when all real observations are equal. */
function computePaddedInterval(
  values: readonly number[],
  padding: { count: number; sum: number; squares: number },
  lowerLimit: number,
): Interval {
  const count = values.length + padding.count;
  const centre = (sum(values) + padding.sum) / count;
  const variance = (sum(values.map((value) => value ** 2)) + padding.squares) / count - centre ** 2;
  const margin = Z_95 * Math.sqrt(variance / count);
  return [Math.max(lowerLimit, centre - margin), Math.min(1, centre + margin)];
}
