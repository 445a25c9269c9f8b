import type { CandidateSummary } from '@procgraph/api';
import { type Comparison, getEstimate, TOLERANCE } from '@procgraph/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatPoints } from '../../ui/format.ts';
import { BOUND_SIGNS, Score } from '../score.tsx';
import { SimulatedBadge } from '../simulated-badge.tsx';

interface ComparisonProps {
  comparison: Comparison | null;
}

export function CandidateScore({ comparison }: ComparisonProps): ReactNode {
  const estimate = comparison && getEstimate(comparison);
  return <Score value={estimate?.score} bound={estimate?.bound} />;
}

/** The paired difference, in points. It is colored as a gain only if its interval is above zero. */
export function Difference({ comparison }: ComparisonProps): ReactNode {
  if (!comparison) return null;
  const { difference, bound } = getEstimate(comparison);
  const isGain = difference > TOLERANCE && bound !== 'at most' && comparison.interval[0] > 0;
  return (
    <span
      className={clsx(
        'whitespace-nowrap tabular-nums',
        isGain && 'text-good',
        difference < -TOLERANCE && 'text-bad',
      )}
    >
      {BOUND_SIGNS[bound]}
      {formatPoints(difference)}
    </span>
  );
}

/** A validation that stopped early gives only a bound; its interval is too wide to be useful. */
export function hasInterval({ skipped }: Comparison): boolean {
  return skipped === 0;
}

/** True if the interval of the difference includes zero. */
export function isWithinNoise({ interval: [low, high] }: Comparison): boolean {
  return low <= 0 && high >= 0;
}

/** `3 won · 5 lost · 32 tied` */
export function formatTally({ won, lost, tied, open, skipped }: Comparison): string {
  const missing = [open > 0 && `${open} unscored`, skipped > 0 && `${skipped} not run`];
  return [`${won} won`, `${lost} lost`, `${tied} tied`, ...missing].filter(Boolean).join(' · ');
}

/** The scores and the task counts in two lines, for a table row. */
export function EvidenceSummary({
  candidate: { comparison, simulated },
}: {
  candidate: CandidateSummary;
}): ReactNode {
  if (!comparison) return <span className="text-muted">Not measured</span>;
  return (
    <>
      <p className="flex flex-wrap items-center gap-x-2">
        <span>
          <Score value={comparison.retained} /> → <CandidateScore comparison={comparison} />
        </span>
        {simulated && <SimulatedBadge />}
      </p>
      <p className="text-xs text-muted">{formatTally(comparison)}</p>
    </>
  );
}
