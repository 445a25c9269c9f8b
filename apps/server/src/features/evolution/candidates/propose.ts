import { evolutionSettingsSchema, type Submission } from '@procgraph/api';
import { type ExaminedProposal, estimateTokens, listPolicyTools, UserError } from '@procgraph/core';
import { createUncappedMeter } from '../../../platform/models/meter.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import {
  flushPendingWrites,
  getEpisode,
  getEpisodeTasks,
  listLatestScoredEpisodeIds,
  toTrajectory,
} from '../../episodes/index.ts';
import { assertOnHead, getGraph, getProject } from '../../projects/index.ts';
import { createHeldOutPredicate } from '../../tasks/index.ts';
import { recordAuditEvent } from '../audit.ts';
import { type CandidateRow, getCandidateRow, insertCandidate } from '../queries/candidates.ts';
import { examineAgainstBase, examineEdits } from './examine.ts';
import { findRefiner } from './find-refiner.ts';
import { getAcceptedHistory, getRejectionMemory } from './memory.ts';
import { toProposalFields } from './proposal-fields.ts';
import { decideCandidate } from './state.ts';

const REFINER_TOKENS = evolutionSettingsSchema.shape.refinerTokens.parse(undefined);

/** Makes a person's edits a candidate that waits for the gate. */
export function submitEdits(
  workspace: Workspace,
  project: string,
  { base, edits, revises }: Submission,
): number {
  const { db } = workspace;
  return db.transaction(() => {
    assertOnHead(db, project, base, 'These edits were made on');
    const origin = { project, base, author: 'person' };
    if (revises === undefined)
      return insertWaitingCandidate(workspace, origin, examineEdits(db, origin, edits));
    const { author, training, exchanges, ...original } = getCandidateRow(db, project, revises);
    const revision = {
      author,
      training,
      originalEdits: original.originalEdits ?? original.edits,
      revisedBy: workspace.actor,
    };
    const examined = examineEdits(db, origin, edits, getEpisodeTasks(db, training));
    return insertWaitingCandidate(workspace, { ...origin, ...revision }, { ...examined, exchanges });
  });
}

/** Asks a refiner for a proposal from the scored episodes outside runs. The candidate waits for review. */
export async function proposeFromEpisodes(
  workspace: Workspace,
  project: string,
  refiner: string,
  limit: number,
): Promise<number> {
  const { db } = workspace;
  const { head, policy, description } = getProject(db, project);
  await flushPendingWrites(db, project);
  const isHeldOut = createHeldOutPredicate(workspace, project);
  const trainingEpisodes = listLatestScoredEpisodeIds(db, project, limit)
    .map((id) => getEpisode(db, project, id))
    .filter((episode) => !isHeldOut(episode));
  if (trainingEpisodes.length === 0) {
    throw new UserError(
      'invalid',
      `The project "${project}" has no scored episodes from outside a run, other than held-out tasks. Import some first.`,
    );
  }
  const meter = createUncappedMeter();
  const graph = getGraph(db, project, head);
  // This call has no token limit setting, so reserve as many tokens for episodes as the graph uses.
  const tokens = Math.max(REFINER_TOKENS, 2 * estimateTokens(JSON.stringify(graph)));
  const refine = findRefiner(workspace.getConfig(), refiner, { meter }, tokens);
  const proposal = await refine({
    description,
    tools: listPolicyTools(policy),
    graph,
    policy,
    episodes: trainingEpisodes.map((episode) => ({ ...toTrajectory(episode), id: episode.id })),
    memory: getRejectionMemory(db, project),
    accepted: getAcceptedHistory(db, project, head),
  });
  const training = trainingEpisodes.map(({ id }) => id);
  const origin = { project, base: head, author: refiner, usage: meter.getUsage(), training };
  return db.transaction(() =>
    insertWaitingCandidate(workspace, origin, examineAgainstBase(db, origin, proposal, trainingEpisodes)),
  );
}

function insertWaitingCandidate(
  workspace: Workspace,
  origin: Pick<CandidateRow, 'project' | 'base' | 'author'> & Partial<CandidateRow>,
  examined: ExaminedProposal,
): number {
  const row = insertCandidate(workspace.db, {
    ...origin,
    ...toProposalFields(examined),
    stage: 'review',
    reason: { code: 'unmeasured' },
  });
  const { id, project, author } = row;
  recordAuditEvent(workspace, project, { action: 'candidate.proposed', candidate: id, author });
  if (examined.rejection) decideCandidate(workspace, row, examined.rejection);
  return id;
}
