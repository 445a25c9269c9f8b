import { execFile, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflateSync } from 'node:zlib';
import { ROOT_CONTEXT, trace } from '@opentelemetry/api';
import { JsonLogsSerializer, ProtobufLogsSerializer } from '@opentelemetry/otlp-transformer';
import { InMemoryLogRecordExporter, LoggerProvider, SimpleLogRecordProcessor } from '@opentelemetry/sdk-logs';
import { TracerProvider } from '@opentelemetry/sdk-trace';
import { episodesApi } from '@procgraph/api';
import { expect, test } from 'vitest';
import { cycleReplies, startScriptedUpstream } from '../../proxy/testing/upstream.ts';
import { startProject } from '../testing/project.ts';
import { exportSpans } from '../testing/spans.ts';

const SERIALIZERS = {
  'application/json': JsonLogsSerializer,
  'application/x-protobuf': ProtobufLogsSerializer,
};
const CALL = { id: 'c', type: 'function', function: { name: 'find', arguments: '{"order":7}' } };
const PROMPT = [
  ['system.message', { content: 'Be brief.' }],
  ['user.message', { content: 'Where is order 7?' }],
];
const MODEL_CALLS = [
  [...PROMPT, ['choice', { index: 0, message: { tool_calls: [CALL] } }]],
  [
    ...PROMPT,
    ['assistant.message', { tool_calls: [CALL] }],
    ['tool.message', { id: 'c', content: 'shipped' }],
    ['choice', { index: 0, message: { content: 'It has shipped.' } }],
  ],
];

/** Records two model calls as OpenTelemetry's OpenAI instrumentation does: spans without content, and log events. */
async function recordConversation({ isTraced = true } = {}) {
  const exporter = new InMemoryLogRecordExporter();
  const provider = new LoggerProvider({ processors: [new SimpleLogRecordProcessor({ exporter })] });
  const tracer = new TracerProvider().getTracer('test');
  const root = tracer.startSpan('agent');
  const spans = MODEL_CALLS.map((events, index) => {
    const options = { startTime: Date.now() + 1000 * index, attributes: { 'gen_ai.operation.name': 'chat' } };
    const span = tracer.startSpan('chat', options, trace.setSpan(ROOT_CONTEXT, root));
    const context = isTraced ? trace.setSpan(ROOT_CONTEXT, span) : ROOT_CONTEXT;
    for (const [name, body] of events)
      provider.getLogger('test').emit({ eventName: `gen_ai.${name}`, body, context });
    span.end();
    return span;
  });
  provider.getLogger('test').emit({ body: 'An application log' });
  root.end();
  await provider.forceFlush();
  return { spans: [...spans, root], logs: exporter.getFinishedLogRecords() };
}

const postLogs = (origin, logs, type) =>
  fetch(`${origin}/v1/logs`, {
    method: 'POST',
    headers: { 'content-type': type, 'content-encoding': 'deflate', 'x-procgraph-project': 'p' },
    body: deflateSync(SERIALIZERS[type].serializeRequest(logs)),
  });

test.for([
  ['application/json', 'before'],
  ['application/x-protobuf', 'after'],
])('messages sent twice as deflated %s logs, %s their spans, make one episode', async ([type, order]) => {
  const { origin, listEpisodes, callApi } = await startProject();
  const { spans, logs } = await recordConversation();
  if (order === 'after') await exportSpans(origin, 'p', spans);
  for (const _ of [1, 2]) expect((await postLogs(origin, logs, type)).status).toBe(200);
  if (order === 'before') await exportSpans(origin, 'p', spans);
  const { episodes } = await listEpisodes();
  expect(episodes).toHaveLength(1);
  expect(await callApi(episodesApi.get, { project: 'p', episode: episodes[0].id })).toMatchObject({
    status: 'finished',
    task: 'Where is order 7?',
    systemPrompt: 'Be brief.',
    steps: [{ action: 'find', input: '{"order":7}', observation: 'shipped' }, { input: 'It has shipped.' }],
  });
});

test('GenAI events that belong to no span are rejected with the reason', async () => {
  const { origin } = await startProject();
  const { logs } = await recordConversation({ isTraced: false });
  expect(await (await postLogs(origin, logs, 'application/json')).json()).toEqual({
    partialSuccess: { rejectedLogRecords: '8', errorMessage: expect.stringContaining('tracer provider') },
  });
});

test.skipIf(spawnSync('uv', ['--version']).error)(
  "the spans and log events of OpenTelemetry's OpenAI instrumentation make one episode",
  { timeout: 600_000 },
  async () => {
    const { origin, listEpisodes, callApi } = await startProject();
    const upstream = await startScriptedUpstream(cycleReplies([['find', { order: 7 }]], 'It has shipped.'));
    const env = {
      ...process.env,
      OPENAI_BASE_URL: `${upstream.origin}/v1`,
      OPENAI_API_KEY: 'unused',
      OTEL_EXPORTER_OTLP_ENDPOINT: origin,
      OTEL_EXPORTER_OTLP_HEADERS: 'x-procgraph-project=p',
      OTEL_EXPORTER_OTLP_COMPRESSION: 'deflate',
      OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT: 'event_only',
    };
    const script = join(import.meta.dirname, '../testing/instrumented_agent.py');
    await promisify(execFile)('uv', ['run', '--quiet', '--script', script], { env });
    const { episodes } = await listEpisodes();
    expect(episodes).toHaveLength(1);
    expect(await callApi(episodesApi.get, { project: 'p', episode: episodes[0].id })).toMatchObject({
      status: 'finished',
      task: 'Where is order 7?',
      systemPrompt: 'Be brief.',
      usage: { inputTokens: 200 },
      steps: [{ action: 'find', input: '{"order":7}', observation: 'shipped' }, { input: 'It has shipped.' }],
    });
  },
);
