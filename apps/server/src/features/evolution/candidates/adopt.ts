import {
  type CandidateReason,
  checkGraph,
  createInvalidDecision,
  type Decision,
  filterErrors,
  type Graph,
  isValidating,
  mean,
  UserError,
} from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { commitVersion, getGraph, getProject } from '../../projects/index.ts';
import { recordAuditEvent } from '../audit.ts';
import { type CandidateRow, listSameGraphCandidates } from '../queries/candidates.ts';
import { insertRunScores, updateRunHeadline } from '../queries/run-scores.ts';
import { updateRun } from '../queries/runs.ts';
import { decideCandidate, transitionCandidate } from './state.ts';

/** Returns a rejecting decision if head or the policy changed during the round so that adoption is not allowed. */
export function checkAdoptable(db: Db, row: CandidateRow): Decision | null {
  const { project, base } = row;
  const { head, policy } = getProject(db, project);
  if (head !== base) return { verdict: 'inconclusive', reason: { code: 'head-moved', base, head } };
  const problems = filterErrors(checkGraph(requireGraph(row), policy, getGraph(db, project, base)));
  return problems.length > 0 ? createInvalidDecision(problems) : null;
}

/** Commits a version for a candidate that its run accepted. */
export function adoptAccepted(workspace: Workspace, row: CandidateRow, decision: Decision): void {
  const { id, project, run, round, base, simulated, author, edits } = row;
  const scores = (decision.pairs ?? []).flatMap(({ task, trial, candidate: score }) =>
    score === null ? [] : [{ task, trial, score }],
  );
  const { number } = commitVersion(workspace, project, {
    graph: requireGraph(row),
    parent: base,
    origin: 'evolution',
    message: author === 'person' ? (edits?.rationale ?? '') : '',
    run,
    round,
    validated: isValidating(decision.reason),
    score: mean(scores.map(({ score }) => score)),
    simulated,
    candidate: id,
  });
  if (run !== null) insertRunScores(workspace.db, run, number, scores);
  markAccepted(workspace, row, decision.reason, number);
}

/** Commits an unvalidated version for a candidate that a reviewer adopts without the gate or against its verdict. */
export function adoptUnvalidated(workspace: Workspace, row: CandidateRow, comment: string): void {
  const { db } = workspace;
  const { id, project, base, verdict } = row;
  if (listSameGraphCandidates(db, row).some((each) => each.verdict === 'unsafe')) {
    throw new UserError(
      'forbidden',
      `Candidate ${id} did worse on the safety tasks, which no reviewer can override.`,
    );
  }
  const { number: version } = commitVersion(workspace, project, {
    graph: requireGraph(row),
    parent: base,
    origin: 'override',
    message: comment,
    candidate: id,
  });
  if (verdict) {
    transitionCandidate(db, row, 'override', { version });
    recordAuditEvent(workspace, project, {
      action: 'candidate.overridden',
      candidate: id,
      version,
      verdict,
      comment,
    });
  } else markAccepted(workspace, row, { code: 'overridden', comment }, version);
}

function markAccepted(
  workspace: Workspace,
  row: CandidateRow,
  reason: CandidateReason,
  version: number,
): void {
  decideCandidate(workspace, row, { verdict: 'accepted', reason }, version);
  if (row.run === null) return;
  updateRun(workspace.db, row.run, { head: version });
  updateRunHeadline(workspace.db, row.run);
}

function requireGraph({ id, graph }: CandidateRow): Graph {
  if (!graph) throw new UserError('invalid', `Candidate ${id} has no graph to adopt.`);
  return graph;
}
