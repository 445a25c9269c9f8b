import type { RunSettings } from '@procgraph/api';
import { NO_USAGE, UserError } from '@procgraph/core';
import type { Model } from '../../../platform/config/find-model.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { getProject } from '../../projects/index.ts';
import { recordAuditEvent } from '../audit.ts';
import { submitEdits } from '../candidates/propose.ts';
import { transitionCandidate } from '../candidates/state.ts';
import { getCandidateRow } from '../queries/candidates.ts';
import { insertRun, pinTasks } from '../queries/runs.ts';
import { checkLaunch, getGateableCandidate, isGateOnly } from '../runs/check-launch.ts';
import { listRuns } from './control.ts';
import { executeRun } from './execute.ts';

/** Starts a run in the background, and returns its id. */
export function launchRun(workspace: Workspace, project: string, requested: RunSettings): number {
  const { db, actor } = workspace;
  const { setups, refiner } = checkLaunch(workspace, project, requested);
  const listIds = (models: (Model | null)[]): string[] => [
    ...new Set(models.flatMap((model) => model?.model ?? [])),
  ];
  const modelIds = {
    solver: listIds(setups.map(({ agent }) => agent.model)),
    guide: listIds(setups.map(({ guide }) => guide)),
    refiner: listIds([refiner]),
  };
  return executeRun(workspace, project, () => {
    const settings = resolveSubmission(workspace, project, requested);
    assertNotRunning(workspace, project, settings);
    const { head } = getProject(db, project);
    const id = insertRun(db, {
      project,
      settings: { ...settings, modelIds },
      status: 'running',
      stopRequest: null,
      reason: null,
      simulated: setups.some(({ agent }) => agent.simulated),
      startVersion: head,
      head,
      baseline: null,
      score: null,
      comparedTasks: null,
      seenTestTasks: 0,
      progress: null,
      usage: NO_USAGE,
      saved: NO_USAGE,
      elapsedMs: 0,
      results: [],
      actor,
      createdAt: Date.now(),
    });
    pinTasks(db, project, id);
    if (settings.kind === 'evolution' && settings.candidate !== undefined) {
      transitionCandidate(db, getGateableCandidate(db, project, settings.candidate), 'assignToRun', {
        run: id,
      });
    }
    recordAuditEvent(workspace, project, { action: 'run.launched', run: id, settings });
    return id;
  });
}

/** Stores `submission` as a candidate, and limits a gate-only run to its one round. */
function resolveSubmission(workspace: Workspace, project: string, requested: RunSettings): RunSettings {
  if (requested.kind !== 'evolution' || !isGateOnly(requested)) return requested;
  const { submission, ...settings } = requested;
  const candidate = submission ? submitEdits(workspace, project, submission) : settings.candidate;
  return { ...settings, rounds: 1, candidate };
}

/** Catches a launch request that was sent twice. Each copy of a submission has its own candidate id, so graphs are compared. */
function assertNotRunning(workspace: Workspace, project: string, settings: RunSettings): void {
  const serializeSettings = (each: RunSettings): string =>
    JSON.stringify({
      ...each,
      candidate: each.candidate && getCandidateRow(workspace.db, project, each.candidate).fingerprint,
    });
  const duplicate = listRuns(workspace, project).find(
    (run) => run.status === 'running' && serializeSettings(run.settings) === serializeSettings(settings),
  );
  if (duplicate)
    throw new UserError('conflict', `Run ${duplicate.id} is already running with the same settings.`);
}
