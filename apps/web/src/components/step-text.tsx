import { type Step, truncateText } from '@procgraph/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** A step's action and input above its result, each truncated to `limit` characters. */
export function StepText({ step, limit = 600 }: { step: Step; limit?: number }): ReactNode {
  const { action, input, observation, error } = step;
  return (
    <>
      <b className="font-medium">{action}</b>{' '}
      <span className="font-mono text-xs">{truncateText(input, limit)}</span>
      <p className={clsx('text-xs', error === null ? 'text-muted' : 'text-bad')}>
        {truncateText(error === null ? (observation ?? '') : `Failed: ${error}`, limit)}
      </p>
    </>
  );
}
