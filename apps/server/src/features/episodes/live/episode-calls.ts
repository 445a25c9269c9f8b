import type { EpisodeResult, ServedGuidance, StepReport } from '@procgraph/api';
import { type Step, toText, type Usage, UserError } from '@procgraph/core';
import { computeDigest } from '../../../platform/hash.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { findEpisodeState } from '../queries/live-episodes.ts';
import { getEpisodeBySecret } from './live-episodes.ts';

/** Records a step that the agent reports, and returns the guidance for its next decision. */
export function recordStep(
  workspace: Workspace,
  secret: string,
  report: StepReport,
): Promise<ServedGuidance> {
  const episode = getEpisodeBySecret(workspace, secret);
  episode.transcript.recordReportedStep(toStep(report));
  episode.writer.flushInBackground();
  return episode.getGuidance();
}

/** Records the steps of a conversation that the episode does not have yet, and returns the next guidance. */
export function recordHistory(
  workspace: Workspace,
  secret: string,
  history: { steps: StepReport[] },
): Promise<ServedGuidance> {
  const episode = getEpisodeBySecret(workspace, secret);
  episode.transcript.recordHistory(history.steps.map(toStep), computeDigest(history));
  episode.writer.flushInBackground();
  return episode.getGuidance();
}

/** Records a model's decision, whose outcomes the next history contains. */
export function recordReply(
  workspace: Workspace,
  secret: string,
  reply: { steps: StepReport[]; usage?: Omit<Usage, 'cost'> },
): void {
  const episode = getEpisodeBySecret(workspace, secret);
  const usage = reply.usage && { ...reply.usage, cost: 0 };
  if (usage) episode.addUsage(usage);
  episode.transcript.recordReply(reply.steps.map(toStep), { usage });
  episode.writer.flushInBackground();
}

/** Resolves once the result is stored. */
export async function finishEpisode(
  workspace: Workspace,
  secret: string,
  result: EpisodeResult,
): Promise<void> {
  const episode = getEpisodeBySecret(workspace, secret);
  if (episode.options.run) {
    throw new UserError(
      'conflict',
      'Inside a run, an agent returns its result as its last line or its response.',
    );
  }
  const score = result.score ?? undefined;
  const output = result.output === undefined ? undefined : toText(result.output);
  const { writer } = episode;
  // A `finish` with no result, as in a `finally` block, must not erase why the episode failed.
  const keepsFailure =
    score === undefined && !output && findEpisodeState(workspace.db, writer.id ?? 0)?.status === 'failed';
  const ending = keepsFailure ? {} : ({ status: 'finished', failure: null } as const);
  episode.recordResult({ ...ending, score, output, feedback: toText(result.feedback) || undefined });
  await writer.flush();
}

function toStep({ action, input, observation, error, parallel, thought }: StepReport): Step {
  return {
    action,
    input: toText(input),
    observation: observation === undefined || observation === null ? null : toText(observation),
    error: error ? toText(error) : null,
    parallel: parallel || undefined,
    thought,
  };
}
