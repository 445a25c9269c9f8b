import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryParseJson } from '@procgraph/core';
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTempDirectory } from '../../testing/server.ts';
import { findModel } from '../config/find-model.ts';
import { modelSchema } from '../config/model-schema.ts';
import { callModel } from './call-model.ts';
import { createUncappedMeter } from './meter.ts';

const KEY = 'a-key-of-this-test';
const REQUEST = {
  instructions: 'Be brief.',
  messages: [{ role: 'user', content: 'Hi' }],
  tools: [{ name: 'find', description: 'Finds.' }],
  seed: 1,
};

/** Each API's reply with a call of `find` that took 30 tokens in, 20 of them cached, and 5 out. */
const TOOL_CALL = { id: 'c', type: 'function', function: { name: 'find', arguments: '{"q":1}' } };
const CHAT = {
  object: 'chat.completion',
  choices: [
    {
      index: 0,
      finish_reason: 'tool_calls',
      message: { role: 'assistant', content: '', tool_calls: [TOOL_CALL] },
    },
  ],
  usage: {
    prompt_tokens: 30,
    completion_tokens: 5,
    total_tokens: 35,
    prompt_tokens_details: { cached_tokens: 20 },
  },
};
const RESPONSES = {
  id: 'r',
  output: [{ type: 'function_call', id: 'f', call_id: 'c', ...TOOL_CALL.function }],
  usage: { input_tokens: 30, output_tokens: 5, input_tokens_details: { cached_tokens: 20 } },
};
const MESSAGES = {
  type: 'message',
  content: [{ type: 'tool_use', id: 'c', name: 'find', input: { q: 1 } }],
  stop_reason: 'tool_use',
  usage: { input_tokens: 10, cache_read_input_tokens: 20, output_tokens: 5 },
};
const GEMINI = {
  candidates: [
    {
      content: { role: 'model', parts: [{ functionCall: { name: 'find', args: { q: 1 } } }] },
      finishReason: 'STOP',
    },
  ],
  usageMetadata: {
    promptTokenCount: 30,
    cachedContentTokenCount: 20,
    candidatesTokenCount: 2,
    thoughtsTokenCount: 3,
  },
};

afterEach(() => vi.unstubAllEnvs());

function stubEnvironment(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

/** `respond` returns `[status, body, headers]`. Every credential is explicit, so that no SDK looks for one. */
async function serveModel(settings, respond) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const request = {
      url: incoming.url,
      headers: incoming.headers,
      body: tryParseJson(await text(incoming)),
    };
    const [status, body, headers] = await respond(request, requests.push(request));
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv('TEST_KEY', KEY);
  const entry = modelSchema.parse({
    model: 'm',
    baseUrl: `http://127.0.0.1:${server.address().port}`,
    apiKeyEnv: settings.authTokenEnv ? undefined : 'TEST_KEY',
    price: { input: 1e6, cachedInput: 0.25e6, output: 2e6 },
    retries: 0,
    ...settings,
  });
  const model = findModel({ models: new Map([['mine', entry]]) }, 'mine');
  const meter = { ...createUncappedMeter(), halt: vi.fn() };
  return {
    model,
    requests,
    meter,
    call: (request) => callModel(model, { ...REQUEST, ...request }, { meter }),
  };
}

const BEARER = { authorization: `Bearer ${KEY}` };
const BEDROCK = { provider: 'bedrock', model: 'us.anthropic.claude', region: 'us-east-1' };

