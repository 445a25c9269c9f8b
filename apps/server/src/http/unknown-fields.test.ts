import { createMinimalGraph } from '@procgraph/core';
import { expect, it } from 'vitest';
import { startServer } from '../testing/server.ts';
import { groupEndpoints } from './reference/calls.ts';

async function startServerWithProject() {
  const { origin } = await startServer();
  const sendRequest = async (method, path, body) => {
    const response = await fetch(origin + path, { method, body: JSON.stringify(body) });
    return { status: response.status, ...(await response.json()) };
  };
  await sendRequest('POST', '/api/projects', { id: 'p' });
  return sendRequest;
}

it('rejects an unknown query parameter or body field on every endpoint', async () => {
  const sendRequest = await startServerWithProject();
  for (const { method, path, consumes, query } of [...groupEndpoints().values()].flat()) {
    if (consumes && !query) continue;
    const url = path.replace(':project', 'p').replace(/:\w+/g, '1');
    const { status, error } = await sendRequest(method, `${url}?misspelt=1`);
    expect([url, status, error.message]).toEqual([url, 400, expect.stringContaining('"misspelt"')]);
    if (method === 'GET' || consumes || query) continue;
    expect([url, (await sendRequest(method, url, { misspelt: 1 })).status]).toEqual([url, 400]);
  }
});

it('does not publish when an option is misspelt, and lists the accepted fields', async () => {
  const sendRequest = await startServerWithProject();
  const graph = { ...createMinimalGraph(), metadata: { changed: true } };
  await sendRequest('POST', '/api/projects/p/versions', { graph, parent: 1 });
  const { error } = await sendRequest('POST', '/api/projects/p/publish', { verison: 1 });
  expect(error.message).toMatch(/unknown field "verison" \(accepted fields: version/);
  expect(await sendRequest('GET', '/api/projects/p')).toMatchObject({ head: 2, live: 1 });
});

it('names the location of an unknown field inside arrays, optional objects and unions', async () => {
  const sendRequest = await startServerWithProject();
  const { nodes, edges } = createMinimalGraph();
  const graph = { nodes, edges: [{ ...edges[0], guidence: 'Lost.' }] };
  const run = { kind: 'experiment', arms: [{ agent: 'a' }], caps: { token: 1 } };
  expect((await sendRequest('POST', '/api/projects', { id: 'q', graph })).error.message).toMatch(
    /graph\.edges\W0.*"guidence"/,
  );
  expect((await sendRequest('POST', '/api/projects/p/runs', run)).error.message).toMatch(/caps.*"token"/);
});

it('accepts any field in metadata, tasks and step inputs', async () => {
  const sendRequest = await startServerWithProject();
  const custom = { anything: { nested: 1 } };
  const graph = { ...createMinimalGraph(), metadata: custom };
  const task = { id: 't', input: 'Question', split: 'train', ...custom };
  expect(await sendRequest('POST', '/api/projects/p/versions', { graph, parent: 1 })).toMatchObject({
    graph,
  });
  expect(await sendRequest('PUT', '/api/projects/p/task', { task })).toMatchObject(task);
  const { episodeUrl } = await sendRequest('POST', '/api/projects/p/episodes', { task });
  const step = { action: 'a', input: custom, observation: custom };
  expect((await sendRequest('POST', `${new URL(episodeUrl).pathname}/steps`, step)).status).toBe(200);
});
