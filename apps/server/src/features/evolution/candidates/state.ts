import { type Decision, type Stage, UserError, type Verdict } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { setCandidateEpisodesVersion } from '../../episodes/index.ts';
import { recordAuditEvent } from '../audit.ts';
import {
  type CandidateRow,
  type StateColumns,
  updateCandidate,
  updateCandidateState,
} from '../queries/candidates.ts';

/** `running`: a run is working on it, or will when it resumes. `closed`: it has a verdict and no version. */
type State = 'running' | 'review' | 'approval' | 'closed' | 'adopted';

/** The values that an event's caller supplies. */
interface EventValues {
  assignToRun: { run: number };
  enterStage: { stage: Stage };
  close: { verdict: Verdict };
  adopt: { version: number };
  override: { version: number };
}

/** For each event: the states in which it is allowed, and the columns that it sets besides its `EventValues`. */
const TRANSITIONS = {
  resume: { from: ['running', 'review', 'approval'], set: { stage: 'baseline' } },
  enterStage: { from: ['running'], set: {} },
  revokeClearance: { from: ['running'], set: { cleared: null } },
  awaitReview: { from: ['running'], set: { stage: 'review' } },
  awaitApproval: { from: ['running'], set: { stage: 'approval' } },
  assignToRun: { from: ['review'], set: { stage: 'baseline', cleared: 'gate', round: 1 } },
  sendToGate: { from: ['review', 'approval'], set: { stage: 'validate', cleared: 'gate' } },
  approve: { from: ['approval'], set: { stage: 'validate', cleared: 'adoption' } },
  revise: { from: ['review', 'approval'], set: { stage: 'review', cleared: null } },
  close: { from: ['running', 'review', 'approval'], set: { stage: null } },
  adopt: { from: ['running', 'review', 'approval'], set: { stage: null, verdict: 'accepted' } },
  override: { from: ['closed'], set: {} },
} satisfies Record<string, { from: State[]; set: Partial<StateColumns> }>;

export function getCandidateState({ stage, version }: StateColumns): State {
  if (stage === null) return version === null ? 'closed' : 'adopted';
  return stage === 'review' || stage === 'approval' ? stage : 'running';
}

/** The only writer of a candidate's state. Throws if the transition table does not allow `event`. */
export function transitionCandidate<Event extends keyof typeof TRANSITIONS>(
  db: Db,
  row: CandidateRow,
  event: Event,
  ...[values]: Event extends keyof EventValues ? [EventValues[Event]] : []
): void {
  const { from, set }: { from: State[]; set: Partial<StateColumns> } = TRANSITIONS[event];
  const state = getCandidateState(row);
  if (!from.includes(state))
    throw new UserError(
      'conflict',
      `Candidate ${row.id} is in state "${state}", which does not allow "${event}".`,
    );
  updateCandidateState(db, row, { ...set, ...values });
}

/** Stores a verdict with its audit entry. Call it in the transaction that commits `version`, if there is one. */
export function decideCandidate(
  workspace: Workspace,
  row: CandidateRow,
  { verdict, reason }: Decision,
  version: number | null = null,
): void {
  const { db } = workspace;
  const { id: candidate, project, run, round } = row;
  if (version === null) transitionCandidate(db, row, 'close', { verdict });
  else transitionCandidate(db, row, 'adopt', { version });
  updateCandidate(db, row, { reason });
  if (version !== null && run !== null) setCandidateEpisodesVersion(db, run, candidate, version);
  recordAuditEvent(workspace, project, {
    action: `candidate.${verdict}`,
    candidate,
    run,
    round,
    version,
    reason,
  });
}
