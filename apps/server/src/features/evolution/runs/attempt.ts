import type { StoredEpisode } from '@procgraph/api';
import { type Guidance, getErrorMessage, type Trajectory, toText } from '@procgraph/core';
import { getRedactor } from '../../../platform/config/redact.ts';
import { ModelFailure } from '../../../platform/models/call-model.ts';
import type { Meter } from '../../../platform/models/meter.ts';
import type { AgentResult } from '../../agents/index.ts';
import {
  createSecret,
  deleteEpisode,
  type GuidedNodes,
  getEpisode,
  getEpisodeUrl,
  getOpenEpisodes,
  insertEpisode,
  type NewEpisode,
  OpenEpisode,
  setTrialEpisode,
} from '../../episodes/index.ts';
import type { Assignment, AttemptResult } from './dispatcher.ts';
import type { RunContext } from './run-context.ts';

/** The run that the attempt belongs to. `id` is null outside a run. */
type AttemptContext = Pick<RunContext, 'workspace' | 'project' | 'signal'> & { id: number | null };
type AttemptSpec = Pick<Assignment, 'setup' | 'subject' | 'trial'> & Partial<Assignment>;

type LocalAttempt = AttemptResult & { id: number; guidedNodes: GuidedNodes };

/** Runs the agent once in this process, with its timeout. Throws only if `context.signal` has aborted. */
export async function attemptEpisode(
  context: AttemptContext,
  meter: Meter,
  spec: AttemptSpec,
): Promise<LocalAttempt> {
  const { workspace, project } = context;
  const { db, host } = workspace;
  const { agent, guide, mode } = spec.setup;
  const { graph, version } = spec.subject;
  const { task, seed } = spec.trial;
  const redact = getRedactor(workspace.getConfig());
  const text = redact(toText(task.input));
  const id = await db.write(() =>
    insertEpisode(
      db,
      { ...getTrajectoryLabels(spec), task: text, steps: [], score: null },
      { ...getEpisodeColumns(context, spec), status: 'running' },
    ),
  );

  const failureController = new AbortController();
  const fail = (cause: Error): void => failureController.abort(cause);
  const signal = AbortSignal.any([context.signal, failureController.signal]);
  using _timeout = setTimeout(
    () => fail(new Error(`The agent took over ${agent.timeoutSeconds} s.`)),
    agent.timeoutSeconds * 1000,
  );
  const servedNodes = new Set<string | null>();
  const onGuidance = ({ node }: Guidance): void => void servedNodes.add(node);
  const run = { model: agent.model, signal, fail, onGuidance };
  const episode = new OpenEpisode({
    db,
    id,
    project,
    task: text,
    graph,
    version,
    mode,
    guide,
    meter,
    redact,
    run,
  });
  const openEpisodes = getOpenEpisodes(host);
  const ownSecret = createSecret();
  const secretKeys = new Set([ownSecret.secretKey]);
  openEpisodes.set(ownSecret.secretKey, episode);
  const openEpisodeUrl = async ({ secret, secretKey } = ownSecret): Promise<string> => {
    secretKeys.add(secretKey);
    openEpisodes.set(secretKey, episode);
    return getEpisodeUrl(await host.getOrigin(), secret);
  };
  const discard = (): void => deleteEpisode(db, id);
  const toResult = (outcome: AgentResult | { failure: string }, retryable = false): LocalAttempt => {
    const guidedNodes = [...servedNodes];
    const failure = 'failure' in outcome ? outcome.failure : null;
    const keep = (): void => {
      episode.finish(outcome);
      setTrialEpisode(db, id, guidedNodes);
    };
    return { id, guidedNodes, failure, retryable, keep, discard };
  };

  try {
    const result = await agent.run({
      task,
      seed,
      episode,
      openEpisodeUrl,
      meter,
      signal,
      host,
      runId: context.id,
    });
    // The agent may have caught the failure and reported a score of 0.
    signal.throwIfAborted();
    return toResult(result);
  } catch (error) {
    if (context.signal.aborted) await db.write(discard);
    context.signal.throwIfAborted();
    // An agent that crashes on an error of its model seldom names that error, so it goes first.
    const [modelError] = episode.unanswered.values();
    const messages = new Set([modelError, getErrorMessage(error) || 'The agent failed.']);
    const failure = [...messages].filter(Boolean).join('\n');
    return toResult({ failure }, !(error instanceof ModelFailure));
  } finally {
    failureController.abort();
    // A persistent agent's secret may already lead to its next episode.
    for (const key of secretKeys) if (openEpisodes.get(key) === episode) openEpisodes.delete(key);
  }
}

/** Runs one attempt and returns its episode instead of storing it. */
export async function attemptEpisodeWithoutStoring(
  context: Omit<AttemptContext, 'id'>,
  meter: Meter,
  spec: AttemptSpec,
): Promise<{ episode: StoredEpisode; retryable: boolean; guidedNodes: GuidedNodes }> {
  const { db } = context.workspace;
  const { id, retryable, guidedNodes, keep, discard } = await attemptEpisode(
    { ...context, id: null },
    meter,
    spec,
  );
  return db.write(() => {
    keep();
    const episode = getEpisode(db, context.project, id);
    discard();
    return { episode, retryable, guidedNodes };
  });
}

export function getTrajectoryLabels({
  setup,
  subject,
  trial,
}: AttemptSpec): Pick<Trajectory, 'taskId' | 'metadata'> {
  return {
    taskId: trial.task.id,
    metadata: { agent: setup.agent.name, seed: trial.seed, variant: subject.variant },
  };
}

export function getEpisodeColumns(
  { id, project }: AttemptContext,
  { setup, subject, trial, trialKey }: AttemptSpec,
): Omit<NewEpisode, 'status'> {
  return {
    project,
    source: id === null ? 'test' : 'run',
    simulated: setup.agent.simulated,
    version: subject.version,
    candidate: subject.candidate,
    mode: setup.mode,
    run: id,
    split: trial.task.split,
    trial: trial.trial,
    trialKey,
  };
}
