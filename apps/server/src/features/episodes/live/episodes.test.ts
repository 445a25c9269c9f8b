import { versionsApi } from '@procgraph/api';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, it } from 'vitest';
import { openShop, postJson, REAL_KEY } from '../../proxy/testing/shop.ts';
import { getOpenEpisodes } from './open-episodes.ts';

const getJson = async (url) => (await fetch(url)).json();
const postStep = async (url, body) => (await postJson(`${url}/steps`, body)).json();

it('returns the next guidance for each step, and stores each step with the guidance that preceded it', async () => {
  const shop = await openShop();
  const url = await shop.startEpisode();
  expect(await getJson(`${url}/guidance`)).toMatchObject({ node: 'Start', match: 'start', version: 1 });
  expect(await postStep(url, { action: 'search', input: { q: 'tea' }, observation: [3] })).toMatchObject({
    node: 'search',
    match: 'exact',
  });
  expect(await postStep(url, { action: 'respond', input: 'Green?' })).toMatchObject({
    node: 'search',
    match: 'held',
  });
  expect(await postStep(url, { action: '__proto__', error: 'No such tool' })).toMatchObject({
    node: null,
    match: 'miss',
  });
  expect(shop.listEpisodes()).toMatchObject([
    {
      status: 'running',
      steps: [
        { input: '{"q":"tea"}', observation: '[3]', guidance: { node: 'Start' } },
        { observation: null, guidance: { match: 'exact' } },
        { error: 'No such tool', guidance: { match: 'held' } },
      ],
    },
  ]);
});

it('keeps the version it started on, even when it is read back from the database', async () => {
  const shop = await openShop();
  const earlyUrl = await shop.startEpisode();
  await shop.callApi(versionsApi.save, {
    project: 'shop',
    body: { graph: buildChainGraph('Start ask End'), parent: 1 },
  });
  expect((await getJson(`${await shop.startEpisode()}/guidance`)).version).toBe(1);
  await shop.callApi(versionsApi.publish, { project: 'shop', body: {} });
  getOpenEpisodes(shop.workspace.host).clear();
  expect(await getJson(`${earlyUrl}/guidance`)).toMatchObject({
    version: 1,
    text: expect.stringContaining('search'),
  });
  expect(await getJson(`${await shop.startEpisode()}/guidance`)).toMatchObject({
    version: 2,
    text: expect.stringContaining('ask'),
  });
});

it('accepts a score after the episode has finished, and keeps its output', async () => {
  const shop = await openShop();
  const url = await shop.startEpisode();
  await postJson(`${url}/finish`, { output: 'Bought.' });
  await postJson(`${url}/finish`, { score: 0 });
  expect(shop.listEpisodes()).toMatchObject([{ status: 'finished', score: 0, output: 'Bought.' }]);
});

it('stores every one of 30 concurrent steps', async () => {
  const shop = await openShop();
  const url = await shop.startEpisode();
  await Promise.all(Array.from({ length: 30 }, (_, input) => postStep(url, { action: 'search', input })));
  expect(new Set(shop.listEpisodes()[0].steps.map(({ input }) => input)).size).toBe(30);
});

it("stores neither a configured key nor the episode's secret", async () => {
  const shop = await openShop();
  const url = await shop.startEpisode();
  await postStep(url, { action: 'search', input: REAL_KEY, observation: REAL_KEY, thought: REAL_KEY });
  await postJson(`${url}/finish`, { output: REAL_KEY });
  expect(JSON.stringify(shop.listEpisodes())).not.toContain(REAL_KEY);
  expect(shop.workspace.db.connection.serialize().includes(url.split('/').at(-1))).toBe(false);
});

it.each([
  ['/steps', { input: 'tea' }, 400, 'action'],
  ['/steps', '{"action"', 400, 'not JSON'],
  ['/finish', { score: 5 }, 400, 'score'],
  ['x/steps', { action: 'search' }, 404, 'no open episode'],
])('rejects %s with %j, and changes nothing', async (path, body, status, cause) => {
  const shop = await openShop();
  const response = await postJson((await shop.startEpisode()) + path, body);
  expect([response.status, (await response.json()).error.message]).toEqual([
    status,
    expect.stringContaining(cause),
  ]);
  expect(shop.listEpisodes()).toMatchObject([{ status: 'running', steps: [] }]);
});
