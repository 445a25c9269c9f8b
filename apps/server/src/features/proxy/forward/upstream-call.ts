import type { ProxyRequest } from '../parse/parse-request.ts';
import { buildUpstreamHeaders, buildUpstreamUrl } from './headers.ts';
import { type IncomingResponse, sendRequest } from './send-request.ts';

/** A client that disconnects after this long without a chunk has timed out. Sooner, it chose to stop reading. */
const STALL_MS = 2000;

/** The connection to the provider for one request. It is aborted on a timeout, or when the client disconnects. */
export class UpstreamCall {
  /** True if the client stopped reading a stream that was still delivering chunks. */
  wasCancelledByClient = false;
  hasTimedOut = false;
  readonly #request: ProxyRequest;
  readonly #controller = new AbortController();
  readonly #timer: NodeJS.Timeout;
  #lastChunkAt = Number.NEGATIVE_INFINITY;

  constructor(request: ProxyRequest) {
    const { model, outgoing } = request;
    this.#request = request;
    this.#timer = setTimeout(() => {
      this.hasTimedOut = true;
      this.#controller.abort();
    }, model.timeoutSeconds * 1000);
    const onClose = (): void => {
      clearTimeout(this.#timer);
      if (outgoing.writableFinished) return;
      this.wasCancelledByClient = performance.now() - this.#lastChunkAt < STALL_MS;
      this.#controller.abort();
    };
    if (outgoing.destroyed) onClose();
    else outgoing.once('close', onClose);
  }

  async sendBody(body: string): Promise<IncomingResponse> {
    const response = await sendRequest(buildUpstreamUrl(this.#request), {
      method: this.#request.incoming.method ?? 'POST',
      headers: buildUpstreamHeaders(this.#request),
      body: body || undefined,
      signal: this.#controller.signal,
    });
    response.body.setEncoding('utf8');
    return response;
  }

  resetTimeout(): void {
    this.#lastChunkAt = performance.now();
    this.#timer.refresh();
  }

  /** Says why the call was aborted, if it was. The text completes "The model …". */
  describeAbort(): string | undefined {
    if (this.hasTimedOut) return `did not answer within ${this.#request.model.timeoutSeconds} s`;
    return this.#controller.signal.aborted
      ? 'had not fully answered when the agent closed the connection'
      : undefined;
  }
}
