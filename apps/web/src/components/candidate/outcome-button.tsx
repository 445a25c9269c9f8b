import { formatPercent } from '@procgraph/core';
import { clsx } from 'clsx';
import { ArrowDown, ArrowUp, Equal } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES } from '../../ui/badge.tsx';
import type { TaskOutcome } from './task-outcomes.ts';

const RESULT_STYLES = {
  won: { className: TONES.good, Icon: ArrowUp },
  lost: { className: TONES.bad, Icon: ArrowDown },
  tied: { className: 'text-muted', Icon: Equal },
};

/** A task's result under a candidate. It opens both episodes. */
export function OutcomeButton({ outcome, onClick }: { outcome: TaskOutcome; onClick(): void }): ReactNode {
  const { task, result, retained, candidate } = outcome;
  if (result === 'open' || candidate === null) {
    return (
      <span
        title={
          outcome.representativeTrial.skipped
            ? 'Not run: validation stopped early'
            : 'Unscored: the episode failed'
        }
        className="px-1.5 text-muted"
      >
        –
      </span>
    );
  }
  const { className, Icon } = RESULT_STYLES[result];
  const label = `${task} ${result}: ${formatPercent(retained)} to ${formatPercent(candidate)}`;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={onClick}
      className={clsx(
        'inline-flex h-6 w-18 cursor-pointer items-center justify-center gap-1 rounded align-top text-xs font-medium tabular-nums ring-current hover:ring-1',
        className,
      )}
    >
      <Icon className="size-3" />
      {formatPercent(candidate)}
    </button>
  );
}
