import { type Candidate, type CandidateSummary, candidatesApi } from '@procgraph/api';
import { diffGraphs } from '@procgraph/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/use-api.ts';
import { useVersion } from '../../api/use-project.ts';
import { EvidenceStrip } from '../../components/candidate/evidence-strip.tsx';
import { ChangeEffect, MeasurementBar } from '../../components/candidate/measurements.tsx';
import { Rationale } from '../../components/candidate/rationale.tsx';
import { CandidateBadge } from '../../components/candidate/status.tsx';
import { CandidateOrigin, CandidateProblems, ReopenLink } from '../../components/candidate/summary.tsx';
import { useMeasurements } from '../../components/candidate/use-measurements.ts';
import { CandidateView, CandidateViewPicker } from '../../components/candidate/views.tsx';
import { ChangeHeading, ChangeTexts } from '../../components/change-list.tsx';
import { CandidateLink } from '../../components/links.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { getButtonClass, IconButton } from '../../ui/button.tsx';
import { PanelHeader } from '../../ui/layout.tsx';

interface RejectionPanelProps {
  id: number;
  /** Every rejected candidate with the same graph, including this one. */
  repeats: readonly CandidateSummary[];
  onSelect(candidate?: number): void;
}

export function RejectionPanel({ id, repeats, onSelect }: RejectionPanelProps): ReactNode {
  const query = useApi(candidatesApi.get, { candidate: id });
  const others = repeats.filter((each) => each.id !== id);
  return (
    <aside
      aria-label={`Candidate ${id}`}
      className="flex w-full shrink-0 flex-col md:w-[max(26rem,44%)] md:max-w-3xl md:border-l"
    >
      <PanelHeader title={`Candidate ${id}`}>
        <CandidateLink id={id} className={getButtonClass()}>
          Open in Review
        </CandidateLink>
        <IconButton icon={X} label="Close" onClick={() => onSelect()} />
      </PanelHeader>
      <Loaded query={query}>
        {(candidate) => (
          <div key={id} className="relative flex min-h-0 flex-col gap-3 overflow-auto p-3">
            <p className="wrap-anywhere">
              <CandidateBadge candidate={candidate} /> {candidate.simulated && <SimulatedBadge />}{' '}
              {candidate.reason}
            </p>
            <CandidateOrigin candidate={candidate} className="shrink-0 text-xs" />
            <EvidenceStrip candidate={candidate} />
            {others.length > 0 && (
              <p className="flex flex-wrap gap-x-2 text-muted">
                The same graph was also proposed as
                {others.map((other) => (
                  <button key={other.id} type="button" className="link" onClick={() => onSelect(other.id)}>
                    candidate {other.id}
                  </button>
                ))}
              </p>
            )}
            <div className="flex flex-wrap justify-between gap-2">
              <CandidateViewPicker />
              {candidate.changes.length > 0 && <ReopenLink id={id} variant="secondary" />}
            </div>
            <CandidateView candidate={candidate} changes={<Edits candidate={candidate} />} />
          </div>
        )}
      </Loaded>
    </aside>
  );
}

function Edits({ candidate }: { candidate: Candidate }): ReactNode {
  const measurements = useMeasurements(candidate);
  return (
    <Loaded query={useVersion(candidate.base)}>
      {({ graph }) => (
        <>
          <MeasurementBar candidate={candidate} measurements={measurements} />
          <ul aria-label="Changes" className="card divide-y empty:hidden">
            {diffGraphs(graph, candidate.graph ?? graph).map((change) => (
              <li key={`${change.kind} ${change.key}`} className="flex flex-col gap-1.5 px-3 py-2">
                <p className="flex items-center gap-2">
                  <ChangeHeading change={change} />
                </p>
                <ChangeTexts change={change} />
                <ChangeEffect change={change} measurements={measurements} />
              </li>
            ))}
          </ul>
          <CandidateProblems candidate={candidate} problems={candidate.problems} />
          <Rationale candidate={candidate} />
        </>
      )}
    </Loaded>
  );
}
