import { text as readText } from 'node:stream/consumers';
import { estimateTokens, getErrorMessage, toText, truncateText, type Usage } from '@procgraph/core';
import { parseCacheUsage, parseUsage } from '@procgraph/formats/conversations';
import { MASK } from '@procgraph/formats/trajectories';
import { computeUsage, type Model } from '../../../platform/config/find-model.ts';
import { MIN_SECRET_LENGTH } from '../../../platform/config/redact.ts';
import { computeDigest } from '../../../platform/hash.ts';
import { describeAccountProblem } from '../../../platform/models/account-problem.ts';
import type { Meter } from '../../../platform/models/meter.ts';
import type { Reply } from '../apis/model-api.ts';
import type { ProxyRequest } from '../parse/parse-request.ts';
import { buildClientHeaders } from './headers.ts';
import { isEventStream, type Outcome, parseResponse, relayStream } from './relay.ts';
import type { IncomingResponse } from './send-request.ts';
import { UpstreamBody } from './upstream-body.ts';
import { UpstreamCall } from './upstream-call.ts';

/** The provider rejected the request's content, as when it exceeds the context window. */
const BAD_REQUEST_STATUSES = new Set([400, 413, 422]);
const BASE64_DATA = /(?:base64,|"data": ?")[A-Za-z\d+/=]+/g;

export interface CallFailure {
  message: string;
  /** True if the agent caused it. Any other failure leaves a run's episode unscored. */
  isAgentFault: boolean;
}

/** Receives the result of a forwarded request: exactly one call of `onReply` or `onFailure`. */
export interface Recorder {
  meter: Meter;
  /** Headers to add to the response. */
  getHeaders(): Record<string, string>;
  /** The provider rejected the request with guidance, and did not reject it without. */
  onGuidanceRejected(message: string): void;
  onReply(reply: Reply, usage: Usage): void;
  onFailure(failure: CallFailure): void;
}

interface StoredResponse {
  reply: Reply;
  text: string;
  type: string;
}

interface UpstreamResult {
  response: IncomingResponse;
  /** Undefined for an event stream. */
  text: string | undefined;
  /** The error that the provider gave while the request had guidance. */
  guidanceError?: string;
}

/** Answers a request from the provider, or with the response that a run's meter has stored for it. */
export async function forwardRequest(
  request: ProxyRequest,
  guidance: string,
  recorder: Recorder,
): Promise<Response> {
  const { model, route, outgoing } = request;
  const meteredText = `${route.path} ${replaceMediaWithDigests(request.json)} ${guidance}`;
  const metered = recorder.meter.open(model, meteredText);
  if (metered.reused !== null) {
    const { reply, text, type }: StoredResponse = JSON.parse(metered.reused);
    recorder.onReply(reply, measureUsage(model, meteredText, reply));
    const headers = { 'content-type': type, 'x-procgraph-reused': 'true', ...recorder.getHeaders() };
    return new Response(text, { headers });
  }

  const reportFailure = (cause: string, isAgentFault: boolean, usage?: Usage): string => {
    const message = maskKey(model, `The model "${model.name}" ${cause}`);
    metered.settle(usage);
    recorder.onFailure({ message, isAgentFault });
    return message;
  };
  const call = new UpstreamCall(request);
  const body = new UpstreamBody(request, guidance);
  let result: UpstreamResult;
  try {
    result = await sendUntilAccepted(request, call, body);
  } catch (error) {
    const message = reportFailure(call.describeAbort() ?? `did not answer: ${getErrorMessage(error)}`, false);
    return Response.json(
      { type: 'error', error: { type: 'api_error', code: 'unavailable', message } },
      { status: call.hasTimedOut ? 504 : 502, headers: recorder.getHeaders() },
    );
  }

  const { response, text, guidanceError } = result;
  const { status } = response;
  const init = { status, headers: { ...buildClientHeaders(response.headers), ...recorder.getHeaders() } };
  if (status >= 300) {
    const errorText = maskKey(model, text ?? '');
    const accountProblem = describeAccountProblem(model, status, errorText);
    if (accountProblem) recorder.meter.halt(accountProblem);
    const isAgentFault = BAD_REQUEST_STATUSES.has(status) && !accountProblem;
    reportFailure(`failed with HTTP ${status}: ${truncateText(errorText, 500)}`, isAgentFault);
    return new Response(errorText || null, init);
  }

  body.rememberRejections();
  if (guidanceError !== undefined) {
    const detail = truncateText(maskKey(model, guidanceError), 500);
    recorder.onGuidanceRejected(
      `The model "${model.name}" rejected the request with guidance, and accepted it without: ${detail}`,
    );
  }
  const onEnd = (outcome: Outcome): void => {
    if ('failure' in outcome) {
      // An incomplete stream is still billed.
      const isBilled = text === undefined || outcome.usage !== undefined;
      const usage = isBilled
        ? measureUsage(model, meteredText, { items: [], usage: outcome.usage })
        : undefined;
      reportFailure(call.describeAbort() ?? outcome.failure, call.wasCancelledByClient, usage);
      return;
    }
    const usage = measureUsage(model, meteredText, outcome.reply);
    const stored: StoredResponse = {
      ...outcome,
      type: response.headers['content-type'] ?? 'application/json',
    };
    // A reply to the unguided request must not be reused for the guided one.
    metered.settle(usage, guidanceError === undefined ? JSON.stringify(stored) : undefined);
    recorder.onReply(outcome.reply, usage);
  };
  if (text === undefined) {
    const onChunk = (): void => call.resetTimeout();
    const options = { api: route.api, hidesUsage: body.addsUsageOption, client: outgoing, onChunk, onEnd };
    return new Response(relayStream(response.body, options), init);
  }
  onEnd(parseResponse(route.api, text));
  return new Response(text || null, init);
}

/** Resends a rejected request for as long as one of the proxy's own changes may be the cause. */
async function sendUntilAccepted(
  request: ProxyRequest,
  call: UpstreamCall,
  body: UpstreamBody,
): Promise<UpstreamResult> {
  let guidanceError: string | undefined;
  for (;;) {
    const response = await call.sendBody(body.serialize());
    if (isEventStream(response, request.body.stream === true))
      return { response, text: undefined, guidanceError };
    const text = await readText(response.body);
    if (response.status >= 400 && body.avoidRejection(text)) continue;
    const isBadRequest =
      BAD_REQUEST_STATUSES.has(response.status) &&
      !describeAccountProblem(request.model, response.status, text);
    if (!isBadRequest || !body.removeGuidance()) return { response, text, guidanceError };
    guidanceError = text;
  }
}

/** Some servers report no usage, and a cap must hold for them too, so missing counts are estimated. */
function measureUsage(model: Model, requestText: string, { usage, items }: Reply): Usage {
  const counts = parseUsage(usage);
  return computeUsage(
    model,
    counts?.inputTokens ?? estimateTokens(requestText),
    counts?.outputTokens ?? estimateTokens(toText(items)),
    parseCacheUsage(usage),
  );
}

/** Providers echo an invalid key in their error text. */
function maskKey({ apiKey }: Model, text: string): string {
  return apiKey.length >= MIN_SECRET_LENGTH ? text.replaceAll(apiKey, MASK) : text;
}

/** An image costs far fewer tokens than the length of its base64 suggests. */
function replaceMediaWithDigests(json: string): string {
  return json.replace(BASE64_DATA, (data) => computeDigest(data));
}