it.each([
  [{ provider: 'openai' }, '/chat/completions', BEARER, CHAT],
  [{ provider: 'openai', api: 'responses' }, '/responses', BEARER, RESPONSES],
  [{ provider: 'mistral' }, '/chat/completions', BEARER, CHAT],
  [{ provider: 'azure' }, '/openai/v1/responses', { 'api-key': KEY }, RESPONSES],
  [
    { provider: 'azure', apiVersion: '2024-10-21' },
    '/openai/deployments/m/chat/completions?api-version=2024-10-21',
    { 'api-key': KEY },
    CHAT,
  ],
  [{ provider: 'anthropic' }, '/v1/messages', { 'x-api-key': KEY }, MESSAGES],
  [{ provider: 'anthropic', authTokenEnv: 'TEST_KEY' }, '/v1/messages', BEARER, MESSAGES],
  [BEDROCK, '/model/us.anthropic.claude/invoke', BEARER, MESSAGES],
  [{ provider: 'vertex', authTokenEnv: 'TEST_KEY' }, '/m:rawPredict', BEARER, MESSAGES],
  [{ provider: 'google' }, '/models/m:generateContent', { 'x-goog-api-key': KEY }, GEMINI],
])('calls %j at %s, and prices its cached and thinking tokens', async (settings, url, headers, reply) => {
  const { call, requests, meter } = await serveModel(settings, () => [200, reply]);
  expect((await call()).calls).toMatchObject([{ name: 'find', input: { q: 1 } }]);
  expect(requests).toMatchObject([{ url, headers, body: { tools: [{}] } }]);
  expect(meter.getUsage()).toEqual({ inputTokens: 30, outputTokens: 5, cost: 25 });
});

it("fetches a Vertex token once, with Google's application default credentials", async () => {
  const { model, requests, meter } = await serveModel(
    { provider: 'vertex', authTokenEnv: 'TEST_KEY' },
    ({ url }) => [200, url === '/token' ? { access_token: 'fetched', expires_in: 3600 } : MESSAGES],
  );
  const directory = createTempDirectory({ subject: 'dummy' });
  const credentials = {
    type: 'external_account',
    audience: 'test',
    subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
    token_url: `${model.baseUrl}/token`,
    credential_source: { file: join(directory, 'subject') },
  };
  writeFileSync(join(directory, 'credentials.json'), JSON.stringify(credentials));
  stubEnvironment({
    GOOGLE_APPLICATION_CREDENTIALS: join(directory, 'credentials.json'),
    GOOGLE_CLOUD_PROJECT: 'test',
    METADATA_SERVER_DETECTION: 'none',
  });
  // `findModel` allows default credentials only at Google's own hosts.
  for (const _ of [1, 2]) await callModel({ ...model, apiKey: '' }, REQUEST, { meter });
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/token', undefined],
    ...Array(2).fill(['/m:rawPredict', 'Bearer fetched']),
  ]);
});

it.each([
  ['the environment', { AWS_ACCESS_KEY_ID: 'dummy', AWS_SECRET_ACCESS_KEY: 'dummy' }],
  ['a profile', { AWS_PROFILE: 'work' }],
])('signs a Bedrock request with the access key from %s', async (_source, variables) => {
  const directory = createTempDirectory({
    config: '',
    credentials: '[work]\naws_access_key_id = dummy\naws_secret_access_key = dummy\n',
  });
  for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
  stubEnvironment({
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_CONFIG_FILE: join(directory, 'config'),
    AWS_SHARED_CREDENTIALS_FILE: join(directory, 'credentials'),
    ...variables,
  });
  const { call, requests } = await serveModel({ ...BEDROCK, apiKeyEnv: undefined }, () => [200, MESSAGES]);
  await call();
  expect(requests[0].headers.authorization).toMatch(
    /^AWS4-HMAC-SHA256 Credential=dummy\/\d+\/us-east-1\/bedrock/,
  );
});

it('switches to the Responses API when the server requires it for tools', async () => {
  const message =
    'Function tools are not supported in /v1/chat/completions. Please use /v1/responses instead.';
  const { call, requests } = await serveModel({ provider: 'openai' }, ({ url }) =>
    url === '/responses' ? [200, RESPONSES] : [400, { error: { message } }],
  );
  await call();
  await call();
  expect(requests.map(({ url }) => url)).toEqual(['/chat/completions', '/responses', '/responses']);
  expect(requests[1].body.store).toBe(false);
});

it('drops the seed for a server that rejects it', async () => {
  const detail = [{ type: 'extra_forbidden', loc: ['body', 'seed'] }];
  const { call } = await serveModel({ provider: 'openai-compatible' }, ({ body }) =>
    'seed' in body ? [422, { object: 'error', message: { detail } }] : [200, CHAT],
  );
  expect((await call()).calls).toHaveLength(1);
});

