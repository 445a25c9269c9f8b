import { once } from 'node:events';
import { get, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { projectsApi } from '@procgraph/api';
import { formatGuidanceBlock } from '@procgraph/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  createConversation,
  openShop,
  postJson,
  REAL_KEY,
  readAdvisedNode,
  setEnv,
} from '../testing/shop.ts';
import { sendJson, startMockServer } from '../testing/upstream.ts';
import { REPLY_BUILDERS } from '../testing/wire.ts';

const replyHello = () => 'Hello.';
const buildUserMessage = (content) => ({ role: 'user', content });
const { events, whole } = REPLY_BUILDERS.completions({ text: 'Hello.' }, 1, {});

describe('the request', () => {
  it('is left byte for byte as sent, but for the model and the guidance', async () => {
    const shop = await openShop(replyHello);
    const buildBody = (model, added) =>
      `{ "seed":12345678901234567890, "logit_bias":{"9":1.0,"1":1e2},\n"x":{"model":"]\\\\"}, "model" : "${model}","messages":[ {"content":"\\u00e9 \\"[${added}", "role":"user"} ] }`;
    await postJson(`${shop.base}/chat/completions`, buildBody('any', ''));
    const [{ raw, body }] = shop.requests;
    const block = formatGuidanceBlock(shop.listEpisodes()[0].steps[0].guidance.text);
    expect(readAdvisedNode(body)).toBe('search');
    expect(raw).toBe(buildBody('real-model', JSON.stringify(`\n\n${block}`).slice(1, -1)));
  });

  it("carries none of the client's credentials upstream", async () => {
    const shop = await openShop(replyHello);
    const headers = Object.fromEntries(
      ['authorization', 'x-api-key', 'api-key', 'cookie', 'openai-organization'].map((name) => [
        name,
        'private',
      ]),
    );
    await postJson(
      `${shop.base}/chat/completions?key=private&api-version=1`,
      { messages: [buildUserMessage('Hi')] },
      { headers },
    );
    expect(shop.requests[0].url).toBe('/v1/chat/completions?api-version=1');
    expect(JSON.stringify(shop.requests)).not.toContain('private');
  });

  it("keeps the headers that SDKs need, and the client's organization only with the configured key", async () => {
    const shop = await openShop(replyHello);
    const needed = {
      'anthropic-workspace-id': 'w',
      'x-codex-turn-state': 't',
      'x-goog-api-client': 'g',
      'openai-project': 'p',
    };
    await createConversation(shop.base).sendMessages({
      headers: { ...needed, authorization: `Bearer ${REAL_KEY}`, 'x-remote-user': 'u' },
    });
    expect(shop.requests[0].headers).toMatchObject(needed);
    expect(shop.requests[0].headers).not.toHaveProperty('x-remote-user');
  });

  it('is answered with 426 if it asks for a WebSocket', async () => {
    const shop = await openShop(replyHello);
    const request = get(`${shop.base}/responses`, {
      headers: { connection: 'Upgrade', upgrade: 'websocket' },
    });
    const [response] = await once(request, 'response');
    expect(response.resume().statusCode).toBe(426);
  });

  it('is resent without guidance if the model rejects it, and the step records why', async () => {
    const shop = await openShop(({ raw }, _number, response) =>
      raw.includes('<guidance>') ? sendJson(response, 400, { error: 'Too long' }) : 'Hello.',
    );
    expect((await createConversation(shop.base).sendMessages()).status).toBe(200);
    expect(shop.listEpisodes()[0].steps).toMatchObject([
      { guidance: { text: '', failure: expect.stringContaining('Too long') } },
    ]);
  });

  it('is resent without a cache breakpoint if the server rejects it, and keeps its guidance', async () => {
    const shop = await openShop(
      ({ raw }, _number, response) =>
        raw.includes('breakpoint')
          ? sendJson(response, 400, { error: 'Unknown: prompt_cache_breakpoint' })
          : 'Hello.',
      { model: { model: 'gpt-5.6' } },
    );
    for (const opening of ['One', 'Two']) await createConversation(shop.base, opening).sendMessages();
    expect(shop.requests.map(({ body }) => readAdvisedNode(body))).toEqual(['search', 'search', 'search']);
  });

  it("sends an OAuth token as a bearer, and prices Anthropic's cached input at its own rate", async () => {
    const price = { input: 1e6, output: 0 };
    const shop = await openShop(replyHello, {
      model: { provider: 'anthropic', apiKeyEnv: undefined, authTokenEnv: 'SHOP_KEY', price },
    });
    await postJson(`${shop.base}/messages`, { messages: [buildUserMessage('Hi')] });
    expect(shop.requests[0].headers).toMatchObject({
      authorization: `Bearer ${REAL_KEY}`,
      'anthropic-beta': expect.stringContaining('oauth'),
    });
    expect(shop.listEpisodes()[0].usage).toMatchObject({ inputTokens: 100, cost: 40 + 60 / 10 });
  });

  it('adapts once to a server that wants alternating roles and knows no stream_options', async () => {
    const shop = await openShop(
      ({ body }, _number, response) => {
        if (body.stream_options) return sendJson(response, 422, { message: 'Extra input: stream_options' });
        return body.messages.length > 1
          ? sendJson(response, 400, { message: 'Conversation roles must alternate' })
          : 'Hello.';
      },
      { model: { guidancePlacement: 'user-message' } },
    );
    for (const opening of ['One', 'Two'])
      await (await createConversation(shop.base, opening, { stream: true }).sendMessages()).text();
    expect(shop.requests).toHaveLength(4);
    expect(shop.requests[3].body.messages).toEqual([
      buildUserMessage(expect.stringMatching(/^Two\n\n.*Go to search/s)),
    ]);
    expect(shop.listEpisodes()[1].usage.inputTokens).toBeGreaterThan(0);
  });

  it('is forwarded with the raw text when the guide model fails, and the step records the failure', async () => {
    const shop = await openShop((_request, number, response) =>
      number === 1 ? sendJson(response, 400, {}) : 'Hello.',
    );
    await shop.callApi(projectsApi.update, {
      project: 'shop',
      body: { serving: { mode: 'local-generative', guide: 'm' } },
    });
    expect((await createConversation(shop.base).sendMessages()).status).toBe(200);
    expect(readAdvisedNode(shop.requests[1].body)).toBe('search');
    expect(shop.listEpisodes()[0].steps[0].guidance.failure).toContain('HTTP 400');
  });

  it.each([
    ['chat/completions', { messages: [null] }, 'could not be read'],
    ['responses', { previous_response_id: 'resp_elsewhere', input: 'Go on.' }, 'resp_elsewhere'],
  ])(
    'goes to %s unguided when its conversation cannot be followed, and the step says so',
    async (path, body, cause) => {
      const shop = await openShop(replyHello);
      expect((await postJson(`${shop.base}/${path}`, body)).status).toBe(200);
      expect(shop.requests[0].body).toEqual({ ...body, model: 'real-model' });
      expect(shop.listEpisodes()[0].steps[0].guidance).toMatchObject({
        text: '',
        failure: expect.stringContaining(cause),
      });
    },
  );

  it.each([
    ['shop/m/v1/chat/completions', '{"messages": [', 400, 'not a JSON object'],
    ['shop/m/v1/fine_tuning/jobs', '{}', 404, 'does not serve POST fine_tuning/jobs'],
    ['shop/gone/v1/messages', '{}', 404, 'no model "gone"'],
    ['gone/m/v1/embeddings', '{}', 404, 'no project "gone"'],
  ])('is rejected at %s with the cause', async (path, body, status, cause) => {
    const shop = await openShop(replyHello);
    const response = await postJson(`${shop.origin}/proxy/${path}`, body);
    expect([response.status, (await response.json()).error.message]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
    expect([shop.requests, shop.listEpisodes()]).toEqual([[], []]);
  });

  it('passes unguided to embeddings, with its own model, and to the list of models', async () => {
    const shop = await openShop(({ url }, _number, response) => sendJson(response, 200, { url }));
    await postJson(`${shop.base}/embeddings`, { model: 'embedder', input: 'Hi' });
    expect(shop.requests[0].body).toEqual({ model: 'embedder', input: 'Hi' });
    expect(await (await fetch(`${shop.base}/models`)).json()).toEqual({ url: '/v1/models' });
  });
});

describe('the response', () => {
  it('keeps an upstream error, its status and its headers, but not its cookie or the key it echoes', async () => {
    const shop = await openShop((_request, _number, response) =>
      sendJson(
        response,
        429,
        { error: `Slow down, ${REAL_KEY}`, extra: 1 },
        { 'retry-after': '7', 'set-cookie': 'a=b' },
      ),
    );
    const response = await createConversation(shop.base).sendMessages();
    expect([
      response.status,
      response.headers.get('retry-after'),
      response.headers.get('set-cookie'),
    ]).toEqual([429, '7', null]);
    expect(await response.json()).toEqual({ error: 'Slow down, [masked]', extra: 1 });
  });

  it('is read even when the upstream compresses it unasked', async () => {
    const shop = await openShop(
      (_request, _number, response) =>
        void response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(JSON.stringify(whole))),
    );
    expect(await (await createConversation(shop.base).sendMessages()).text()).toBe(JSON.stringify(whole));
    expect(shop.listActions()).toEqual(['respond']);
  });

  it('streams each event before the next exists, and hanging up cancels the upstream', async () => {
    let upstream = null;
    const shop = await openShop((_request, _number, response) => {
      upstream = response.writeHead(200, { 'content-type': 'text/event-stream' });
      upstream.flushHeaders();
    });
    const response = await createConversation(shop.base, 'Hi', { stream: true }).sendMessages();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (const event of events.slice(0, 2)) {
      upstream.write(event);
      expect((await reader.read()).value).toBe(event);
    }
    await Promise.all([once(upstream, 'close'), reader.cancel()]);
    await expect
      .poll(() => shop.listEpisodes())
      .toMatchObject([
        { status: 'failed', failure: expect.stringContaining('closed the connection'), steps: [] },
      ]);
  });

  it('is aborted when the upstream stream is', async () => {
    const shop = await openShop((_request, _number, response) => {
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(events[1], () => response.destroy());
    });
    await expect(
      createConversation(shop.base, 'Hi', { stream: true })
        .sendMessages()
        .then((response) => response.text()),
    ).rejects.toThrow();
  });

  it('is a 504 that names the model when the upstream times out', async () => {
    const shop = await openShop(() => {}, { model: { timeoutSeconds: 0.05 } });
    const response = await createConversation(shop.base).sendMessages();
    expect([response.status, (await response.json()).error.message]).toEqual([
      504,
      'The model "m" did not answer within 0.05 s',
    ]);
  });

  it('waits for a timeoutSeconds above the five minutes of fetch, and no longer', async () => {
    const arrived = Promise.withResolvers();
    const shop = await openShop(() => arrived.resolve(), { model: { timeoutSeconds: 900 } });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const sent = request(`${shop.base}/chat/completions`, { method: 'POST' });
    const answered = once(sent.end(JSON.stringify({ messages: [buildUserMessage('Hi')] })), 'response');
    await arrived.promise;
    await vi.advanceTimersByTimeAsync(899_000);
    expect(shop.listEpisodes()).toMatchObject([{ status: 'running' }]);
    await vi.advanceTimersByTimeAsync(1000);
    const [response] = await answered;
    expect((await json(response)).error.message).toBe('The model "m" did not answer within 900 s');
  });

  it('follows a redirect within the host, and none to another', async () => {
    const other = await startMockServer((_request, response) => response.end());
    const shop = await openShop((_request, number, response) =>
      number === 2
        ? 'Hello.'
        : sendJson(
            response,
            307,
            {},
            { location: `${number === 1 ? '' : other.origin}/v2/chat/completions` },
          ),
    );
    expect((await createConversation(shop.base).sendMessages()).status).toBe(200);
    expect((await createConversation(shop.base).sendMessages()).status).toBe(502);
    expect(other.requests).toEqual([]);
  });
});

describe('an episode with no model of its own', () => {
  it("uses the provider's variables, and says which to set when there are none", async () => {
    const shop = await openShop(replyHello);
    const chat = createConversation(`${await shop.startEpisode()}/v1`, 'Hi', { model: 'gpt-x' });
    expect((await (await chat.sendMessages()).json()).error.message).toMatch(/OPENAI_API_KEY.*"models"/);
    setEnv({ OPENAI_API_KEY: 'from-env', OPENAI_BASE_URL: `${shop.upstream.origin}/v1` });
    await chat.sendMessages();
    expect(shop.requests).toMatchObject([
      { headers: { authorization: 'Bearer from-env' }, body: { model: 'gpt-x' } },
    ]);
  });

  it('says so when those variables point back at the proxy', async () => {
    const shop = await openShop(replyHello);
    setEnv({ OPENAI_API_KEY: 'from-env', OPENAI_BASE_URL: `${shop.origin}/proxy/shop/openai:gpt-x/v1` });
    const response = await createConversation(process.env.OPENAI_BASE_URL).sendMessages();
    expect((await response.json()).error.message).toContain("Procgraph's own proxy");
  });
});
