import * as http from 'node:http';
import * as https from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { createUnzip } from 'node:zlib';

const MAX_REDIRECTS = 3;

export interface OutgoingRequest {
  method: string;
  headers: http.OutgoingHttpHeaders;
  body?: string;
  signal: AbortSignal;
}

export interface IncomingResponse {
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Readable;
}

/**
 * Sends an HTTP request with no timeout other than `signal` (`fetch` times out after five minutes). Follows
 * redirects only within the same origin, because the request may carry a key.
 */
export async function sendRequest(
  url: URL,
  outgoing: OutgoingRequest,
  redirects = 0,
): Promise<IncomingResponse> {
  const response = await sendOnce(url, outgoing);
  const { statusCode: status = 0, headers } = response;
  if (status >= 300 && status < 400 && headers.location) {
    response.resume();
    const next = new URL(headers.location, url);
    if (next.origin === url.origin && status >= 307 && redirects < MAX_REDIRECTS)
      return sendRequest(next, outgoing, redirects + 1);
    throw new Error(
      `it redirects to ${next.origin}${next.pathname} (HTTP ${status}), which is not the configured address`,
    );
  }
  const isCompressed = /gzip|deflate/.test(headers['content-encoding'] ?? '');
  return { status, headers, body: isCompressed ? pipeline(response, createUnzip(), () => {}) : response };
}

function sendOnce(url: URL, outgoing: OutgoingRequest): Promise<http.IncomingMessage> {
  const { body, ...options } = outgoing;
  return new Promise((resolve, reject) => {
    let isAnswered = false;
    const sent = (url.protocol === 'https:' ? https : http).request(url, options, (response) => {
      isAnswered = true;
      resolve(response);
    });
    sent.on('error', (error: NodeJS.ErrnoException) => {
      // The server closed an idle connection just as it was reused.
      if (!isAnswered && sent.reusedSocket && error.code === 'ECONNRESET') resolve(sendOnce(url, outgoing));
      // When a host name resolves to several addresses, the error has a code and no message.
      else reject(error.message ? error : new Error(error.code));
    });
    sent.end(body);
  });
}
