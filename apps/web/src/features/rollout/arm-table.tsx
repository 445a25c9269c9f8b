import type { RolloutReport } from '@procgraph/api';
import { capitalize, formatArm } from '@procgraph/core';
import type { ReactNode } from 'react';
import { ScreenLink } from '../../components/links.tsx';
import { Score } from '../../components/score.tsx';
import { formatNumber, formatTokens } from '../../ui/format.ts';
import { Scroller } from '../../ui/scroller.tsx';
import { Table } from '../../ui/table.tsx';

const METRICS = ['Traffic', 'Episodes', 'Unscored', 'Units', 'Score', 'Steps', 'Tokens', 'Tool errors'];
const COLUMNS = { Arm: 'w-44', ...Object.fromEntries(METRICS.map((name) => [name, 'text-right'])) };

export function ArmTable({ report }: { report: RolloutReport }): ReactNode {
  return (
    <Scroller className="card">
      <Table label="Arms" columns={COLUMNS} className="min-w-[46rem]" items={report.arms}>
        {({ arm, percent, episodes, unscored, units, score, steps, tokens, toolErrors }) => (
          <tr key={arm} className="tabular-nums *:not-first:text-right">
            <td>
              <ScreenLink screen="trajectories" search={{ rollout: report.number, arm }}>
                {capitalize(arm)}: {formatArm(report, arm)}
              </ScreenLink>
            </td>
            <td>{percent}%</td>
            <td>{formatNumber(episodes)}</td>
            <td>{formatNumber(unscored)}</td>
            <td>{formatNumber(units)}</td>
            <td>
              <Score value={score} />
            </td>
            <td>{steps === null ? '–' : formatNumber(steps)}</td>
            <td>{tokens ? formatTokens(tokens) : '–'}</td>
            <td>{toolErrors?.toFixed(2) ?? '–'}</td>
          </tr>
        )}
      </Table>
    </Scroller>
  );
}
