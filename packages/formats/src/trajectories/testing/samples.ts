import { AGENT_LOG_SAMPLES } from './agent-logs.ts';
import {
  A,
  aiSdk,
  anthropic,
  B,
  chat,
  EPISODE,
  FAILURE,
  REPLY,
  responses,
  TASK,
  THOUGHT,
  uiMessages,
} from './messages.ts';
import {
  createOpenInferenceSpan,
  createOtlpRequest,
  createTimestamp,
  genAiSpans,
  observations,
  runs,
} from './traces.ts';

const createTranscriptLine = (message, index) => ({
  type: message.role,
  sessionId: 's',
  uuid: `u${index}`,
  message,
});
const [thinking, useA, useB] = anthropic[1].content;
const [resultA, resultB] = anthropic[2].content;
const transcript = [
  anthropic[0],
  ...[thinking, useA].map((block) => ({ id: 'm1', role: 'assistant', content: [block] })),
  { role: 'user', content: [resultA] },
  { id: 'm1', role: 'assistant', content: [useB] },
  { role: 'user', content: [resultB] },
  { id: 'm2', ...anthropic[3] },
  { role: 'user', content: '<command-name>/exit</command-name>' },
].map(createTranscriptLine);

const atifSteps = [
  { source: 'user', message: TASK },
  {
    source: 'agent',
    message: '',
    reasoning_content: THOUGHT,
    tool_calls: [
      { tool_call_id: 'a', function_name: 'find', arguments: A },
      { tool_call_id: 'b', function_name: 'find', arguments: B },
    ],
    observation: { results: [{ content: 'shipped' }, { source_call_id: 'b', content: FAILURE }] },
  },
  { source: 'agent', message: [{ type: 'text', text: REPLY }] },
];

const tau2Messages = [
  ...chat.slice(0, 2),
  {
    role: 'assistant',
    content: THOUGHT,
    tool_calls: [
      { id: 'a', name: 'find', arguments: A },
      { id: 'b', name: 'find', arguments: B },
    ],
  },
  { role: 'tool', id: 'a', content: 'the user’s own result', requestor: 'user' },
  { role: 'tool', id: 'b', content: FAILURE, error: true },
  { role: 'tool', id: 'a', content: 'shipped', error: false },
  chat[5],
];

const toJaegerSpan = ({ spanId, attributes, status }, index) => ({
  spanID: spanId,
  operationName: 'span',
  startTime: 1_750_000_000_000_000 + index,
  tags: [
    ...attributes.map(({ key, value }) => ({ key, value: value.stringValue })),
    { key: 'error', value: Boolean(status) },
    { key: 'otel.status_description', value: status?.message },
  ],
});

/** Each is a format, a layout and the file's records. */
export const SAMPLES = [
  ...AGENT_LOG_SAMPLES,
  ['jaeger', 'a trace', [{ data: [{ traceID: 'ab', spans: genAiSpans.map(toJaegerSpan) }] }]],
  ['openai-chat', 'a fine-tuning example', [{ messages: chat }]],
  ['openai-chat', 'a bare list of messages', [chat]],
  [
    'openai-chat',
    'a request with its response',
    [{ request: { messages: chat.slice(0, 5) }, response: { body: { choices: [{ message: chat[5] }] } } }],
  ],
  ['openai-responses', 'a request', [{ model: 'm', input: responses }]],
  [
    'openai-responses',
    'a rollout',
    [{ responses_create_params: { input: TASK }, response: { output: responses.slice(1) } }],
  ],
  ['openai-responses', 'a bare list of items', [responses]],
  [
    'anthropic-messages',
    'a request with its response',
    [{ request: { messages: anthropic.slice(0, 3) }, response: anthropic[3] }],
  ],
  ['vercel-ai-sdk', 'model messages', [{ messages: aiSdk }]],
  ['vercel-ai-sdk', 'UI messages', [{ messages: uiMessages }]],
  ['vercel-ai-sdk', 'response messages', [{ prompt: TASK, response: { messages: aiSdk.slice(1) } }]],
  [
    'vercel-ai-sdk',
    'steps',
    [
      {
        input: { prompt: TASK },
        output: {
          steps: [
            { finishReason: 'tool-calls', content: [...aiSdk[1].content, ...aiSdk[2].content] },
            { finishReason: 'stop', text: REPLY },
          ],
        },
      },
    ],
  ],
  ['tau-bench', 'results', [{ task_id: 0, reward: 1, traj: chat }]],
  [
    'tau2-bench',
    'results',
    [{ simulations: [{ id: 's', task_id: '0', reward_info: { reward: 1 }, messages: tau2Messages }] }],
  ],
  ['claude-code', 'a transcript', [{ type: 'summary', summary: 'Orders' }, ...transcript]],
  ['atif', 'a trajectory', [{ schema_version: 'ATIF-v1.6', session_id: 's', steps: atifSteps }]],
  [
    'otlp-genai',
    'one span a request, last first',
    genAiSpans.map((one) => createOtlpRequest(one)).toReversed(),
  ],
  [
    'otlp-openinference',
    'model spans alone',
    [createOtlpRequest(createOpenInferenceSpan(5), createOpenInferenceSpan(2))],
  ],
  [
    'langfuse',
    'a trace',
    [{ id: 't', timestamp: createTimestamp(0), observations: observations.toReversed() }],
  ],
  [
    'langfuse',
    'a blob storage export',
    observations.map(({ traceId, startTime, statusMessage, ...rest }) => ({
      ...rest,
      trace_id: traceId,
      start_time: startTime.replace('T', ' ').replace('Z', '.000000'),
      status_message: statusMessage,
    })),
  ],
  ['langfuse', 'a page of observations', [{ data: observations }]],
  [
    'langsmith',
    'a run tree',
    [{ id: 't', run_type: 'chain', start_time: createTimestamp(0), child_runs: runs }],
  ],
  [
    'langsmith',
    'posts and patches',
    runs.flatMap(({ outputs, error, ...post }) => [
      { id: post.id, trace_id: 't', dotted_order: post.id, outputs, error },
      { ...post, trace_id: 't', dotted_order: post.id, outputs: null },
    ]),
  ],
  ['procgraph', 'an export', [{ procgraph: 1, ...EPISODE, score: 0.5 }]],
];
