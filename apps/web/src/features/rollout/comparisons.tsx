import type { RolloutReport } from '@procgraph/api';
import { type ArmComparison, describeArmComparison, formatArm } from '@procgraph/core';
import type { ReactNode } from 'react';
import { formatPoints } from '../../ui/format.ts';

const MIN_AXIS_EXTENT = 0.05;

export function Comparisons({ report }: { report: RolloutReport }): ReactNode {
  const extent = Math.max(
    MIN_AXIS_EXTENT,
    ...report.comparisons.flatMap(({ interval }) => interval?.map(Math.abs) ?? []),
  );
  return (
    <section aria-label="Comparisons" className="card divide-y">
      {report.comparisons.map((comparison) => (
        <div key={comparison.arm} className="grid items-center gap-x-10 gap-y-2 p-4 md:grid-cols-2">
          <p className="font-medium">{describeArmComparison(report, comparison)}</p>
          <IntervalBar report={report} comparison={comparison} extent={extent} />
        </div>
      ))}
      <p className="px-4 py-2 text-xs text-muted">
        The intervals are 95% confidence sequences: they stay valid however often you look. If one arm has a
        smaller share of scored episodes, the interval allows for any value of its missing scores.
      </p>
    </section>
  );
}

interface IntervalBarProps {
  report: RolloutReport;
  comparison: ArmComparison;
  /** The difference at either end of the axis. */
  extent: number;
}

function IntervalBar({ report, comparison, extent }: IntervalBarProps): ReactNode {
  const { arm, baseline, winner, difference, interval } = comparison;
  if (!interval) return null;
  const [low, high] = interval;
  const getX = (value: number): string =>
    `${50 + (45 * Math.max(-extent, Math.min(extent, value))) / extent}%`;
  const color = winner === null ? 'text-muted' : winner === arm ? 'text-good' : 'text-bad';
  return (
    <svg aria-hidden="true" className={`h-14 w-full overflow-visible text-[11px] ${color}`}>
      <line x1="50%" x2="50%" y1={16} y2={56} className="stroke-line-strong" strokeDasharray="3 3" />
      <line
        x1={getX(low)}
        x2={getX(high)}
        y1={26}
        y2={26}
        stroke="currentColor"
        strokeOpacity={0.35}
        strokeWidth={9}
      />
      <circle cx={getX(difference ?? 0)} cy={26} r={4.5} fill="currentColor" />
      <text x={getX(difference ?? 0)} y={12} textAnchor="middle" fill="currentColor" fontWeight={600}>
        {formatPoints(difference ?? 0)}
      </text>
      <g className="fill-muted">
        <text x="50%" dx={-8} y={52} textAnchor="end">
          ← {formatArm(report, baseline)} is better
        </text>
        <text x="50%" dx={8} y={52}>
          {formatArm(report, arm)} is better →
        </text>
      </g>
    </svg>
  );
}
