import { A, B, chat, FAILURE, json, REPLY, TASK, THOUGHT } from './messages.ts';

/** Starts differ by one nanosecond, far beyond 2^53, and the ids sort the other way. */
export const createSpan = (index, attributes, rest = {}) => ({
  traceId: 'ab'.repeat(16),
  spanId: String(99 - index).repeat(8),
  parentSpanId: 'ff'.repeat(8),
  name: 'span',
  startTimeUnixNano: String(1_750_000_000_000_000_000n + BigInt(index)),
  endTimeUnixNano: '1750000001000000000',
  attributes: Object.entries(attributes).map(([key, value]) => ({ key, value: { stringValue: value } })),
  ...rest,
});
export const createOtlpRequest = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const failed = { status: { code: 2, message: FAILURE } };
const createToolAttributes = (id, input) => ({
  'gen_ai.operation.name': 'execute_tool',
  'gen_ai.tool.name': 'find',
  'gen_ai.tool.call.id': id,
  'gen_ai.tool.call.arguments': json(input),
});
const createChatAttributes = (...parts) => ({
  'gen_ai.operation.name': 'chat',
  'gen_ai.input.messages': json([{ role: 'user', parts: [{ type: 'text', content: TASK }] }]),
  'gen_ai.output.messages': json([{ role: 'assistant', parts }]),
});
export const genAiSpans = [
  createSpan(
    0,
    createChatAttributes(
      { type: 'text', content: THOUGHT },
      { type: 'tool_call', id: 'a', name: 'find', arguments: A },
      { type: 'tool_call', id: 'b', name: 'find', arguments: B },
    ),
  ),
  createSpan(1, { ...createToolAttributes('a', A), 'gen_ai.tool.call.result': 'shipped' }),
  createSpan(2, createToolAttributes('b', B), failed),
  createSpan(3, createChatAttributes({ type: 'text', content: REPLY })),
];

const flattenMessages = (prefix, messages) =>
  messages.flatMap(({ tool_calls = [], ...fields }, at) => [
    ...Object.entries(fields).map(([key, value]) => [`${prefix}.${at}.message.${key}`, value]),
    ...tool_calls.flatMap(({ id, function: { name, arguments: input } }, index) =>
      Object.entries({ id, 'function.name': name, 'function.arguments': input }).map(([key, value]) => [
        `${prefix}.${at}.message.tool_calls.${index}.tool_call.${key}`,
        value,
      ]),
    ),
  ]);
export const createOpenInferenceSpan = (reply) =>
  createSpan(
    reply,
    Object.fromEntries([
      ['openinference.span.kind', 'LLM'],
      ...flattenMessages('llm.input_messages', chat.slice(0, reply)),
      ...flattenMessages('llm.output_messages', [chat[reply]]),
    ]),
  );

export const createTimestamp = (at) => `2025-06-01T10:00:0${at}`;
export const observations = [
  { type: 'GENERATION', input: json(chat.slice(0, 2)), output: chat[2] },
  { type: 'TOOL', name: 'find', input: A, output: 'shipped' },
  { type: 'TOOL', name: 'find', input: B, level: 'ERROR', statusMessage: FAILURE },
  { type: 'GENERATION', input: { messages: chat.slice(0, 5) }, output: REPLY },
].map((fields, at) => ({ id: `o${at}`, traceId: 't', startTime: `${createTimestamp(at)}Z`, ...fields }));

const serialiseMessage = (name, kwargs) => ({
  lc: 1,
  type: 'constructor',
  id: ['langchain', 'schema', 'messages', name],
  kwargs,
});
const createGenerations = (kwargs) => ({
  generations: [[{ message: serialiseMessage('AIMessage', kwargs) }]],
});
export const runs = [
  {
    run_type: 'llm',
    inputs: { messages: [[serialiseMessage('HumanMessage', { content: TASK })]] },
    outputs: createGenerations({
      content: THOUGHT,
      tool_calls: [
        { id: 'a', name: 'find', args: A },
        { id: 'b', name: 'find', args: B },
      ],
    }),
  },
  {
    run_type: 'tool',
    name: 'find',
    inputs: A,
    outputs: { output: { type: 'tool', tool_call_id: 'a', content: 'shipped' } },
  },
  { run_type: 'tool', name: 'find', inputs: B, error: FAILURE },
  { run_type: 'llm', outputs: createGenerations({ content: REPLY }) },
].map((fields, at) => ({ id: `r${at}`, start_time: createTimestamp(at), ...fields }));
