import type { CandidateSummary, Run } from '@procgraph/api';
import { countTotalTokens } from '@procgraph/core';
import type { ReactNode } from 'react';
import { CandidateScore, Difference, hasInterval } from '../../components/candidate/figures.tsx';
import { CandidateBadge } from '../../components/candidate/status.tsx';
import { ChangeSummary } from '../../components/candidate/summary.tsx';
import { CandidateLink } from '../../components/links.tsx';
import { formatInterval, formatMoney, formatTokens } from '../../ui/format.ts';
import { TableCard } from '../../ui/table.tsx';

const COLUMNS = {
  Round: 'w-24',
  Verdict: 'w-40',
  Reason: '',
  Changes: 'w-[27%]',
  Score: 'numeric w-22',
  Difference: 'numeric w-32',
  Spent: 'numeric w-28',
};

export function RoundTable({ run }: { run: Run }): ReactNode {
  return (
    <TableCard
      label="Rounds"
      className="stack-when-narrow"
      columns={COLUMNS}
      items={run.rounds}
      empty="No round has begun."
    >
      {(candidate) => <RoundRow key={candidate.id} candidate={candidate} />}
    </TableCard>
  );
}

function RoundRow({ candidate }: { candidate: CandidateSummary }): ReactNode {
  const { id, round, version, reason, comparison, usage } = candidate;
  return (
    <tr>
      <th>
        <CandidateLink id={id} className="row-link">
          Round {round}
        </CandidateLink>
      </th>
      <td>
        <CandidateBadge candidate={candidate} />{' '}
        {version !== null && <span className="text-xs text-muted">v{version}</span>}
      </td>
      <td className="wrap-anywhere">{reason}</td>
      <td>
        <ChangeSummary candidate={candidate} maxCount={1} />
      </td>
      <td className="numeric" data-label="Score">
        {comparison && <CandidateScore comparison={comparison} />}
      </td>
      <td className="numeric" data-label="Difference">
        <Difference comparison={comparison} />
        {comparison && hasInterval(comparison) && (
          <p className="text-xs text-muted">{formatInterval(comparison.interval)}</p>
        )}
      </td>
      <td className="numeric text-muted" data-label="Spent">
        {countTotalTokens(usage) > 0 && `${formatTokens(countTotalTokens(usage))} tokens`}
        {usage.cost > 0 && <p className="text-xs">{formatMoney(usage.cost)}</p>}
      </td>
    </tr>
  );
}
