import type { Caps, Run, RunSummary } from '@procgraph/api';
import { UserError } from '@procgraph/core';
import type { Workspace } from '../../../platform/workspace.ts';
import { detachUnguidedEpisodes } from '../../episodes/index.ts';
import { getProject } from '../../projects/index.ts';
import { recordAuditEvent } from '../audit.ts';
import { listRounds } from '../queries/candidates.ts';
import { getRunRow, listRunningRunIds, listRunRows, type RunRow, updateRun } from '../queries/runs.ts';
import { resolveRun } from '../runs/setup.ts';
import { formatStopReason, REQUESTED_STOPS } from '../runs/stop-reason.ts';
import { endRun, isTerminalStatus } from './end-run.ts';
import { executeRun } from './execute.ts';
import { isRunLocked } from './run-lock.ts';

export function listRuns(workspace: Workspace, project: string): RunSummary[] {
  getProject(workspace.db, project);
  markInterrupted(workspace, project);
  return listRunRows(workspace.db, project).map((row) => ({ ...row, ...renderColumns(row) }));
}

export function getRun(workspace: Workspace, project: string, id: number): Run {
  markInterrupted(workspace, project);
  const { project: _project, stopRequest, ...row } = getRunRow(workspace.db, project, id);
  return { ...row, ...renderColumns(row), rounds: listRounds(workspace.db, id) };
}

function renderColumns(
  row: Pick<RunRow, 'reason' | 'settings'>,
): Pick<Run, 'reason' | 'settings' | 'modelIds'> {
  const { modelIds = {}, ...settings } = row.settings;
  return { settings, modelIds, reason: row.reason && formatStopReason(row.reason) };
}

/** Pauses or cancels a run, whichever process is executing it. */
export function stopRun(
  workspace: Workspace,
  project: string,
  id: number,
  request: 'paused' | 'cancelled',
): void {
  const { db } = workspace;
  db.transaction(() => {
    const { status } = getRun(workspace, project, id);
    if (isTerminalStatus(status)) throw new UserError('conflict', `Run ${id} is already ${status}.`);
    if (status !== 'running') {
      if (request === 'cancelled') endRun(workspace, project, id, REQUESTED_STOPS.cancelled);
    } else if (getRunRow(db, project, id).stopRequest !== 'cancelled') {
      updateRun(db, id, { stopRequest: request });
    }
  });
  workspace.host.runs.get(id)?.applyStopRequest();
}

/**
 * Executes a stopped run again. `changes` are settings that cannot alter a verdict. With them, it throws and changes
 * nothing if the config does not support the run.
 */
export function resumeRun(
  workspace: Workspace,
  project: string,
  id: number,
  changes?: { caps?: Caps; concurrency?: number },
): void {
  const { db } = workspace;
  executeRun(workspace, project, () => {
    const { status, settings: stored } = getRunRow(db, project, id);
    if (isTerminalStatus(status)) throw new UserError('conflict', `Run ${id} is already ${status}.`);
    const { caps = stored.caps, concurrency = stored.concurrency } = changes ?? {};
    const settings = { ...stored, caps, concurrency };
    if (changes) resolveRun(workspace.getConfig(), settings);
    updateRun(db, id, { settings });
    // The run may have failed because its agent was not connected.
    if (status === 'failed') detachUnguidedEpisodes(db, id);
    recordAuditEvent(workspace, project, { action: 'run.resumed', run: id, caps });
    return id;
  });
}

/** A run with status "running" whose lock is not held has lost its process. */
function markInterrupted(workspace: Workspace, project: string): void {
  const { db, dataDir, host } = workspace;
  const listOrphanedRunIds = (): number[] =>
    listRunningRunIds(db, project).filter((id) => !host.runs.has(id) && !isRunLocked(dataDir, id));
  if (listOrphanedRunIds().length === 0) return;
  db.transaction(() => {
    for (const id of listOrphanedRunIds())
      endRun(workspace, project, id, { status: 'interrupted', reason: { code: 'process-exited' } });
  });
}
