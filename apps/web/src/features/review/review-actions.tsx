import { candidatesApi, type Review, versionsApi } from '@procgraph/api';
import { diffGraphs, filterErrors } from '@procgraph/core';
import { useNavigate } from '@tanstack/react-router';
import { Check, DoorOpen, GitMerge } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useAction } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { isWaiting } from '../../components/candidate/status.tsx';
import { ReopenLink } from '../../components/candidate/summary.tsx';
import { Button } from '../../ui/button.tsx';
import { ReasonDialog } from './reason-dialog.tsx';
import { rebaseEdits } from './revision.ts';
import { useOpenCandidate } from './use-open-candidate.ts';
import type { RevisedCandidate } from './use-revision.ts';

export function ReviewActions({ candidate, base, graph, problems, edits }: RevisedCandidate): ReactNode {
  const { id: project, head } = useProject();
  const navigate = useNavigate();
  const openCandidate = useOpenCandidate();
  const [dialog, setDialog] = useState<'decline' | 'adopt' | null>(null);
  const isStale = candidate.base !== head;
  const isUnusable = diffGraphs(base, graph).length === 0 || filterErrors(problems).length > 0;
  const isAwaitingReview = isWaiting(candidate);

  const proceed = useAction<void, unknown>(async (_, callApi) => {
    const submitReview = (body: Review) => callApi(candidatesApi.review, { candidate: candidate.id, body });
    const current = isStale ? (await callApi(versionsApi.get, { version: head })).graph : base;
    const rationale = candidate.edits?.rationale;
    const revision = { base: head, edits: { ...rebaseEdits(base, graph, current), rationale } };
    const submission = { ...revision, revises: candidate.id };
    if (isStale) {
      return isAwaitingReview
        ? submitReview({ action: 'revise', ...revision })
        : callApi(candidatesApi.submit, { body: submission }).then(openCandidate);
    }
    if (isAwaitingReview && candidate.run !== null) return submitReview({ action: 'continue', edits });
    // No run is waiting for this candidate, so a new run must gate it.
    if (isAwaitingReview && edits) await submitReview({ action: 'revise', ...revision });
    return navigate({
      to: '/p/$project/runs',
      params: { project },
      search: { candidate: candidate.id },
      state: { submission: isAwaitingReview ? undefined : submission },
    });
  });
  const hasPassed = candidate.stage === 'approval' && !edits;
  const nextAction = hasPassed
    ? { label: 'Approve', icon: Check }
    : { label: 'Send to the gate', icon: DoorOpen };
  const { label, icon } = isStale ? { label: `Reapply to v${head}`, icon: GitMerge } : nextAction;
  const canAdopt = !isStale && !isUnusable && !hasPassed && (edits || candidate.verdict !== 'unsafe');

  return (
    <>
      <ReopenLink id={candidate.id} variant="ghost" />
      {isAwaitingReview && (
        <Button variant="danger" onClick={() => setDialog('decline')}>
          Decline…
        </Button>
      )}
      <Button disabled={!canAdopt} onClick={() => setDialog('adopt')}>
        Adopt unvalidated…
      </Button>
      <Button
        variant={isAwaitingReview || edits ? 'primary' : 'secondary'}
        icon={icon}
        busy={proceed.isPending}
        disabled={isUnusable}
        onClick={() => proceed.mutate()}
      >
        {label}
      </Button>
      {dialog && (
        <ReasonDialog action={dialog} candidate={candidate} edits={edits} onClose={() => setDialog(null)} />
      )}
    </>
  );
}
