import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findRuleViolation } from './provider-rules.ts';
import { REPLY_BUILDERS } from './wire.ts';

/** Serves `handle({ url, headers, raw, body }, response, number)` on loopback until the test ends. */
export async function startMockServer(handle) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const raw = await text(incoming);
    const request = { url: incoming.url, headers: incoming.headers, raw, body: raw && JSON.parse(raw) };
    await handle(request, response, requests.push(request));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, origin: `http://127.0.0.1:${server.address().port}` };
}

export function sendJson(response, status, body, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/**
 * Starts a scripted provider for all APIs. `script(request, number, response)` returns text, tool calls as
 * `[[name, input]]`, or nothing if it writes the response itself. Calls with a `signature` follow a thinking
 * block.
 */
export function startScriptedUpstream(script) {
  return startMockServer(async (request, response, number) => {
    const violation = findRuleViolation(request);
    if (violation) return sendJson(response, 400, { error: { message: violation } });
    const reply = await script(request, number, response);
    if (!reply) return;
    const { signature } = reply;
    const decision = Array.isArray(reply)
      ? { calls: reply.map(([name, input, id], at) => ({ id: id ?? `call_${number}_${at}`, name, input })) }
      : { text: reply };
    const { whole, events } = REPLY_BUILDERS[/\w+(?=\?|$)/.exec(request.url)[0]](
      { ...decision, signature },
      number,
      request.body,
    );
    const isStream = request.body.stream || request.url.includes('alt=sse');
    if (!isStream) return sendJson(response, 200, whole, { 'x-request-id': `req_${number}` });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events) response.write(event);
    response.end();
  });
}

export const cycleReplies =
  (...replies) =>
  (_request, number) =>
    replies[(number - 1) % replies.length];
