import { type EvolutionSettings, type RunSettings, STATISTICAL_REFINER } from '@procgraph/api';
import { type Split, UserError } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { findErrorMessage } from '../../../platform/find-error.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { assertOnHead, getProject } from '../../projects/index.ts';
import { countTasks, listSplitTasks } from '../../tasks/index.ts';
import { examineEdits } from '../candidates/examine.ts';
import { type CandidateRow, getCandidateRow } from '../queries/candidates.ts';
import { resolveArms } from './resolve-arms.ts';
import { type ResolvedRun, type ResolvedSetup, resolveRun } from './setup.ts';

/** Whether a run gates one given candidate, instead of asking a refiner. */
export function isGateOnly(settings: RunSettings): boolean {
  return settings.kind === 'evolution' && (settings.candidate ?? settings.submission) !== undefined;
}

/** Validates a launch before anything is stored or spent. */
export function checkLaunch(workspace: Workspace, project: string, settings: RunSettings): ResolvedRun {
  const { db } = workspace;
  const { head } = getProject(db, project);
  const resolved = resolveRun(workspace.getConfig(), settings);
  const { required, optional } = listUsedSplits(settings);
  const counts = countTasks(db, project);
  const empty = required.find((split) => counts[split] === 0);
  if (empty) {
    throw new UserError(
      'invalid',
      `The project "${project}" has no ${empty} tasks. Add some on the Tasks screen, or with "procgraph tasks".`,
    );
  }
  for (const setup of new Map(resolved.setups.map((setup) => [setup.agent.name, setup])).values())
    assertTasksRunnable(db, project, setup, [...required, ...optional]);

  if (settings.kind === 'evolution') checkEvolution(db, project, settings);
  else resolveArms(workspace, project, settings, head);
  return resolved;
}

export function getGateableCandidate(db: Db, project: string, id: number): CandidateRow {
  const row = getCandidateRow(db, project, id);
  if (row.run !== null || row.verdict !== null)
    throw new UserError('conflict', `Candidate ${id} is not waiting for a gate.`);
  assertOnHead(db, project, row.base, `Reopen candidate ${id} as a draft: it edits`);
  return row;
}

function listUsedSplits(settings: RunSettings): { required: Split[]; optional: Split[] } {
  if (settings.kind === 'experiment') return { required: [settings.split], optional: [] };
  const required: Split[] = isGateOnly(settings) ? [] : ['train'];
  if (settings.rule !== 'none') required.push('validation');
  return { required, optional: settings.report ? ['safety', 'test'] : ['safety'] };
}

function assertTasksRunnable(
  db: Db,
  project: string,
  { agent }: ResolvedSetup,
  splits: readonly Split[],
): void {
  const tasks = splits.flatMap((split) => listSplitTasks(db, project, split));
  const problems = tasks.flatMap((task) => findErrorMessage(() => agent.checkTask(task)) ?? []);
  if (problems.length > 0)
    throw new UserError(
      'invalid',
      `The agent "${agent.name}" cannot be scored on ${problems.length} of this run's ${tasks.length} tasks. ${problems[0]}`,
    );
}

function checkEvolution(db: Db, project: string, settings: EvolutionSettings): void {
  const { mode, candidate, submission, keepHead } = settings;
  if (mode === 'none')
    throw new UserError(
      'invalid',
      'An evolution cannot use the guidance mode "none": the agent would see no edit. Use "procgraph eval --mode none" to measure it without a graph.',
    );
  if (
    settings.heuristics.includes('group-reflection') &&
    settings.refiner === STATISTICAL_REFINER &&
    !isGateOnly(settings)
  )
    throw new UserError('invalid', 'The heuristic "group-reflection" needs a model as the refiner.');
  if (keepHead && !isGateOnly(settings))
    throw new UserError('invalid', '"keepHead" needs "candidate" or "submission".');
  if (candidate !== undefined && submission)
    throw new UserError('invalid', 'Give "candidate" or "submission", not both.');
  if (candidate !== undefined) getGateableCandidate(db, project, candidate);
  if (!submission) return;
  const { base, edits } = submission;
  assertOnHead(db, project, base, 'These edits were made on');
  if (examineEdits(db, { project, base }, edits).rejection)
    throw new UserError('invalid', `These edits change nothing in v${base}.`);
}
