import { addUsage, NO_USAGE, type Usage } from '@procgraph/core';
import { computeDigest } from '../../../platform/hash.ts';
import type { Meter } from '../../../platform/models/meter.ts';
import { getModelIdentity } from '../../config/index.ts';
import type { Reply } from '../queries/replies.ts';

/** Where a meter finds earlier replies, and reports its calls. */
export interface MeterBackend extends Pick<Meter, 'halt'> {
  findReply(key: string): Reply | undefined;
  addSavedUsage(usage: Usage): void;
  /** Throws if a cap forbids the call. The returned function settles it. */
  beginCall(key: string, ...call: Parameters<Meter['open']>): (usage?: Usage, reply?: string) => void;
}

/** Answers a request from `backend` if it has the reply to an identical one. */
export function createReusingMeter(backend: MeterBackend): Meter {
  const requestCounts = new Map<string, number>();
  let total = NO_USAGE;
  return {
    getUsage: () => total,
    allowsLongRetryWait: true,
    halt: backend.halt,
    open(model, request) {
      // A repeated request within an episode needs a new sample, so the key includes the repeat count.
      const requestDigest = computeDigest([model.name, getModelIdentity(model), request]);
      const repeat = requestCounts.get(requestDigest) ?? 0;
      requestCounts.set(requestDigest, repeat + 1);
      const key = `${requestDigest}:${repeat}`;
      const stored = backend.findReply(key);
      if (stored) {
        total = addUsage(total, stored.usage);
        backend.addSavedUsage(stored.usage);
        return { reused: stored.reply, settle: () => {} };
      }
      const settleCall = backend.beginCall(key, model, request);
      return {
        reused: null,
        settle(usage, reply) {
          if (usage) total = addUsage(total, usage);
          else requestCounts.set(requestDigest, repeat);
          settleCall(usage, reply);
        },
      };
    },
  };
}
