import { addUsage, countTotalTokens, estimateTokens, NO_USAGE, type Usage } from '@procgraph/core';
import { computeUsage, type Model } from '../../../platform/config/find-model.ts';
import { getMaxOutputTokens } from '../queries/replies.ts';
import type { RunContext } from './run-context.ts';

/** Enforces a run's caps. */
export class Budget {
  readonly #run: RunContext;
  /** Expected usage of the calls in flight, so that concurrent calls cannot exceed a cap together. */
  readonly #reserved = new Set<Usage>();
  #maxOutputTokens: number;
  /** Providers also count templates and tool schemas, so estimates are scaled by the largest ratio seen so far. */
  #inputScale = 1;

  constructor(run: RunContext) {
    this.#run = run;
    this.#maxOutputTokens = getMaxOutputTokens(run.workspace.db, run.id);
  }

  /** Pauses the run and throws if spending `next` could exceed a cap. */
  assertWithinCaps(next: Usage = NO_USAGE): void {
    const { usage, elapsedMs, settings } = this.#run;
    const pending = [...this.#reserved].reduce(addUsage, next);
    const amounts = [
      { unit: 'tokens', spent: countTotalTokens(usage), reserved: countTotalTokens(pending) },
      { unit: 'cost', spent: usage.cost, reserved: pending.cost },
      { unit: 'minutes', spent: elapsedMs / 60_000, reserved: 0 },
    ] as const;
    for (const amount of amounts) {
      const cap = settings.caps[amount.unit] ?? Infinity;
      if (amount.spent + amount.reserved > cap)
        this.#run.stop({ status: 'paused', reason: { code: 'cap', cap, ...amount } });
    }
    this.#run.signal.throwIfAborted();
  }

  /**
   * Reserves a call's expected usage. The returned function releases it, and takes the actual usage if there was a
   * reply.
   */
  reserve(model: Model, request: string): (usage?: Usage) => void {
    const estimate = Math.max(1, estimateTokens(request));
    const expected = computeUsage(model, estimate * this.#inputScale, this.#maxOutputTokens);
    this.assertWithinCaps(expected);
    this.#reserved.add(expected);
    return ({ inputTokens, outputTokens } = NO_USAGE) => {
      this.#reserved.delete(expected);
      this.#maxOutputTokens = Math.max(this.#maxOutputTokens, outputTokens);
      this.#inputScale = Math.max(this.#inputScale, inputTokens / estimate);
    };
  }
}
