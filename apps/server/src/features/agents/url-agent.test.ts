import { expect, it } from 'vitest';
import { openShop, postJson } from '../proxy/testing/shop.ts';
import { sendJson, startMockServer } from '../proxy/testing/upstream.ts';

async function runAgent(handle, agent = {}) {
  const { origin, requests } = await startMockServer(handle);
  const shop = await openShop(null, {
    agent: { url: `${origin}/episode?key=private`, ...agent },
    tasks: [{ input: 'Buy tea.', expected: 'green tea' }],
  });
  await shop.runEvaluation();
  return { requests, episode: shop.listEpisodes()[0] };
}

it('is sent the task, records steps at its episode, and has its output scored', async () => {
  const { requests, episode } = await runAgent(
    async ({ body }, response) => {
      await postJson(`${body.episodeUrl}/steps`, { action: 'search' });
      sendJson(response, 200, { output: 'Black tea' });
    },
    { scorer: 'f1' },
  );
  expect(requests).toMatchObject([
    { url: '/episode?key=private', body: { task: { input: 'Buy tea.' }, seed: expect.any(Number) } },
  ]);
  expect(episode).toMatchObject({ score: 0.5, output: 'Black tea', steps: [{ action: 'search' }] });
  expect((await fetch(`${requests[0].body.episodeUrl}/guidance`)).status).toBe(404);
});

it('is retried after a failure, and only the last attempt is stored', async () => {
  const { episode } = await runAgent(
    (_request, response, number) => sendJson(response, number === 1 ? 500 : 200, { score: 1 }),
    { retries: 1 },
  );
  expect(episode.score).toBe(1);
});

it.each([
  ['answers with an error', (response) => sendJson(response, 500, { score: 0 }), 'HTTP 500'],
  ['answers with a page', (response) => response.end('<html>'), '<html>'],
  ['drops the connection', (response) => response.destroy(), 'did not answer'],
  ['hangs', () => {}, 'took over 1 s'],
])('is unscored when it %s', async (_name, answer, cause) => {
  const { episode } = await runAgent((_request, response) => answer(response), { timeoutSeconds: 1 });
  expect(episode).toMatchObject({ score: null, failure: expect.stringContaining(cause) });
  expect(episode.failure).not.toContain('private');
});
