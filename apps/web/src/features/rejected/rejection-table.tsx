import type { CandidateSummary } from '@procgraph/api';
import { formatCount } from '@procgraph/core';
import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { EvidenceSummary } from '../../components/candidate/figures.tsx';
import { AdoptedBadge, CandidateBadge } from '../../components/candidate/status.tsx';
import { CandidateOrigin, ChangeSummary } from '../../components/candidate/summary.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Table } from '../../ui/table.tsx';
import type { Repeats } from './repeats.ts';

const COLUMNS = {
  Candidate: 'w-52',
  'What was tried': '',
  'Why it was rejected': '',
  Evidence: 'w-56',
  Proposed: 'w-24',
};

interface RejectionTableProps {
  rows: readonly CandidateSummary[];
  repeats: ReadonlyMap<number, Repeats>;
  selected: number | undefined;
  onSelect(candidate: number): void;
}

export function RejectionTable({ rows, repeats, selected, onSelect }: RejectionTableProps): ReactNode {
  return (
    <Table
      items={rows}
      label="Rejected candidates"
      columns={COLUMNS}
      className="stack-when-narrow border-b @4xl:[&_tr>:first-child]:pl-4"
    >
      {(candidate) => (
        <tr key={candidate.id} aria-current={candidate.id === selected}>
          <td>
            <button type="button" className="row-link font-medium" onClick={() => onSelect(candidate.id)}>
              Candidate {candidate.id}
            </button>
            <CandidateOrigin candidate={candidate} className="text-xs" />
          </td>
          <td>
            <ChangeSummary candidate={candidate} />
          </td>
          <td>
            <CandidateBadge candidate={candidate} /> <AdoptedBadge candidate={candidate} />
            <p className="mt-0.5 line-clamp-3 text-xs wrap-anywhere">{candidate.reason}</p>
          </td>
          <td>
            <EvidenceSummary candidate={candidate} />
          </td>
          <td className="@max-4xl:not-has-[svg]:hidden">
            <RepeatCount count={repeats.get(candidate.id)?.length ?? 1} />
          </td>
        </tr>
      )}
    </Table>
  );
}

function RepeatCount({ count }: { count: number }): ReactNode {
  if (count === 1) return <span className="text-muted">Once</span>;
  return (
    <Badge tone="warn" icon={Repeat}>
      {formatCount(count, 'time')}
    </Badge>
  );
}
