import { isRecord } from '../../fields.ts';
import { toSourceText } from '../../json-source.ts';
import type { Call } from '../conversations/events.ts';
import { PendingCalls } from '../conversations/pending-calls.ts';
import { parseEmbeddedJson } from '../json.ts';
import { compareAscending } from '../time.ts';
import { asObject } from '../values.ts';
import type { Action } from './operation.ts';

interface Request {
  call: Call;
  signature: string;
  /** The model call that made the request. */
  by: Action;
}

/** Pairs tool spans with the calls that a model requested: by id, else by name and arguments, else by name. */
export class RequestedCalls {
  readonly #pending = new PendingCalls<Request>();
  /** Requests that no span has matched so far. */
  pendingCount = 0;

  add(calls: readonly Call[], by: Action): void {
    this.#pending.add(calls.map((call) => ({ call, signature: getSignature(call), by })));
    this.pendingCount += calls.length;
  }

  /** Returns the span's request, if it has one, and the call's arguments. */
  resolve(span: Action): { request: Request | undefined; input: string } {
    const signature = getSignature(span);
    const request = this.#pending.resolve({ id: span.callId, name: span.name, signature });
    if (request) this.pendingCount--;
    const isCertain = request?.signature === signature || (span.callId && span.callId === request?.call.id);
    // A match by name alone may be another call of the same tool, so the span's own arguments are safer.
    const usesOwnInput = !isCertain && isRecord(parseEmbeddedJson(span.input));
    return { request, input: (usesOwnInput ? '' : request?.call.input) || toSourceText(span.input) };
  }
}

/** Equal for calls with the same name and arguments, whatever their key order and any wrapper that a tracer adds. */
function getSignature({ name, input }: { name: string; input?: unknown }): string {
  const parsed = parseEmbeddedJson(input);
  const wrapper = asObject(parsed);
  const values = [wrapper.input, wrapper.kwargs, wrapper.arguments].find(isRecord) ?? parsed;
  const sorted = isRecord(values)
    ? Object.entries(values).sort(([a], [b]) => compareAscending(a, b))
    : values;
  return JSON.stringify([name, sorted]);
}