it.each([
  [{ provider: 'anthropic' }, MESSAGES, 'cache_control'],
  [{ provider: 'openai', api: 'responses' }, RESPONSES, 'prompt_cache_breakpoint'],
])(
  'marks the stable messages of a conversation with %j, and not the guidance',
  async (settings, reply, mark) => {
    const { call, requests } = await serveModel(settings, () => [200, reply]);
    const output = { type: 'text', value: 'Found' };
    const messages = [
      ...REQUEST.messages,
      ...(await call()).messages,
      { role: 'tool', content: [{ type: 'tool-result', toolCallId: 'c', toolName: 'find', output }] },
      { role: 'user', content: 'Guidance' },
    ];
    await call({ messages, stableMessageCount: 3 });
    const [single, conversation] = requests.map(({ body }) =>
      JSON.stringify(body).match(new RegExp(`Be brief|Hi|Found|Guidance|${mark}`, 'g')),
    );
    expect(single).not.toContain(mark);
    expect(conversation).toEqual(['Be brief', mark, 'Hi', mark, 'Found', mark, 'Guidance']);
  },
);

describe('an error', () => {
  const failedChoice = {
    finish_reason: 'error',
    message: { content: 'Part' },
    error: { message: 'Overloaded' },
  };

  it.each([
    [200, { choices: [failedChoice] }, 'failed: Overloaded'],
    [200, { choices: [{ ...failedChoice, error: undefined }] }, 'ended with "error"'],
    [200, { error: { code: 502, message: 'Upstream down' } }, 'HTTP 502: Upstream down'],
    [200, { choices: [{ message: { content: null } }] }, 'The reply is empty'],
    [200, undefined, 'empty body'],
    [400, { object: 'error', message: 'Expected last role User or Tool' }, 'Expected last role'],
    [
      403,
      { error: { message: 'Your input was flagged', metadata: { reasons: ['x'] } } },
      'HTTP 403: Your input',
    ],
  ])('with HTTP %d and the body %j fails the call with its cause', async (status, body, cause) => {
    const { call, meter } = await serveModel({ provider: 'openai-compatible' }, () => [status, body]);
    await expect(call()).rejects.toThrow(cause);
    expect(meter.halt).not.toHaveBeenCalled();
  });

  it('inside HTTP 200 is retried', async () => {
    const { call } = await serveModel({ provider: 'openai', retries: 1 }, (_, count) =>
      count === 1 ? [200, { error: { message: 'Overloaded' } }, { 'retry-after': '0' }] : [200, CHAT],
    );
    expect((await call()).calls).toHaveLength(1);
  });

  it.each([
    ['openai', 401, { error: { message: `Incorrect API key: ${KEY}`, code: 'invalid_api_key' } }],
    [
      'anthropic',
      401,
      { type: 'error', error: { type: 'authentication_error', message: 'invalid x-api-key' } },
    ],
    [
      'google',
      400,
      { error: { code: 400, message: 'API key not valid.', details: [{ reason: 'API_KEY_INVALID' }] } },
    ],
  ])('from %s about the key halts, with no retry and without the key', async (provider, status, body) => {
    const { call, requests, meter } = await serveModel({ provider, retries: 2 }, () => [status, body]);
    const { message } = await call().catch((error) => error);
    expect(meter.halt).toHaveBeenCalledWith(expect.stringContaining('"mine" rejected its key'));
    expect([requests.length, message.includes(KEY)]).toEqual([1, false]);
  });

  it('with a long Retry-After is not waited for outside a run', async () => {
    const { call, requests } = await serveModel({ provider: 'openai', retries: 2 }, () => [
      429,
      {},
      { 'retry-after': '90' },
    ]);
    await expect(call()).rejects.toThrow('90 s');
    expect(requests).toHaveLength(1);
  });
});

it("waits past the HTTP client's own timeout when timeoutSeconds exceeds it", async () => {
  const original = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(original));
  const hanging = await serveModel({ provider: 'openai' }, () => new Promise(() => {}));
  const firstFailure = hanging.call().catch((error) => error);
  const slow = await serveModel({ provider: 'openai', timeoutSeconds: 301 }, async () => {
    await firstFailure;
    await sleep(1000);
    return [200, CHAT];
  });
  expect((await slow.call()).calls).toHaveLength(1);
  expect((await firstFailure).message).toContain('Headers Timeout');
});
