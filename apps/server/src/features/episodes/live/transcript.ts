import { RESPOND, type Step, tryParseJson } from '@procgraph/core';
import type { OpenEpisode } from './open-episode.ts';

/** Bounds the search for a known step, in both the history and the episode. */
const MAX_LOOKBACK_STEPS = 200;

/**
 * Merges an agent's conversations into an episode, recording each step once. Every request repeats a history,
 * which may have been trimmed, restarted or resent, and the agent may also report the same steps itself.
 */
export class Transcript {
  readonly #episode: OpenEpisode;
  #request: string | undefined;
  /** The index range of the latest reply, and the indexes in it that the agent has not reported yet. */
  #reply: { from: number; to: number; request: string | undefined; open: Set<number> } | undefined;

  constructor(episode: OpenEpisode) {
    this.#episode = episode;
  }

  /**
   * Records the new steps of `history`. If `request` equals the previous one it is a retry, and the previous reply
   * is removed.
   */
  recordHistory(history: readonly Step[], request: string): void {
    const episode = this.#episode;
    this.#request = request;
    if (this.#reply?.request === request && this.#reply.to === episode.steps.length) {
      episode.recordSteps([], this.#reply.from);
      this.#reply = undefined;
    }

    const known = this.#findLastKnownStep(history);
    const outcomes = new Map<number, Step>();
    for (let { index, position } = known; ; index--, position--) {
      const [step, recorded] = [history[index], episode.steps[position]];
      if (!step || step.action !== recorded?.action) break;
      outcomes.set(position, step);
      if (!step.parallel) break;
    }
    episode.recordOutcomes(outcomes);

    const newSteps = history.slice(known.index + 1);
    if (newSteps.length === 0) return;
    // A client may edit a reply before adding it to the history. The client's version replaces the recorded one.
    const isReworded = this.#reply?.from === known.position + 1 && this.#reply.to === episode.steps.length;
    episode.recordSteps(newSteps, isReworded ? known.position + 1 : episode.steps.length);
    this.#reply = undefined;
  }

  /** Records a decision whose observations have not arrived yet. */
  recordReply(
    [first, ...others]: readonly Step[],
    annotations: Pick<Step, 'guidance' | 'usage'>,
    request: string | undefined = this.#request,
  ): void {
    const steps = first ? [{ ...first, ...annotations }, ...others] : [];
    const from = this.#episode.steps.length;
    this.#episode.recordSteps(steps, from);
    this.#reply = { from, to: from + steps.length, request, open: new Set(steps.map((_, at) => from + at)) };
  }

  /** A reported step completes the matching call in the latest reply, or else is appended. */
  recordReportedStep(step: Step): void {
    const { steps } = this.#episode;
    const open = this.#reply?.open ?? new Set<number>();
    const sameActionIndexes = [...open].filter((position) => steps[position]?.action === step.action);
    const position =
      sameActionIndexes.find(
        (at) => steps[at] && getStepFingerprint(steps[at]) === getStepFingerprint(step),
      ) ?? sameActionIndexes[0];
    if (position === undefined) this.#episode.recordSteps([step]);
    else if (open.delete(position)) this.#episode.recordOutcomes(new Map([[position, step]]));
  }

  /**
   * Finds the last step of `history` that is already recorded. Returns its index in `history` and its position in
   * the episode, or -1 for both.
   */
  #findLastKnownStep(history: readonly Step[]): { index: number; position: number } {
    const { steps, options } = this.#episode;
    const oldest = steps.length === 0 ? history.length : Math.max(0, history.length - MAX_LOOKBACK_STEPS);
    for (let index = history.length - 1; index >= oldest; index--) {
      const { action, input } = history[index] as Step;
      const fingerprint = getStepFingerprint({ action, input: options.redact(input) });
      const distance = steps
        .slice(-MAX_LOOKBACK_STEPS)
        .reverse()
        .findIndex((step) => step.action === action && getStepFingerprint(step) === fingerprint);
      if (distance >= 0) return { index, position: steps.length - 1 - distance };
    }
    return { index: -1, position: -1 };
  }
}

const fingerprints = new WeakMap<Pick<Step, 'action' | 'input'>, string>();

/** Equal for the same call or reply, ignoring JSON whitespace. */
export function getStepFingerprint(step: Pick<Step, 'action' | 'input'>): string {
  return fingerprints.getOrInsertComputed(
    step,
    ({ action, input }) => `${action} ${action === RESPOND ? input.trim() : normalizeJson(input)}`,
  );
}

function normalizeJson(input: string): string {
  return JSON.stringify(tryParseJson(input || '{}')) ?? input;
}
