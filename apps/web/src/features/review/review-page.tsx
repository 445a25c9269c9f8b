import { type CandidateSummary, candidatesApi } from '@procgraph/api';
import { Inbox, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { EvidenceSummary } from '../../components/candidate/figures.tsx';
import { AdoptedBadge, CandidateBadge, isEmptyRound, isWaiting } from '../../components/candidate/status.tsx';
import { CandidateOrigin, ChangeSummary } from '../../components/candidate/summary.tsx';
import { CandidateLink, EvolveLink } from '../../components/links.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Page, Section } from '../../ui/layout.tsx';
import { Empty } from '../../ui/states.tsx';
import { TableCard } from '../../ui/table.tsx';
import { Time } from '../../ui/time.tsx';
import { ProposeDialog } from './propose-dialog.tsx';

const COLUMNS = {
  Candidate: 'w-56',
  Changes: '',
  Verdict: 'w-48',
  Evidence: 'w-60',
  Proposed: 'numeric w-28',
};

export function ReviewPage(): ReactNode {
  const query = useApi(candidatesApi.list, {});
  const [isProposing, setProposing] = useState(false);
  return (
    <Page
      title="Review"
      actions={
        <Button icon={Sparkles} onClick={() => setProposing(true)}>
          Propose from trajectories
        </Button>
      }
    >
      <Loaded query={query}>
        {(candidates) =>
          candidates.length === 0 ? (
            <Empty icon={Inbox} title="No candidates yet" action={<EvolveLink />}>
              A candidate is a proposed change to the graph. Launch a run, send a draft to the gate, or have a
              refiner propose from your scored trajectories.
            </Empty>
          ) : (
            <>
              <CandidateTable
                title="Waiting for you"
                candidates={candidates.filter(isWaiting)}
                empty="No candidate is awaiting review. To see candidates before they are gated or adopted, set Pause for review when you launch a run."
              />
              <CandidateTable
                title="Recent"
                candidates={candidates.filter((each) => !isWaiting(each) && !isEmptyRound(each))}
                empty="No candidate has been decided."
              />
            </>
          )
        }
      </Loaded>
      {isProposing && <ProposeDialog onClose={() => setProposing(false)} />}
    </Page>
  );
}

interface CandidateTableProps {
  title: string;
  candidates: CandidateSummary[];
  empty: string;
}

function CandidateTable({ title, candidates, empty }: CandidateTableProps): ReactNode {
  const { head } = useProject();
  return (
    <Section title={title}>
      <TableCard
        className="stack-when-narrow"
        label={title}
        columns={COLUMNS}
        items={candidates}
        size={30}
        empty={empty}
      >
        {(candidate) => (
          <tr key={candidate.id}>
            <td>
              <CandidateLink id={candidate.id} className="row-link font-medium" />
              <CandidateOrigin candidate={candidate} className="text-xs" />
            </td>
            <td>
              <ChangeSummary candidate={candidate} maxCount={1} />
            </td>
            <td>
              <CandidateBadge candidate={candidate} />{' '}
              {isWaiting(candidate) && candidate.base !== head && <Badge tone="warn">Stale</Badge>}
              <AdoptedBadge candidate={candidate} />
            </td>
            <td>
              <EvidenceSummary candidate={candidate} />
            </td>
            <td className="numeric text-muted">
              <Time at={candidate.createdAt} />
            </td>
          </tr>
        )}
      </TableCard>
    </Section>
  );
}
