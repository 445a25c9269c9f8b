import { addUsage, NO_USAGE, type Usage } from '@procgraph/core';
import type { Model } from '../config/find-model.ts';

/** One model call. If `reused` is set it is the reply, and nothing is sent; otherwise the call must be settled. */
export interface MeteredCall {
  reused: string | null;
  /** Pass `reply` if it is complete and may be reused. Pass no arguments if the call failed. */
  settle(usage?: Usage, reply?: string): void;
}

/** Accounts for the model calls of one episode or proposal, whether the built-in solver or the proxy makes them. */
export interface Meter {
  /** What the calls so far would cost on their own, reused replies included. */
  getUsage(): Usage;
  /** `request` is everything that is sent. Throws if a cap forbids the call. */
  open(model: Model, request: string): MeteredCall;
  /** Whether a call may wait as long as its provider asks. Outside a run, a person or a live agent is waiting. */
  allowsLongRetryWait: boolean;
  /** Reports a failure that no retry can fix, such as an invalid key. In a run, it pauses the run. */
  halt(reason: string): void;
}

/** Outside a run there are no caps and nothing is reused. */
export function createUncappedMeter(initialUsage: Usage = NO_USAGE): Meter {
  let total = initialUsage;
  return {
    getUsage: () => total,
    open: () => ({
      reused: null,
      settle(usage = NO_USAGE) {
        total = addUsage(total, usage);
      },
    }),
    allowsLongRetryWait: false,
    halt: () => {},
  };
}
