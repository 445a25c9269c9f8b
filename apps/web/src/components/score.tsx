import { type Estimate, formatPercent } from '@procgraph/core';
import type { ReactNode } from 'react';

export const BOUND_SIGNS: Record<Estimate['bound'], string> = {
  exact: '',
  'at most': '≤ ',
  'at least': '≥ ',
};

interface ScoreProps {
  /** Null is unscored, which is not a zero. */
  value: number | null | undefined;
  bound?: Estimate['bound'];
}

export function Score({ value, bound = 'exact' }: ScoreProps): ReactNode {
  if (value == null)
    return (
      <span title="Unscored" className="text-muted">
        –
      </span>
    );
  return (
    <span
      className="whitespace-nowrap tabular-nums"
      title={bound === 'exact' ? undefined : `Not every task was scored: ${bound} this`}
    >
      {BOUND_SIGNS[bound]}
      {formatPercent(value)}
    </span>
  );
}
