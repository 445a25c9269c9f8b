import type { ArmResult, Candidate, Run } from '@procgraph/api';
import { type Change, formatCount, formatPercent } from '@procgraph/core';
import { ListChecks, Split } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInterval } from '../../ui/format.ts';
import { RunLink, ScreenLink } from '../links.tsx';
import { SimulatedBadge } from '../simulated-badge.tsx';
import { Difference, formatTally, isWithinNoise } from './figures.tsx';
import type { Measurements } from './use-measurements.ts';

interface MeasurementsProps {
  candidate: Candidate;
  measurements: Measurements;
}

/** Offers further experiments on a candidate, and shows their state. They add evidence and never a version. */
export function MeasurementBar({ candidate, measurements }: MeasurementsProps): ReactNode {
  const { wholeRun, changesRun, variants } = measurements;

  const wholeResult = wholeRun?.results[1];

  const isScreened = candidate.reasonCode === 'screened';
  const hasRemainingTasks =
    (isScreened || Boolean(candidate.comparison?.skipped)) && (!wholeRun || wholeRun.status === 'cancelled');
  const hasSeparableChanges = variants.length > 1 && variants.some(({ error }) => !error);
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1.5 empty:hidden">
      {wholeRun && (
        <p data-measurement="whole">
          <b className="font-medium">{isScreened ? 'On the validation' : 'With the remaining'} tasks:</b>{' '}
          {wholeResult && <MeasuredEffect result={wholeResult} />} <RunState run={wholeRun} />
        </p>
      )}
      {changesRun && (
        <p data-measurement="changes">
          <b className="font-medium">Each change alone:</b> listed under the change.{' '}
          <RunState run={changesRun} />
        </p>
      )}
      {hasRemainingTasks && (
        <ScreenLink
          screen="runs"
          search={{ candidate: candidate.id, measure: 'remaining' }}
          variant="secondary"
        >
          <ListChecks /> Run the {isScreened ? 'validation' : 'remaining'} tasks
        </ScreenLink>
      )}
      {hasSeparableChanges && changesRun?.status !== 'running' && (
        <ScreenLink
          screen="runs"
          search={{ candidate: candidate.id, measure: 'changes' }}
          variant="secondary"
        >
          <Split /> Measure each change
        </ScreenLink>
      )}
    </div>
  );
}

/** The measured effect of the group of changes that `change` belongs to. */
export function ChangeEffect({
  change,
  measurements,
}: {
  change: Change;
  measurements: Measurements;
}): ReactNode {
  const variant = measurements.variants.find(({ changes }) =>
    changes.some(({ kind, key }) => kind === change.kind && key === change.key),
  );
  if (!measurements.changesRun || !variant || !(variant.result || variant.error)) return null;
  const { changes, result, error } = variant;
  return (
    <p className="rounded-md bg-raised px-2 py-1 text-xs wrap-anywhere">
      <b className="font-medium">
        {changes.length > 1 ? `With its ${formatCount(changes.length - 1, 'linked change')}` : 'Alone'}:
      </b>{' '}
      {result ? <MeasuredEffect result={result} /> : `not run, because it fails the checks. ${error}`}
    </p>
  );
}

function MeasuredEffect({ result: { comparison, failure, simulated } }: { result: ArmResult }): ReactNode {
  if (!comparison) return `no episode was scored. ${failure ?? ''}`;

  return (
    <>
      <b className="font-semibold">
        <Difference comparison={comparison} /> points
      </b>
      {isWithinNoise(comparison) && ', no clear difference'}.{' '}
      <span className="text-muted">
        {formatPercent(comparison.retained)} → {formatPercent(comparison.low)} · 95% interval{' '}
        {formatInterval(comparison.interval)} · {formatTally(comparison)}
      </span>{' '}
      {simulated && <SimulatedBadge />}
    </>
  );
}

function RunState({ run: { id, status, progress } }: { run: Run }): ReactNode {
  return (
    <span className="whitespace-nowrap text-muted">
      <RunLink id={id} />
      {status !== 'finished' && ` ${status}`}
      {status === 'running' && progress && `, ${progress.done} of ${progress.total}`}
    </span>
  );
}
