import { randomUUID } from 'node:crypto';
import { setTimeout as sleep, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Episode, Trial } from '@procgraph/core';
import { computeDigest } from '../../../platform/hash.ts';
import { findTrialEpisode, getEpisode, type TrialEpisode, toTrajectory } from '../../episodes/index.ts';
import { getGraphFingerprint } from '../candidates/fingerprint.ts';
import type { Assignment, AttemptResult, Dispatcher, GraphUnderTest } from './dispatcher.ts';
import type { RunContext } from './run-context.ts';
import { canReuseEarlierRuns, type ResolvedSetup } from './setup.ts';

export type RunEpisode = Episode & TrialEpisode;

type Request = Omit<Assignment, 'retry'>;

/** Before each retry of a control episode: 2 s, 8 s, then 30 s. */
const getControlDelayMs = (retry: number): number => Math.min(2000 * 4 ** retry, 30_000);

const getReplyScope = ({ task, seed, trial }: Trial): unknown[] => [task.id, seed, trial];

/** A digest of everything that a trial's score depends on. */
export function computeTrialKey(
  setup: ResolvedSetup,
  { graph }: GraphUnderTest,
  trial: Trial,
  round?: number,
): string {
  return computeDigest([
    setup.key,
    setup.mode === 'none' ? null : getGraphFingerprint(graph),
    trial.task,
    getReplyScope(trial),
    // Training episodes belong to one round and are not reused by later rounds.
    trial.task.split === 'train' ? round : null,
  ]);
}

/**
 * Returns a trial's stored score, or else runs the agent. When an episode keeps failing, a control episode, one that
 * was scored earlier, tells an outage from a failure that is specific to the task or the graph.
 */
export class EpisodeRunner {
  readonly #run: RunContext;
  readonly #dispatcher: Dispatcher;
  /** By setup key: the latest scored request under a stored version. */
  readonly #controls = new Map<string, Request>();
  #pendingControl: Promise<void> | undefined;

  constructor(run: RunContext, dispatcher: Dispatcher) {
    this.#run = run;
    this.#dispatcher = dispatcher;
  }

  async run(
    setup: ResolvedSetup,
    subject: GraphUnderTest,
    trial: Trial,
    isNeeded = (): boolean => true,
  ): Promise<RunEpisode> {
    const run = this.#run;
    const replyScope = getReplyScope(trial);
    const trialKey = computeTrialKey(setup, subject, trial, run.round?.id);
    const request = { setup, subject, trial, trialKey, replyScope, isNeeded };
    run.signal.throwIfAborted();
    let stored = this.#findStoredEpisode(request);
    if (!stored || stored.score === null) {
      // A trial that failed earlier has already used its immediate retries.
      if (stored) await this.#runTrial({ ...request, replyScope: randomUUID() }, 0);
      else await this.#runTrial(request, setup.agent.retries);
      stored = this.#findStoredEpisode(request);
    }
    if (!stored)
      throw new Error(`The episode of task "${trial.task.id}" was deleted while run ${run.id} needed it.`);
    if (stored.score !== null && subject.candidate === null) this.#controls.set(setup.key, request);
    return this.accept(stored);
  }

  /** Counts a stored episode as a finished trial of the run. */
  accept(stored: TrialEpisode): RunEpisode {
    const run = this.#run;
    run.countEpisode();
    const { id } = stored;
    return { ...stored, getTrajectory: () => toTrajectory(getEpisode(run.workspace.db, run.project, id)) };
  }

  #findStoredEpisode({ setup, trialKey }: Request): TrialEpisode | undefined {
    const { workspace, id, project, settings } = this.#run;
    return findTrialEpisode(workspace.db, {
      project,
      run: id,
      trialKey,
      reusesEarlierRuns: canReuseEarlierRuns(settings, setup),
    });
  }

  async #runTrial(request: Request, maxRetries: number): Promise<void> {
    let retry = 0;
    let attempt = await this.#attempt(request, retry);
    while (attempt.retryable && retry < maxRetries) {
      await this.#store(attempt.discard);
      attempt = await this.#attempt(request, ++retry);
    }
    await this.#store(attempt.keep);

    const control = attempt.failure && request.isNeeded() && this.#findControl(request.setup);
    if (!control) return;
    this.#pendingControl ??= this.#assertAgentAvailable(control).finally(() => {
      this.#pendingControl = undefined;
    });
    await this.#pendingControl;
    // An outage may have ended between the failure and the control episode.
    await this.#store((await this.#attempt(request, retry + 1)).keep);
  }

  #findControl({ key, names }: ResolvedSetup): Request | undefined {
    const hasSameAgent = ({ setup }: Request): boolean =>
      setup.names.agent === names.agent && setup.names.model === names.model;
    return this.#controls.get(key) ?? this.#controls.values().find(hasSameAgent);
  }

  /** Pauses the run and throws if `control` fails too. It reuses no model reply, and is not stored. */
  async #assertAgentAvailable(control: Request): Promise<void> {
    const run = this.#run;
    for (let retry = 0; ; retry++) {
      const key = randomUUID();
      const request = { ...control, trialKey: key, replyScope: key, isNeeded: () => true };
      const { failure, retryable, discard } = await this.#attempt(request, retry);
      await this.#store(discard);
      if (!failure) return;
      if (!retryable || retry >= control.setup.agent.retries)
        run.pause(
          `An episode that was scored earlier now fails too, so the agent or its model is unavailable. ${failure}`,
        );
      await sleep(getControlDelayMs(retry), undefined, { signal: run.signal });
    }
  }

  async #attempt(request: Request, retry: number): Promise<AttemptResult> {
    // Yield to the event loop, which a synchronous agent would otherwise block.
    await yieldToEventLoop();
    this.#run.budget.assertWithinCaps();
    // A retry reuses no reply, since one of them may have caused the failure.
    const replyScope = retry === 0 ? request.replyScope : randomUUID();
    return this.#dispatcher.attempt({ ...request, replyScope, retry });
  }

  #store(settle: () => void): Promise<void> {
    return this.#run.workspace.db.write(() => {
      settle();
      this.#run.writeCounters();
    });
  }
}
