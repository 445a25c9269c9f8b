import { episodesApi } from '@procgraph/api';
import { expect, it } from 'vitest';
import { createConversation, openShop, postJson } from '../proxy/testing/shop.ts';
import { sendJson, startMockServer } from '../proxy/testing/upstream.ts';

const target = { project: 'shop', episode: 1 };

it('ends, scores, annotates and deletes a proxied episode', async () => {
  const shop = await openShop(() => [['search', {}]]);
  const { headers } = await createConversation(shop.base).takeTurn();
  await shop.callApi(episodesApi.end, target);
  expect(shop.listEpisodes()).toMatchObject([{ status: 'finished', score: null }]);
  await shop.callApi(episodesApi.update, { ...target, body: { score: 0.5, feedback: 'Too slow.' } });
  await shop.callApi(episodesApi.update, { ...target, body: { score: null } });
  expect(shop.listEpisodes()).toMatchObject([{ score: null, feedback: 'Too slow.' }]);
  await shop.callApi(episodesApi.delete, target);
  expect(shop.listEpisodes()).toEqual([]);
  expect((await postJson(`${headers.get('x-procgraph-episode-url')}/steps`, { action: 'pay' })).status).toBe(
    404,
  );
});

it("rejects changes to a run's episode", async () => {
  const { origin } = await startMockServer(async ({ body }, response) => {
    await fetch(`${body.episodeUrl}/guidance`);
    sendJson(response, 200, { score: 1 });
  });
  const shop = await openShop(() => 'Hello.', { agent: { url: origin } });
  await shop.runEvaluation();
  await expect(shop.callApi(episodesApi.update, { ...target, body: { score: 0 } })).rejects.toMatchObject({
    code: 'conflict',
  });
  await expect(shop.callApi(episodesApi.delete, target)).rejects.toMatchObject({ code: 'conflict' });
  expect(shop.listEpisodes()).toMatchObject([{ score: 1 }]);
});
