import { gzipSync } from 'node:zlib';
import { episodesApi, trajectoriesApi } from '@procgraph/api';
import protobuf from 'protobufjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startProject } from '../testing/project.ts';
import { createAgentTrace, exportSpans } from '../testing/spans.ts';
import { encodeSuccessBody } from './responses.ts';
import { MAX_SPAN_COUNT } from './stored-trace.ts';

const postTraces = (origin, body, headers) =>
  fetch(`${origin}/v1/traces`, {
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', 'x-procgraph-project': 'p', ...headers },
  });

const createHttpSpans = (count) => {
  const spans = Array.from({ length: count }, (_, at) => ({
    traceId: 'ab'.repeat(16),
    spanId: String(at + 1).padStart(16, '0'),
    name: 'GET /',
  }));
  return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
};

test.for([
  ['json', 'none'],
  ['json', 'gzip'],
  ['protobuf', 'none'],
  ['protobuf', 'gzip'],
])(
  'the official %s exporter (compression: %s) sends one trace in batches, out of order and twice',
  async ([encoding, compression]) => {
    const { origin, listEpisodes, callApi, listTitles } = await startProject();
    const [find, price, pay, root] = createAgentTrace('订一张机票', ['find', 'price', 'pay']);
    const sendSpans = (...spans) => exportSpans(origin, 'p', spans, { encoding, compression });
    await sendSpans(pay);
    expect(await listEpisodes()).toMatchObject({
      total: 1,
      episodes: [{ status: 'running', stepCount: 1, source: 'otlp' }],
    });
    await sendSpans(root, find);
    await sendSpans(price, pay);
    await sendSpans(root, find);

    const { total, episodes } = await listEpisodes();
    expect(total).toBe(1);
    expect(await callApi(episodesApi.get, { project: 'p', episode: episodes[0].id })).toMatchObject({
      status: 'finished',
      externalId: root.spanContext().traceId,
      steps: [{ action: 'find', observation: 'result of find' }, { action: 'price' }, { action: 'pay' }],
    });
    expect(await listTitles({ search: '机票', from: 'price', to: 'pay' })).toEqual(['订一张机票']);
  },
);

test('a long trace sent one span at a time is stored incrementally and is complete on every read', async () => {
  const { origin, listEpisodes, workspace, callApi } = await startProject();
  const spans = createAgentTrace('Book', Array(30).fill('find'));
  for (const span of [...spans.slice(0, 25), spans[24]]) await exportSpans(origin, 'p', [span]);
  expect(workspace.db.get('SELECT stepCount FROM episodes').stepCount).toBeLessThan(25);
  expect((await callApi(episodesApi.get, { project: 'p', episode: 1 })).steps).toHaveLength(25);
  expect((await listEpisodes()).episodes).toMatchObject([{ status: 'running', stepCount: 25 }]);
  for (const span of spans.slice(25)) await exportSpans(origin, 'p', [span]);
  expect(workspace.db.all('SELECT status, stepCount FROM episodes')).toEqual([
    { status: 'finished', stepCount: 30 },
  ]);
});

test('a trace with no agent span is deleted after a day, unless its unread spans include one', async () => {
  const { origin, listEpisodes, workspace } = await startProject();
  const [find] = createAgentTrace('Book', ['find']);
  await postTraces(origin, createHttpSpans(10));
  await postTraces(origin, createHttpSpans(10).replaceAll('ab'.repeat(16), find.spanContext().traceId));
  await exportSpans(origin, 'p', [find]);
  workspace.db.run('UPDATE traces SET waitingSince = waitingSince - 25 * 3600000');
  await postTraces(origin, '{}');
  expect(workspace.db.all('SELECT trace FROM span_batches')).toEqual([{ trace: find.spanContext().traceId }]);
  expect((await listEpisodes()).episodes).toMatchObject([{ stepCount: 1 }]);
});

