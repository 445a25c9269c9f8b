import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { estimateTokens, toText } from '@procgraph/core';

export interface ChatRequest {
  messages: {
    role: string;
    content: string;
    tool_calls?: { function: { name: string; arguments: string } }[];
  }[];
  tools?: { function: { name: string } }[];
  seed?: number;
}

type Reply = string | { calls: [name: string, input: unknown][] };
type Failure = { status: number; body?: unknown; headers?: Record<string, string> };
type Script = (request: ChatRequest, number: number) => Reply | Failure | Promise<Reply | Failure>;

export interface ScriptedModel {
  requests: ChatRequest[];
  /** Its entry under `models` in a config. */
  config: { provider: string; baseUrl: string; model: string };
  close(): void;
}

/** A Chat Completions server on loopback. Token counts are estimated from the lengths of request and reply. */
export async function serveScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ChatRequest[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const request = (await json(incoming)) as ChatRequest;
    const reply = await script(request, requests.push(request));
    const { status, headers, body }: Failure =
      typeof reply === 'object' && 'status' in reply
        ? reply
        : { status: 200, body: buildCompletion(request, reply) };
    outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    requests,
    config: { provider: 'openai-compatible', baseUrl, model: 'scripted' },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The same, closed when the test ends. */
export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const model = await serveScriptedModel(script);
  (await import('vitest')).onTestFinished(model.close);
  return model;
}

function buildCompletion({ messages, tools = [] }: ChatRequest, reply: Reply): object {
  const calls =
    typeof reply === 'string'
      ? undefined
      : reply.calls.map(([name, input], index) => ({
          id: `call_${messages.length}_${index}`,
          type: 'function',
          function: { name, arguments: toText(input) },
        }));
  const message = { role: 'assistant', content: calls ? null : reply, tool_calls: calls };
  const prompt_tokens = estimateTokens(JSON.stringify([messages, tools]));
  const completion_tokens = estimateTokens(JSON.stringify(message));
  return {
    id: 'scripted',
    object: 'chat.completion',
    created: 0,
    model: 'scripted',
    choices: [{ index: 0, message, finish_reason: calls ? 'tool_calls' : 'stop' }],
    usage: { prompt_tokens, completion_tokens, total_tokens: prompt_tokens + completion_tokens },
  };
}
