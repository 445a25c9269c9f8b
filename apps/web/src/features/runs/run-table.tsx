import type { RunSummary } from '@procgraph/api';
import type { ReactNode } from 'react';
import { formatUsage } from '../../components/format-usage.ts';
import { RunLink } from '../../components/links.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { formatDuration } from '../../ui/format.ts';
import { TableCard } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { describeVersions, ValidationChange } from './run-figures.tsx';
import { describeRunKind, describeSettings, RunStatus } from './run-status.tsx';

const COLUMNS = {
  Run: '',
  Status: 'w-1/4',
  Graph: 'numeric w-24',
  Validation: 'numeric w-34',
  Spent: 'numeric w-44',
  Started: 'numeric w-26',
};

export function RunTable({ runs }: { runs: readonly RunSummary[] }): ReactNode {
  return (
    <TableCard label="Runs" className="stack-when-narrow" columns={COLUMNS} items={runs}>
      {(run) => (
        <tr key={run.id}>
          <td>
            <p className="flex flex-wrap items-center gap-x-2">
              <RunLink id={run.id} className="row-link font-medium" />
              {describeRunKind(run)}
              {run.simulated && <SimulatedBadge />}
            </p>
            <p className="text-xs text-muted">{describeSettings(run)}</p>
          </td>
          <td>
            <RunStatus run={run} />
            <p className="line-clamp-2 text-xs text-muted wrap-anywhere">{run.reason}</p>
          </td>
          <td className="numeric truncate" data-label="Graph">
            {describeVersions(run)}
          </td>
          <td className="numeric" data-label="Validation">
            {run.settings.kind === 'evolution' && <ValidationChange run={run} />}
          </td>
          <td className="numeric" data-label="Spent">
            {formatUsage(run.usage)}
            <p className="text-xs text-muted">{formatDuration(run.elapsedMs)}</p>
          </td>
          <td className="numeric" data-label="Started">
            <Time at={run.createdAt} />
            <p className="truncate text-xs text-muted">{run.actor}</p>
          </td>
        </tr>
      )}
    </TableCard>
  );
}
