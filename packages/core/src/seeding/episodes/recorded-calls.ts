import type { ScoredSteps } from '../../analysis/traffic.ts';
import type { Transition } from '../../analysis/transitions.ts';
import { RESPOND } from '../../graph/actions.ts';
import { START } from '../../graph/graph.ts';
import type { Step } from '../../trajectory/trajectory.ts';

/** A stored episode's actions. */
export interface EpisodeRoute extends ScoredSteps {
  id: number;
}

/** A stored episode with its texts. */
export interface SampledEpisode extends EpisodeRoute {
  task: string;
  steps: readonly Step[];
}

/** One call of `target`, made after a call of `source`. */
export interface RecordedCall extends Transition {
  episode: SampledEpisode;
  step: Step;
  /** The call of `source`. */
  previousStep: Step | undefined;
  /** The number of steps whose results the agent had seen, which excludes parallel calls. */
  seenCount: number;
  /** The latest user message after the opening one. */
  userReply: string | null;
}

export function listRecordedCalls(episode: SampledEpisode): RecordedCall[] {
  const calls: RecordedCall[] = [];
  let seenCount = 0;
  let userReply: string | null = null;
  for (const [index, step] of episode.steps.entries()) {
    if (!step.parallel) seenCount = index;
    if (step.action === RESPOND) userReply = step.observation;
    else
      calls.push({
        source: calls.at(-1)?.target ?? START,
        target: step.action,
        episode,
        step,
        previousStep: calls.at(-1)?.step,
        seenCount,
        userReply,
      });
  }
  return calls;
}

export function countTasks(calls: readonly RecordedCall[]): number {
  return new Set(calls.map(({ episode }) => episode.repeatedTask ?? episode)).size;
}
