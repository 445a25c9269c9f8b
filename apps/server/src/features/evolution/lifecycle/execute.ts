import { getErrorMessage, UserError } from '@procgraph/core';
import { getRedactor } from '../../../platform/config/redact.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { stopPersistentAgents } from '../../agents/index.ts';
import { deleteUnfinishedEpisodes } from '../../episodes/index.ts';
import { findPolledColumns, getRunRow, type RunRow, updateRun } from '../queries/runs.ts';
import type { Dispatcher } from '../runs/dispatcher.ts';
import { EpisodeRunner } from '../runs/episode-runner.ts';
import { runEvolution } from '../runs/evolution.ts';
import { runExperiment } from '../runs/experiment.ts';
import { createLocalDispatcher } from '../runs/local-dispatcher.ts';
import { RunContext } from '../runs/run-context.ts';
import { REQUESTED_STOPS, type RunStop, toRunStop } from '../runs/stop-reason.ts';
import { endRun } from './end-run.ts';
import { lockRun } from './run-lock.ts';

const POLL_INTERVAL_MS = 200;
const ELAPSED_SAVE_INTERVAL_MS = 2000;

/**
 * Takes a run's lock, and executes it in the background until it ends or stops. `prepare` runs under the lock, in the
 * transaction that marks the run as running. `workspace.host.runs` has the promise to wait on.
 */
export function executeRun(workspace: Workspace, project: string, prepare: () => number): number {
  const { db, host } = workspace;
  const redact = getRedactor(workspace.getConfig());
  let unlock: (() => void) | null | undefined;
  const markRunning = (): RunRow => {
    const id = prepare();
    unlock = lockRun(workspace.dataDir, id);
    if (!unlock) throw new UserError('conflict', `Run ${id} is already running.`);
    deleteUnfinishedEpisodes(db, id);
    updateRun(db, id, { status: 'running', stopRequest: null, reason: null });
    return getRunRow(db, project, id);
  };

  let run: RunContext;
  try {
    run = new RunContext(workspace, db.transaction(markRunning));
  } catch (error) {
    unlock?.();
    throw error;
  }
  const pollTimer = setInterval(() => pollRun(run), POLL_INTERVAL_MS);
  const done = runUntilStopped(run)
    .then(async ({ status, reason }) => {
      await db.write(() => {
        deleteUnfinishedEpisodes(db, run.id);
        run.writeCounters();
        const redacted = reason.code === 'text' ? { ...reason, text: redact(reason.text) } : reason;
        endRun(workspace, project, run.id, { status, reason: redacted });
      });
    })
    // With the disk full even the failure cannot be stored; the run then shows as interrupted.
    .catch((error: unknown) => console.error(`Run ${run.id} could not be saved: ${getErrorMessage(error)}`))
    .finally(() => {
      clearInterval(pollTimer);
      host.runs.delete(run.id);
      unlock?.();
    });
  host.runs.set(run.id, {
    done,
    applyStopRequest: () => pollRun(run),
    interrupt: () => run.stop({ status: 'interrupted', reason: { code: 'shutdown' } }),
  });
  return run.id;
}

async function runUntilStopped(run: RunContext): Promise<RunStop> {
  const { settings } = run;
  let dispatcher: Dispatcher | undefined;
  try {
    dispatcher = await createDispatcher(run);
    const runner = new EpisodeRunner(run, dispatcher);
    return await (settings.kind === 'evolution'
      ? runEvolution(run, runner, settings)
      : runExperiment(run, runner, settings));
  } catch (error) {
    return run.requestedStop ?? toRunStop(error);
  } finally {
    await dispatcher?.close();
    await stopPersistentAgents(run.workspace.host, run.id);
  }
}

async function createDispatcher(run: RunContext): Promise<Dispatcher> {
  const { queue } = run.workspace.getConfig();
  if (!queue) return createLocalDispatcher(run);
  const { createQueueDispatcher } = await import('../queue/queue-dispatcher.ts');
  return createQueueDispatcher(run, queue.redis);
}

/** Applies a stop request from any process, and saves the elapsed time during long calls. */
function pollRun(run: RunContext): void {
  try {
    const row = findPolledColumns(run.workspace.db, run.id);
    const request = row ? row.stopRequest : 'cancelled';
    if (request) run.stop(REQUESTED_STOPS[request]);
    else if (row && run.elapsedMs - row.elapsedMs > ELAPSED_SAVE_INTERVAL_MS) run.save();
  } catch (error) {
    run.stop(toRunStop(error));
  }
}
