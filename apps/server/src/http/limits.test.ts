import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { episodesApi, projectsApi } from '@procgraph/api';
import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../platform/http/limits.ts';
import { createRateLimiter } from '../platform/http/throttle.ts';
import { startScriptedModel } from '../testing/scripted-model.ts';
import { startServer } from '../testing/server.ts';
import { groupEndpoints } from './reference/calls.ts';

const buildNestedArrays = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const HEADERS = { 'content-type': 'application/json', 'x-procgraph-project': 'p' };

async function startServerWithEpisode() {
  const model = await startScriptedModel(() => 'Done.');
  const { callApi, origin } = await startServer({ config: { models: { m: model.config } } });
  await callApi(projectsApi.create, { body: { id: 'p' } });
  const { episodeUrl } = await callApi(episodesApi.start, { project: 'p', body: {} });
  const values = { project: 'p', model: 'm', path: 'chat/completions', secret: episodeUrl.split('/').at(-1) };
  const jsonRoutes = [...groupEndpoints().values()]
    .flat()
    .filter(({ body, consumes }) => body || consumes?.includes('json'))
    // An episode outside a run has no model to forward to.
    .filter(({ path, consumes }) => !(consumes && path.startsWith('/episodes')))
    .map(({ method, path }) => ({
      method,
      url: origin + path.replace(/:(\w+)/g, (_, name) => values[name] ?? 1),
    }));
  const postStep = (body) => fetch(`${episodeUrl}/steps`, { method: 'POST', body });
  return { origin, episodeUrl, takers: jsonRoutes, postStep, model };
}

/** Sends a body without end, until the server answers. */
async function sendEndlessBody({ method, url }) {
  const clientRequest = request(url, { method, headers: HEADERS }).on('error', () => {});
  const chunk = Buffer.alloc(2 ** 20, ' ');
  const writeChunk = () => clientRequest.write(chunk);
  clientRequest.on('drain', writeChunk);
  writeChunk();
  const [response] = await once(clientRequest, 'response');
  clientRequest.destroy();
  return response.statusCode;
}

it('rejects an endless body on every route that accepts JSON', async () => {
  const { takers: jsonRoutes } = await startServerWithEpisode();
  expect(jsonRoutes.length).toBeGreaterThan(20);
  for (const route of jsonRoutes) expect([route.url, await sendEndlessBody(route)]).toEqual([route.url, 413]);
});

it('rejects a content-length above the limit before reading the body', async () => {
  const { episodeUrl } = await startServerWithEpisode();
  const clientRequest = request(`${episodeUrl}/steps`, {
    method: 'POST',
    headers: { 'content-length': LIMITS.bodyBytes + 1 },
  });
  clientRequest.on('error', () => {}).flushHeaders();
  const [response] = await once(clientRequest, 'response');
  expect(await text(response)).toContain('larger than the limit of 32 MB');
  clientRequest.destroy();
});

it('rejects deep nesting on every route that accepts JSON', async () => {
  for (const { method, url } of (await startServerWithEpisode()).takers) {
    const { status } = await fetch(url, {
      method,
      headers: HEADERS,
      body: `{"resourceSpans":${buildNestedArrays(100_000)}}`,
    });
    expect([url, status]).toEqual([url, url.endsWith('/v1/traces') ? expect.toBeOneOf([400, 413]) : 413]);
  }
});

it('accepts nesting up to the limit, and counts no bracket or comma inside a string', async () => {
  const { postStep } = await startServerWithEpisode();
  const getStatus = async (input) => (await postStep(`{"action":"a","input":${input}}`)).status;
  expect(await getStatus(buildNestedArrays(LIMITS.jsonDepth - 1))).toBe(200);
  expect(await getStatus(buildNestedArrays(LIMITS.jsonDepth))).toBe(413);
  expect(await getStatus(JSON.stringify(buildNestedArrays(1000)))).toBe(200);
  expect(await getStatus(`["ends in \\\\", ${buildNestedArrays(LIMITS.jsonDepth)}]`)).toBe(413);
  expect(await getStatus(JSON.stringify(`\\"${'[,'.repeat(LIMITS.jsonValues)}`))).toBe(200);
  expect(await getStatus(JSON.stringify(Array(LIMITS.jsonValues).fill(0)))).toBe(413);
});

it('lets a conversation through the proxy be larger than other bodies', async () => {
  const { origin, model } = await startServerWithEpisode();
  const url = `data:image/png;base64,${'A'.repeat(LIMITS.bodyBytes)}`;
  const messages = [{ role: 'user', content: [{ type: 'image_url', image_url: { url } }] }];
  const body = JSON.stringify({ model: 'm', messages });
  expect((await fetch(`${origin}/proxy/p/m/v1/chat/completions`, { method: 'POST', body })).status).toBe(200);
  expect(model.requests).toHaveLength(1);
});

it('limits the requests of each address per second', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const count = createRateLimiter(2);
  for (const address of ['a', 'a', 'b']) count(address);
  expect(() => count('a')).toThrow('Try again in 1 s');
  now.mockReturnValue(1000);
  expect(() => count('a')).not.toThrow();
});