test('a score set by trace id survives a late span', async () => {
  const { origin, listEpisodes, callApi } = await startProject();
  const [find, pay, root] = createAgentTrace('Book', ['find', 'pay']);
  await exportSpans(origin, 'p', [find, root]);
  const text = `trace_id,score\n${root.spanContext().traceId},0.5\n`;
  await callApi(trajectoriesApi.score, { project: 'p', body: { name: 'scores.csv', text } });
  await exportSpans(origin, 'p', [pay]);
  expect((await listEpisodes()).episodes).toMatchObject([{ score: 0.5, stepCount: 2 }]);
});

test('a trace with no root span finishes after the timeout and stays finished if it is resent', async () => {
  const { origin, listEpisodes, workspace } = await startProject();
  const spans = createAgentTrace('Book', ['find']).slice(0, 1);
  await exportSpans(origin, 'p', spans);
  workspace.db.run('UPDATE traces SET waitingSince = waitingSince - 11 * 60000');
  expect((await listEpisodes()).episodes).toMatchObject([{ status: 'finished' }]);
  await exportSpans(origin, 'p', spans);
  expect((await listEpisodes()).episodes).toMatchObject([{ status: 'finished' }]);
});

test('non-agent spans create no episode, and spans over the limit give a partial success', async () => {
  const { origin, listEpisodes } = await startProject();
  expect(await (await postTraces(origin, createHttpSpans(2))).json()).toEqual({});
  const response = await postTraces(origin, createHttpSpans(MAX_SPAN_COUNT + 3));
  expect(await response.json()).toEqual({
    partialSuccess: { rejectedSpans: '3', errorMessage: expect.any(String) },
  });
  expect((await listEpisodes()).total).toBe(0);
});

test('a partial success in protobuf has the fields that the protocol gives it', () => {
  const schema =
    'syntax = "proto3"; message Part { int64 rejected = 1; string error = 2; } message Answer { Part part = 1; }';
  const responseType = protobuf.parse(schema).root.lookupType('Answer');
  expect(responseType.decode(encodeSuccessBody('protobuf', 'traces', 300, 'Why')).toJSON()).toEqual({
    part: { rejected: '300', error: 'Why' },
  });
});

test("an invalid request gets a non-retryable status and the reason, in the request's encoding", async () => {
  const { origin } = await startProject();
  const cases = [
    ['{}', { 'x-procgraph-project': 'nobody' }, 404, /no project \\"nobody/],
    ['{', {}, 400, /cannot be read/],
    ['{}', { 'content-encoding': 'gzip' }, 400, /not gzip/],
    [gzipSync(Buffer.alloc(33 * 2 ** 20)), { 'content-encoding': 'gzip' }, 413, /32 MB/],
    ['{}', { 'content-type': 'text/plain' }, 415, /content type/],
    ['\xff\xff', { 'content-type': 'application/x-protobuf' }, 400, /protobuf request cannot be read/],
  ];
  for (const [body, headers, status, reason] of cases) {
    const response = await postTraces(origin, body, headers);
    expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(reason)]);
    expect(response.headers.get('content-type')).toMatch(
      /protobuf/.test(reason.source) ? /protobuf/ : /json/,
    );
  }
});

test('the value of a key variable is masked in spans and in imported files', async () => {
  const key = 'plain-words-only';
  vi.stubEnv('SHOP_TOKEN', key);
  onTestFinished(vi.unstubAllEnvs);
  const { origin, sendFiles, listTitles, listEpisodes, callApi } = await startProject();
  await exportSpans(origin, 'p', createAgentTrace(`Trace with ${key}`, ['find']));
  expect(await listTitles()).toEqual(['Trace with [masked]']);

  const messages = [
    { role: 'system', content: `Use ${key}` },
    { role: 'user', content: `File with ${key}` },
  ];
  await sendFiles({ 'chat.jsonl': [{ messages }] });
  const { episodes } = await listEpisodes({ source: 'openai-chat' });
  expect(await callApi(episodesApi.get, { project: 'p', episode: episodes[0].id })).toMatchObject({
    task: 'File with [masked]',
    systemPrompt: 'Use [masked]',
  });
});
