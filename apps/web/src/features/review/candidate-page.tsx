import { type Candidate, candidatesApi } from '@procgraph/api';
import type { Graph } from '@procgraph/core';
import { useParams } from '@tanstack/react-router';
import { FileQuestion, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/use-api.ts';
import { useProject, useVersion } from '../../api/use-project.ts';
import { EvidenceStrip } from '../../components/candidate/evidence-strip.tsx';
import { MeasurementBar } from '../../components/candidate/measurements.tsx';
import { AdoptedBadge, CandidateBadge } from '../../components/candidate/status.tsx';
import { CandidateOrigin } from '../../components/candidate/summary.tsx';
import { useMeasurements } from '../../components/candidate/use-measurements.ts';
import { CandidateView, CandidateViewPicker } from '../../components/candidate/views.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Empty } from '../../ui/states.tsx';
import { ChangesView } from './changes-view.tsx';
import { ReviewActions } from './review-actions.tsx';
import { RoundStepper } from './round-stepper.tsx';
import { useRevision } from './use-revision.ts';

const NOT_EVALUATED_MESSAGE =
  'It has not been run. Drop or reword any of its changes, then send it to the gate.';

export function CandidatePage(): ReactNode {
  const params = useParams({ from: '/p/$project/review/$candidate' });
  const candidate = useApi(candidatesApi.get, { candidate: params.candidate });
  const base = useVersion(candidate.data?.base);
  return (
    <Loaded query={candidate}>
      {(loaded) => (
        <Loaded query={base}>
          {({ graph }) => <CandidateReview key={loaded.id} candidate={loaded} base={graph} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function CandidateReview({ candidate, base }: { candidate: Candidate; base: Graph }): ReactNode {
  const { head } = useProject();
  const revised = useRevision(candidate, base);
  const measurements = useMeasurements(candidate);

  return (
    <div className="flex size-full flex-col overflow-y-auto">
      <div className="flex flex-col gap-2 border-b px-4 py-3">
        <div className="flex min-h-7 flex-wrap items-center gap-2">
          <h1 className="text-base font-semibold whitespace-nowrap">Candidate {candidate.id}</h1>
          <CandidateBadge candidate={candidate} />
          <AdoptedBadge candidate={candidate} />
          {candidate.simulated && <SimulatedBadge />}
          <CandidateOrigin candidate={candidate} className="pl-1" />
          {candidate.run !== null && <RoundStepper run={candidate.run} candidate={candidate.id} />}
          <span className="grow" />
          {revised.isOpen && <ReviewActions {...revised} />}
        </div>
        <div className="flex items-end gap-x-6 gap-y-2 max-md:flex-wrap">
          <div className="flex min-w-0 grow flex-col gap-2">
            <p data-verdict className="text-sm wrap-anywhere">
              {candidate.reason ?? (revised.isOpen ? NOT_EVALUATED_MESSAGE : 'It has no verdict yet.')}
            </p>
            <EvidenceStrip candidate={candidate} />
            <MeasurementBar candidate={candidate} measurements={measurements} />
          </div>
          <CandidateViewPicker />
        </div>
        {revised.isOpen && candidate.base !== head && (
          <Notice tone={candidate.stage ? 'warn' : 'neutral'} className="py-1!">
            Stale: it edits v{candidate.base}, and head has moved to v{head}. Reapply its changes to head to
            gate or adopt them.
          </Notice>
        )}
      </div>
      <CandidateView
        candidate={candidate}
        className="relative grow p-4 lg:min-h-0 lg:overflow-auto"
        changes={
          candidate.graph ? (
            <ChangesView {...revised} measurements={measurements} />
          ) : (
            <NoGraph isInProgress={Boolean(candidate.stage)} />
          )
        }
      />
    </div>
  );
}

function NoGraph({ isInProgress }: { isInProgress: boolean }): ReactNode {
  return isInProgress ? (
    <Empty icon={Hourglass} title="Not proposed yet">
      The graphs appear here when the refiner replies.
    </Empty>
  ) : (
    <Empty icon={FileQuestion} title="There is no graph to show">
      The Prompt and reply view shows the refiner's reply, if it was called.
    </Empty>
  );
}
