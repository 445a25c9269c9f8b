import { type EdgeUsage, formatPercent } from '@procgraph/core';
import { formatNumber } from '../../ui/format.ts';

/** `Followed 31 of 40 · score 82% vs 20%` */
export function formatEdgeUsage({ served, followed: { episodes, mean, meanWithout } }: EdgeUsage): string {
  const count = `Followed ${formatNumber(episodes)} of ${formatNumber(served)}`;
  const scores = [mean, meanWithout].filter((score) => score !== null).map((score) => formatPercent(score));
  return scores.length === 0 ? count : `${count} · score ${scores.join(' vs ')}`;
}
