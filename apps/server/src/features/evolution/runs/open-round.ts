import type { EvolutionSettings } from '@procgraph/api';
import { getProject } from '../../projects/index.ts';
import { getProposal } from '../candidates/proposal-fields.ts';
import { transitionCandidate } from '../candidates/state.ts';
import {
  type CandidateRow,
  countEmptyRounds,
  findLastRound,
  insertCandidate,
  updateCandidate,
} from '../queries/candidates.ts';
import { deleteRunScores, updateRunHeadline } from '../queries/run-scores.ts';
import { getRunRow, updateRun } from '../queries/runs.ts';
import type { RunContext } from './run-context.ts';

/** A run ends after this many consecutive rounds that proposed nothing. */
export const MAX_EMPTY_ROUNDS = 3;

/** Returns the interrupted round, or inserts a new one on the current `head`. Call it inside a transaction. */
export function openRound(
  { workspace: { db }, id, project }: RunContext,
  settings: EvolutionSettings,
  evaluationFields: Pick<CandidateRow, 'setupKey' | 'simulated'>,
): CandidateRow | null {
  const last = findLastRound(db, id);
  const isResumed = last !== undefined && !last.verdict;
  const round = (last?.round ?? 0) + 1;
  if (
    !isResumed &&
    (round > settings.rounds || countEmptyRounds(db, id, MAX_EMPTY_ROUNDS) === MAX_EMPTY_ROUNDS)
  )
    return null;

  // A round without a proposal can move to the current head.
  const base = isResumed && getProposal(last) ? last.base : getProject(db, project).head;
  const isHeadForeign = base !== getRunRow(db, project, id).head;
  // The run takes no credit for a version that it did not make, and compares no scores across setups.
  if (isHeadForeign) updateRun(db, id, { startVersion: base, head: base });
  if (isHeadForeign || last?.setupKey !== evaluationFields.setupKey) {
    deleteRunScores(db, id);
    updateRunHeadline(db, id);
  }

  const fields = { ...evaluationFields, base };
  if (!isResumed)
    return insertCandidate(db, {
      project,
      run: id,
      round,
      author: settings.refiner,
      stage: 'baseline',
      ...fields,
    });
  updateCandidate(db, last, fields);
  transitionCandidate(db, last, 'resume');
  return last;
}
