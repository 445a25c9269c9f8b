import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import { describe, expect, it } from 'vitest';
import { openShop, postJson, REAL_KEY, readAdvisedNode } from './testing/shop.ts';
import { cycleReplies, sendJson } from './testing/upstream.ts';

const createScript = () =>
  cycleReplies(
    [
      ['search', { q: 'tea' }],
      ['stock', {}],
    ],
    [['pay', { eur: 3 }]],
    'Bought ☕.',
  );
const createOpenAiClient = (baseURL) => new OpenAI({ baseURL, apiKey: 'the-client-key' });
const buildOpening = () => [{ role: 'user', content: 'Buy tea.' }];

async function runResponsesAgent(base, stream, chained) {
  const { responses } = createOpenAiClient(base);
  let request = { model: 'any', input: chained ? 'Buy tea.' : buildOpening() };
  for (;;) {
    const { id, output } = await (stream
      ? responses.stream(request).finalResponse()
      : responses.create(request));
    if (output[0].type === 'message') return output[0].content[0].text;
    const results = output.map(({ call_id, name }) => ({
      type: 'function_call_output',
      call_id,
      output: `${name} done`,
    }));
    request = {
      model: 'any',
      ...(chained
        ? { previous_response_id: id, input: results }
        : { input: [...request.input, ...output, ...results] }),
    };
  }
}

const AGENTS = {
  async 'Chat Completions'(base, stream) {
    const { completions } = createOpenAiClient(base).chat;
    for (const request = { model: 'any', messages: buildOpening() }; ;) {
      const [{ message }] = (
        await (stream ? completions.stream(request).finalChatCompletion() : completions.create(request))
      ).choices;
      if (!message.tool_calls?.length) return message.content;
      const results = message.tool_calls.map((call) => ({
        role: 'tool',
        tool_call_id: call.id,
        content: `${call.function.name} done`,
      }));
      request.messages.push(message, ...results);
    }
  },
  Responses: (base, stream) => runResponsesAgent(base, stream, false),
  'Responses by previous_response_id': (base, stream) => runResponsesAgent(base, stream, true),
  async 'Anthropic Messages'(baseURL, stream) {
    const { messages } = new Anthropic({ baseURL, apiKey: 'the-client-key' });
    for (const request = { model: 'any', max_tokens: 50, messages: buildOpening() }; ;) {
      const { content } = await (stream ? messages.stream(request).finalMessage() : messages.create(request));
      if (content[0].type === 'text') return content[0].text;
      const results = content.map(({ id, name }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: `${name} done`,
      }));
      request.messages.push({ role: 'assistant', content }, { role: 'user', content: results });
    }
  },
};

describe.each(Object.keys(AGENTS))('an agent on %s', (name) => {
  it.each([false, true])(
    'is guided at each decision and recorded as one episode (stream: %s)',
    async (stream) => {
      const shop = await openShop(createScript(), { model: { price: { input: 1e6, output: 2e6 } } });
      expect(await AGENTS[name](shop.base, stream)).toBe('Bought ☕.');

      expect(shop.requests.map(({ body }) => readAdvisedNode(body))).toEqual(['search', 'pay', 'End']);
      expect(shop.requests.map(({ body, headers }) => [body.model, headers.authorization])).toEqual(
        Array(3).fill(['real-model', `Bearer ${REAL_KEY}`]),
      );
      expect(JSON.stringify([shop.requests, shop.listEpisodes()])).not.toContain('the-client-key');
      await expect.poll(() => shop.listEpisodes()[0].status).toBe('finished');
      expect(shop.listEpisodes()).toMatchObject([
        {
          task: 'Buy tea.',
          source: 'proxy',

          output: 'Bought ☕.',
          usage: { inputTokens: 300, outputTokens: 21, cost: 342 },
          steps: [
            {
              action: 'search',
              input: '{"q":"tea"}',
              observation: 'search done',
              guidance: { text: expect.stringContaining('Go to search.') },
              usage: { inputTokens: 100 },
            },
            { action: 'stock', observation: 'stock done', parallel: true },
            { action: 'pay', observation: 'pay done', guidance: { node: 'search' } },
            { action: 'respond', input: 'Bought ☕.', guidance: { node: 'pay' } },
          ],
        },
      ]);
    },
  );

  it('leaves one episode with no doubled step when the client retries every request', async () => {
    const replies = createScript();
    const shop = await openShop((request, number, response) =>
      number % 2
        ? sendJson(response, 503, { error: { message: 'Busy' } }, { 'retry-after-ms': '1' })
        : replies(request, number / 2),
    );
    await AGENTS[name](shop.base, false);
    expect(shop.listActions()).toEqual(['search stock pay respond']);
  });
});

it('attaches a later score through the address in the response', async () => {
  const shop = await openShop(() => 'Hello.');
  const { response } = await createOpenAiClient(shop.base)
    .chat.completions.create({ model: 'any', messages: buildOpening() })
    .withResponse();
  await postJson(`${response.headers.get('x-procgraph-episode-url')}/finish`, { score: 0.5 });
  expect(shop.listEpisodes()).toMatchObject([
    { id: Number(response.headers.get('x-procgraph-episode')), score: 0.5, output: 'Hello.' },
  ]);
});

it('keeps the usage chunk from a client that did not ask for it, and gives it to one that did', async () => {
  const shop = await openShop(() => 'Hello.');
  const getChoiceCounts = async (options) => {
    const stream = await createOpenAiClient(shop.base).chat.completions.create({
      model: 'any',
      messages: buildOpening(),
      stream: true,
      ...options,
    });
    return (await Array.fromAsync(stream)).map(({ choices }) => choices.length);
  };
  expect(await getChoiceCounts({})).toEqual([1, 1, 1, 1]);
  expect(await getChoiceCounts({ stream_options: { include_usage: true } })).toEqual([1, 1, 1, 1, 0]);
});

it("gives an Anthropic model its key in its own header, and passes the client's beta flags and token counting", async () => {
  const shop = await openShop((_request, _number, response) => sendJson(response, 200, { input_tokens: 9 }), {
    model: { provider: 'anthropic' },
  });
  const { beta } = new Anthropic({ baseURL: shop.base.replace(/\/v1$/, ''), apiKey: 'the-client-key' });
  expect(
    await beta.messages.countTokens({ model: 'any', messages: buildOpening(), betas: ['new-thing'] }),
  ).toEqual({ input_tokens: 9 });
  expect(shop.requests).toMatchObject([
    {
      url: '/v1/messages/count_tokens',
      headers: { 'x-api-key': REAL_KEY, 'anthropic-beta': expect.stringContaining('new-thing') },
      body: { model: 'real-model', messages: buildOpening() },
    },
  ]);
  expect(shop.listEpisodes()).toEqual([]);
});
