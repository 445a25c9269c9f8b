import { createHash } from 'node:crypto';
import { RESPOND, type Step, toText } from '@procgraph/core';
import type { Conversation } from '@procgraph/formats/conversations';
import { computeDigest } from '../../../platform/hash.ts';
import { getStepFingerprint } from '../../episodes/index.ts';
import type { Item } from '../apis/model-api.ts';
import type { ProxyRequest } from '../parse/parse-request.ts';
import type { History } from '../parse/read-history.ts';
import { computeReplyKey } from '../parse/stored-replies.ts';

/** An id of this length is random, unlike `call_0`. */
const MIN_UNIQUE_ID_LENGTH = 16;
/** A trimmed history is recognized by its last decision and this many steps before it. */
const TAIL_STEP_COUNT = 2;
/** A date or a time. One conversation's current time can equal the time that another one sent earlier. */
const TIMESTAMP = /\b\d{1,4}(?:[-/]\d\d?[-/]\d{1,4}|:\d\d(?::\d\d)?)|(?<=\dT)[\d:]+/g;

export interface KeySet {
  exact: string[];
  approximate: string[];
}

/**
 * Digests that link the consecutive requests of one conversation. A reply offers keys, and the next request computes
 * the same keys from its own history.
 */
export class ConversationKeys {
  /** Equal for a request and its retry. */
  readonly requestKey: string;
  /** The caller's id for its end user. */
  readonly user: string | undefined;
  readonly #project: string;
  readonly #history: History;
  /** Conversations with different scopes are never joined. */
  readonly #scope: unknown;
  /** Values that tell otherwise identical conversations apart, but may also change within one. */
  readonly #hints: string;
  /** The W3C trace id of an instrumented client. It identifies the conversation only if that has a root span. */
  readonly #traceId: string | undefined;
  /** The digest of the history before its last decision, which is the `requestKey` of the previous turn. */
  readonly #previousRequestKey: string;

  constructor({ project, body, incoming: { headers } }: ProxyRequest, history: History) {
    const { task, steps, continuedId, systemPrompt } = history;
    const user = body.user ?? body.safety_identifier ?? body.metadata?.user_id;
    this.user = toText(user) || undefined;
    this.#project = project;
    this.#history = history;
    this.#scope = [project, user, headers['x-procgraph-conversation']];
    this.#hints = computeDigest([
      systemPrompt.replace(TIMESTAMP, ''),
      body.prompt_cache_key,
      headers['x-session-id'],
      headers['session-id'],
    ]);
    this.#traceId = headers.traceparent?.toString().split('-')[1];
    const [before, decision] = splitLastDecision(steps);
    const hash = createHash('sha256').update(
      JSON.stringify([this.#scope, task, continuedId]) + serializeSteps(before),
    );
    this.#previousRequestKey = hash.copy().digest('base64url');
    this.requestKey = hash.update(serializeSteps(decision)).digest('base64url');
  }

  /** Offered when the request has failed. */
  get failureKey(): string {
    return `failed ${this.requestKey}`;
  }

  /** Offered when the request has been answered, so that the same request joins the episode again. */
  get repeatKey(): string {
    return `repeat ${this.requestKey}`;
  }

  /** Like `repeatKey`, but sought only by a request that its client marks as a retry. */
  get retryKey(): string {
    return `retry ${this.requestKey}`;
  }

  /**
   * Offered for each exact key that the request sought. If an identical conversation offers `soughtKey` later, this
   * shows that a request which finds it may be a resend of this one.
   */
  getResendKey(soughtKey: string): string {
    return computeDigest([this.requestKey, soughtKey]);
  }

  /** The keys that the previous reply offered if this request continues it, most specific first. */
  listSoughtKeys(): KeySet {
    const { steps, callIds, continuedId, lastItemId } = this.#history;
    const keys = this.#computeKeys(this.#previousRequestKey, steps, callIds, lastItemId);
    const { exact, approximate } = steps.length > 0 ? keys : { exact: [], approximate: [] };
    if (continuedId) return { exact: [computeReplyKey(this.#project, continuedId)], approximate };
    const hasUniqueItemId = (lastItemId?.length ?? 0) >= MIN_UNIQUE_ID_LENGTH;
    return {
      exact,
      approximate: [...(hasUniqueItemId ? [computeReplyKey(this.#project, lastItemId)] : []), ...approximate],
    };
  }

  /** The keys that the request after this reply will seek. */
  listOfferedKeys(decision: Conversation, items: readonly Item[]): string[] {
    const steps = [...this.#history.steps, ...decision.steps];
    const lastItemId = items.findLast(({ id }) => id)?.id;
    const { exact, approximate } = this.#computeKeys(this.requestKey, steps, decision.callIds, lastItemId);
    return [...exact, ...approximate];
  }

  #computeKeys(
    requestKey: string,
    steps: readonly Step[],
    callIds: readonly string[],
    lastItemId: string | undefined,
  ): KeySet {
    const [before, decision] = splitLastDecision(steps);
    const fingerprints = decision.map(getStepFingerprint);
    const ids = decision[0]?.action === RESPOND ? [] : callIds;
    const tail = before.slice(-TAIL_STEP_COUNT).map((step) => [getStepFingerprint(step), step.observation]);
    const hasUniqueId = callIds.some((id) => id.length >= MIN_UNIQUE_ID_LENGTH);
    const replyKey = computeDigest([requestKey, fingerprints, ids]);
    return {
      exact: [
        ...(lastItemId ? [computeDigest([replyKey, lastItemId])] : []),
        ...(this.#traceId ? [computeDigest([replyKey, this.#traceId, this.#hints])] : []),
        computeDigest([replyKey, this.#hints]),
        replyKey,
      ],
      approximate: [
        // Only the end matches if the history was trimmed, or if the reply began with tools that the provider ran.
        ...(hasUniqueId ? [computeDigest([this.#scope, fingerprints, callIds])] : []),
        ...(tail.length === TAIL_STEP_COUNT ? [computeDigest([this.#scope, tail, fingerprints, ids])] : []),
        // The client has edited the reply.
        `after ${requestKey}`,
      ],
    };
  }
}

function splitLastDecision(steps: readonly Step[]): [before: Step[], decision: Step[]] {
  const start = steps.findLastIndex(({ parallel }) => !parallel);
  return [steps.slice(0, start), steps.slice(start)];
}

function serializeSteps(steps: readonly Step[]): string {
  return steps
    .map(({ action, input, observation, error }) => `${action}\0${input}\0${error ?? observation}\0`)
    .join('');
}
