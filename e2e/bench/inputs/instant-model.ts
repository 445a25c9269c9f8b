import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import { REPLY_BUILDERS } from './untyped.ts';

let count = 0;

/** A scripted provider of all three APIs, which answers at once with a new edit set. */
const server = createServer(async (incoming, outgoing) => {
  // LiteLLM asks for the list of models.
  if (incoming.method !== 'POST') return void outgoing.writeHead(404).end();
  const request = (await json(incoming)) as { model: string; stream?: boolean };
  const edge = { source: 'Start', target: 'End', relation: 'LEADS_TO', guidance: `Idea ${++count}.` };
  const decision = { text: JSON.stringify({ add_edges: [edge] }) };
  const { whole, events } = REPLY_BUILDERS[basename(incoming.url ?? '')](decision, count, request);
  outgoing.writeHead(200, { 'content-type': request.stream ? 'text/event-stream' : 'application/json' });
  outgoing.end(request.stream ? events.join('') : JSON.stringify(whole));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

export const MODEL_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

/** The `models` section of a config. */
export const MODELS = {
  instant: { provider: 'openai-compatible', baseUrl: MODEL_URL, model: 'instant' },
};
