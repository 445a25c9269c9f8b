import type { ArmResult } from '@procgraph/api';
import { formatCount, formatPercent } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Difference, formatTally, isWithinNoise } from '../../components/candidate/figures.tsx';
import { Score } from '../../components/score.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { formatInterval, formatMoney, formatNumber, formatTokens } from '../../ui/format.ts';
import { TableCard } from '../../ui/table.tsx';

interface ResultsTableProps {
  results: readonly ArmResult[];
  empty: string;
}

/** A table of arms with a bar beside each value. */
export function ResultsTable({ results, empty }: ResultsTableProps): ReactNode {
  const getMax = (metric: 'tokens' | 'steps'): number => Math.max(...results.map((arm) => arm[metric]));
  const [isCompared, hasTokens] = [results.length > 1, getMax('tokens') > 0];
  const columns = {
    Arm: 'w-[27%]',
    'Score, with its 95% interval': '',
    ...(isCompared && { 'Against the first, in points': 'w-[22%]' }),
    ...(hasTokens && { 'Tokens per episode': 'w-[15%]' }),
    Steps: 'w-[12%]',
  };
  return (
    <TableCard label="Results" className="stack-when-narrow" columns={columns} items={results} empty={empty}>
      {(arm, index) => (
        <tr key={index}>
          <th>
            <p className="flex flex-wrap items-center gap-x-2">
              {arm.label} {arm.simulated && <SimulatedBadge />}
            </p>
            <p className="text-xs font-normal text-muted">
              {arm.agent} · {arm.mode === 'none' ? 'no graph' : `v${arm.version} · ${arm.mode}`}
            </p>
            {arm.unscored > 0 && (
              <p
                className="line-clamp-3 text-xs font-normal text-warn wrap-anywhere"
                title={arm.failure ?? undefined}
              >
                {arm.unscored} unscored. {arm.failure}
              </p>
            )}
          </th>
          <td data-label="Score">
            <Bar share={arm.mean ?? 0} interval={arm.mean === null ? undefined : arm.interval}>
              <Score value={arm.mean} />
            </Bar>
            {arm.mean !== null && (
              <p className="text-xs text-muted">
                {arm.interval.map(formatPercent).join(' to ')} on{' '}
                {arm.comparedTasks === undefined
                  ? formatCount(arm.scored, 'episode')
                  : formatCount(arm.comparedTasks, 'task')}
              </p>
            )}
          </td>
          {isCompared && (
            <td data-label="Against the first, in points">
              <DifferenceCell arm={arm} />
            </td>
          )}
          {hasTokens && (
            <td data-label="Tokens per episode">
              <Bar share={arm.tokens / getMax('tokens')}>{formatTokens(arm.tokens)}</Bar>
              {arm.cost > 0 && <p className="text-xs text-muted">{formatMoney(arm.cost)}</p>}
            </td>
          )}
          <td data-label="Steps">
            {arm.mean !== null && (
              <Bar share={arm.steps / (getMax('steps') || 1)}>{formatNumber(arm.steps)}</Bar>
            )}
          </td>
        </tr>
      )}
    </TableCard>
  );
}

function DifferenceCell({ arm: { comparison } }: { arm: ArmResult }): ReactNode {
  if (!comparison) return <span className="text-muted">–</span>;
  return (
    <>
      <span className="font-medium">
        <Difference comparison={comparison} />
      </span>{' '}
      <span className="text-xs text-muted">
        ({formatInterval(comparison.interval)}){isWithinNoise(comparison) && ', within noise'}
      </span>
      <p className="text-xs text-muted">{formatTally(comparison)}</p>
    </>
  );
}

function Bar({
  share,
  interval,
  children,
}: {
  share: number;
  interval?: [number, number];
  children: ReactNode;
}): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <span className="w-11 shrink-0 font-medium tabular-nums">{children}</span>
      <svg aria-hidden="true" className="h-2.5 min-w-0 grow overflow-visible">
        <rect width="100%" height="100%" rx={2} className="fill-raised" />
        <rect
          width={formatPercent(share)}
          height="100%"
          rx={2}
          className={interval ? 'fill-accent/60' : 'fill-line-strong'}
        />
        {interval && (
          <line
            x1={formatPercent(interval[0])}
            x2={formatPercent(interval[1])}
            y1="50%"
            y2="50%"
            strokeWidth={1.5}
            className="stroke-ink"
          />
        )}
      </svg>
    </div>
  );
}
