import { hash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, request as requestHttp } from 'node:http';
import { request as requestHttps } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';

export type Role = 'solver' | 'guide' | 'reflection';

export interface Upstream {
  baseUrl: string;
  apiKey: string | undefined;
  /** For each role, the request fields that replace the caller's, so that every optimizer gets the same model. */
  roles: Record<Role, object>;
}

export interface ChatRequest {
  messages: { role: string; content: unknown }[];
}

export interface Gateway extends Disposable {
  /** The Chat Completions base URL of a role. */
  getBaseUrl(role: Role): string;
  getSpentTokens(): number;
}

/**
 * Starts the one meter that all of an optimizer's model calls pass through. Replies are stored in `directory`, so a rerun
 * replays them, and they count as spent again. `prepare` may change a request, or throw to reject it.
 */
export async function startGateway(
  upstream: Upstream,
  directory: string,
  prepare: (role: Role, request: ChatRequest) => Promise<ChatRequest>,
): Promise<Gateway> {
  mkdirSync(directory, { recursive: true });
  const occurrences = new Map<string, number>();
  let spentTokens = 0;

  async function getReply(role: Role, request: ChatRequest): Promise<string> {
    const fields = { ...(await prepare(role, request)), max_completion_tokens: undefined };
    const body = JSON.stringify({ ...fields, ...upstream.roles[role] });
    // A repeated request is sampled again, as it would be without the stored replies.
    const digest = hash('sha256', body);
    occurrences.set(digest, (occurrences.get(digest) ?? 0) + 1);
    const file = join(directory, `${digest}-${occurrences.get(digest)}.json`);
    const reply = existsSync(file) ? readFileSync(file, 'utf8') : await postChat(upstream, body);
    const { usage } = JSON.parse(reply) as { usage?: { total_tokens: number } };
    if (!usage) throw new Error(`${upstream.baseUrl} reports no token usage.`);
    spentTokens += usage.total_tokens;
    writeFileSync(file, reply);
    return reply;
  }

  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json');
    try {
      response.end(await getReply(request.url?.split('/')[1] as Role, (await json(request)) as ChatRequest));
    } catch (error) {
      response.writeHead(502).end(JSON.stringify({ error: { message: String(error) } }));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    getBaseUrl: (role) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${role}/v1`,
    getSpentTokens: () => spentTokens,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

/** Uses node:http because `fetch` times out after 300 s, which a local model can exceed. */
async function postChat({ baseUrl, apiKey }: Upstream, body: string): Promise<string> {
  const headers = {
    'content-type': 'application/json',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const sendRequest = baseUrl.startsWith('https:') ? requestHttps : requestHttp;
  const request = sendRequest(`${baseUrl}/chat/completions`, { method: 'POST', headers }).end(body);
  const [response] = await once(request, 'response');
  const reply = await text(response);
  if (response.statusCode !== 200) throw new Error(`${baseUrl} returned ${response.statusCode}: ${reply}`);
  return reply;
}
