import { versionsApi } from '@procgraph/api';
import { expect, it } from 'vitest';
import { createConversation, GRAPH, openShop, postJson } from './testing/shop.ts';
import { cycleReplies, sendJson, startMockServer } from './testing/upstream.ts';
import { REPLY_BUILDERS } from './testing/wire.ts';

/** Opens a shop whose agent runs `work(base)` for its score, and reports any error as a score of 0. */
async function openShopWithAgent(script, work, model) {
  const { origin } = await startMockServer(async ({ body }, response) => {
    sendJson(response, 200, { score: await work(`${body.episodeUrl}/v1`).catch(() => 0) });
  });
  return openShop(script, { model, agent: { url: origin, model: 'm' } });
}

const failWithStatus =
  (status, body = {}) =>
  (_request, _number, response) =>
    sendJson(response, status, body);
const replyWithStream = (text) => (_request, _number, response) =>
  void response.writeHead(200, { 'content-type': 'text/event-stream' }).end(text);
const askOnce = async (base) =>
  Number(
    (await (await createConversation(base, 'Hi', { stream: true }).sendMessages()).text()).includes('[DONE]'),
  );

it.each([false, true])('pays only from the step where the guidance differs (stream: %s)', async (stream) => {
  const received = [];
  const shop = await openShopWithAgent(cycleReplies('One.', 'Two.', 'Three.'), async (base) => {
    const chat = createConversation(base, 'Hi', { stream });
    received.push(await (await chat.sendMessages()).text());
    await postJson(base.replace(/v1$/, 'steps'), { action: 'pay' });
    chat.messages.push({ role: 'assistant', content: 'One.' }, { role: 'user', content: 'Go on.' });
    await (await chat.sendMessages()).text();
    return 1;
  });
  const edges = GRAPH.edges.map((edge) => (edge.source === 'pay' ? { ...edge, guidance: 'Stop.' } : edge));
  await shop.callApi(versionsApi.save, {
    project: 'shop',
    body: { graph: { ...GRAPH, edges }, parent: 1, message: 'Reword' },
  });
  const run = await shop.runEvaluation({ arms: [1, 2].map((version) => ({ agent: 'a', version })) });
  expect(received[1]).toBe(received[0]);
  expect(run.usage.inputTokens).toBe(300);
  const episode = { steps: [{ input: 'One.' }, { action: 'pay' }, {}], usage: { inputTokens: 200 } };
  expect(shop.listEpisodes()).toMatchObject([episode, episode]);
});

it('pauses before the call that would exceed a cap', async () => {
  const shop = await openShopWithAgent(
    () => [['search', {}]],
    async (base) => {
      for (const chat = createConversation(base); (await chat.takeTurn()).ok;);
      return 0;
    },
  );
  const run = await shop.runEvaluation({ caps: { tokens: 600 } });
  expect(run).toMatchObject({ status: 'paused', reason: expect.stringContaining('600 tokens') });
  expect(shop.requests.length).toBeGreaterThan(1);
  expect(shop.requests.length * 107).toBeLessThanOrEqual(600);
});

it.each([
  [401, {}, 'SHOP_KEY'],
  [429, { error: { code: 'insufficient_quota' } }, 'out of credit'],
])('pauses on HTTP %i %j, and says why', async (status, body, reason) => {
  const shop = await openShopWithAgent(failWithStatus(status, body), askOnce);
  expect(await shop.runEvaluation()).toMatchObject({
    status: 'paused',
    reason: expect.stringContaining(reason),
  });
});

it.each([
  ['an outage', failWithStatus(503), 'HTTP 503'],
  ['a rate limit', failWithStatus(429), 'HTTP 429'],
  ['a dropped connection', (_request, _number, response) => void response.destroy(), 'did not answer'],
  ['a time-out', () => {}, 'within 1 s'],
  [
    'a stream that stops short',
    replyWithStream(REPLY_BUILDERS.completions({ text: 'Hi' }, 1, {}).events[1]),
    'did not complete its reply',
  ],
  [
    'an error with HTTP 200',
    failWithStatus(200, { choices: [{ message: {}, finish_reason: 'error' }] }),
    'finish_reason',
  ],
  [
    'a rejection that guidance caused',
    ({ raw }, _number, response) => (raw.includes('<guidance>') ? sendJson(response, 400, {}) : 'Hello.'),
    'with guidance',
  ],
  ['an error inside a stream', replyWithStream('data: {"error":{"message":"Overloaded"}}\n\n'), 'Overloaded'],
])('leaves the episode unscored when the agent swallows %s', async (_name, script, cause) => {
  const shop = await openShopWithAgent(script, askOnce, { timeoutSeconds: 1 });
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([{ score: null, failure: expect.stringContaining(cause) }]);
});

it("leaves the episode unscored when the agent's own timeout expires", async () => {
  let controller = new AbortController();
  const shop = await openShopWithAgent(
    () => controller.abort(),
    (base) => {
      controller = new AbortController();
      return createConversation(base).sendMessages({ signal: controller.signal });
    },
  );
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([{ score: null, failure: expect.stringContaining('answered') }]);
});

it('does not report a moderation 403 as a bad key', async () => {
  const error = {
    code: 403,
    message: 'Your input was flagged',
    metadata: { reasons: ['violence'], flagged_input: 'Hi' },
  };
  const shop = await openShopWithAgent(failWithStatus(403, { error }), askOnce);
  expect(JSON.stringify(await shop.runEvaluation())).not.toContain('SHOP_KEY');
});

it('scores an agent whose retry succeeds', async () => {
  const respondToRequest = (request, number, response) =>
    number === 1 ? failWithStatus(503)(request, number, response) : 'Hello.';
  const shop = await openShopWithAgent(
    respondToRequest,
    async (base) => (await askOnce(base)) || askOnce(base),
  );
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([{ score: 1, stepCount: 1, usage: { inputTokens: 100 } }]);
});

it('scores an agent whose own request was at fault', async () => {
  const shop = await openShopWithAgent(
    failWithStatus(400, { error: { code: 'context_length_exceeded' } }),
    askOnce,
  );
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([{ score: 0, failure: null }]);
});

it('applies a cap to the unguided route', async () => {
  const shop = await openShopWithAgent(
    () => 'Hello.',
    async (base) => {
      for (const chat = createConversation(base.replace(/v1$/, 'unguided/v1')); (await chat.takeTurn()).ok;);
      return 0;
    },
  );
  expect(await shop.runEvaluation({ caps: { tokens: 600 } })).toMatchObject({ status: 'paused' });
  expect(shop.requests.length * 107).toBeLessThanOrEqual(600);
  expect(shop.requests.length).toBeGreaterThan(1);
});
