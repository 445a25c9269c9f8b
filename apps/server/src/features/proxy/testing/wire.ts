/**
 * Encodes a decision, `{ text }` or `{ calls: [{ id, name, input }] }`, as each API's whole response and event
 * stream.
 */

const splitInHalf = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const formatEvent = (data) => `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;

function buildChatReply({ text = null, calls }, number, request) {
  const head = { id: `chatcmpl-${number}`, created: 0, model: request.model };
  const usage = { prompt_tokens: 100, completion_tokens: 7, total_tokens: 107 };
  const finish_reason = calls ? 'tool_calls' : 'stop';
  const tool_calls = calls?.map(({ id, name, input }) => ({
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const deltas =
    tool_calls?.flatMap((call, index) => [
      { tool_calls: [{ ...call, index, function: { name: call.function.name, arguments: '' } }] },
      ...splitInHalf(call.function.arguments).map((part) => ({
        tool_calls: [{ index, function: { arguments: part } }],
      })),
    ]) ?? splitInHalf(text).map((content) => ({ content }));
  const chunks = [
    ...[{ role: 'assistant' }, ...deltas].map((delta) => ({
      choices: [{ index: 0, delta, finish_reason: null }],
    })),
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    ...(request.stream_options?.include_usage ? [{ choices: [], usage }] : []),
  ];
  return {
    whole: {
      ...head,
      choices: [{ index: 0, message: { role: 'assistant', content: text, tool_calls }, finish_reason }],
      usage,
    },
    events: [...chunks.map((chunk) => formatEvent({ ...head, ...chunk })), 'data: [DONE]\n\n'],
  };
}

function buildResponsesReply({ text, calls }, number, { model }) {
  const output = calls?.map(({ id, name, input }) => ({
    type: 'function_call',
    id: `fc_${id}`,
    call_id: id,
    name,
    arguments: JSON.stringify(input),
    status: 'completed',
  })) ?? [
    {
      type: 'message',
      id: `msg_${number}`,
      role: 'assistant',
      content: [{ type: 'output_text', text, annotations: [] }],
    },
  ];
  const whole = {
    id: `resp_${number}`,
    object: 'response',
    created_at: 0,
    model,
    status: 'completed',
    output,
    usage: { input_tokens: 100, output_tokens: 7 },
  };
  const events = [
    { type: 'response.created', response: { ...whole, status: 'in_progress', output: [], usage: null } },
    ...output.flatMap((item, output_index) =>
      ['added', 'done'].map((stage) => ({ type: `response.output_item.${stage}`, output_index, item })),
    ),
    { type: 'response.completed', response: whole },
  ];
  return { whole, events: events.map(formatEvent) };
}

const BLOCKS = {
  text: {
    empty: { text: '' },
    buildDeltas: ({ text }) => splitInHalf(text).map((part) => ({ type: 'text_delta', text: part })),
  },
  tool_use: {
    empty: { input: {} },
    buildDeltas: ({ input }) =>
      splitInHalf(JSON.stringify(input)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
  },
  thinking: {
    empty: { thinking: '', signature: '' },
    buildDeltas: ({ thinking, signature }) => [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ],
  },
};

function buildMessagesReply({ text, calls, signature }, number, { model }) {
  const content = calls?.map((call) => ({ type: 'tool_use', ...call })) ?? [{ type: 'text', text }];
  const stop_reason = calls ? 'tool_use' : 'end_turn';
  const usage = { input_tokens: 40, cache_read_input_tokens: 60, output_tokens: 7 };
  if (signature) content.unshift({ type: 'thinking', thinking: 'Hm.', signature });
  const whole = {
    id: `msg_${number}`,
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason,
    usage,
  };
  const events = [
    {
      type: 'message_start',
      message: { ...whole, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
    },
    ...content.flatMap((block, index) => [
      {
        type: 'content_block_start',
        index,
        content_block: { ...block, ...BLOCKS[block.type].empty },
      },
      ...BLOCKS[block.type]
        .buildDeltas(block)
        .map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage: { input_tokens: null, output_tokens: 7 } },
    { type: 'message_stop' },
  ];
  return { whole, events: events.map(formatEvent) };
}

function buildGeminiReply({ text, calls }) {
  const parts =
    calls?.map(({ name, input }) => ({ functionCall: { name, args: input } })) ??
    splitInHalf(text).map((half) => ({ text: half }));
  const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 4, thoughtsTokenCount: 3 };
  const buildChunk = (chunkParts, finishReason) => ({
    candidates: [{ content: { role: 'model', parts: chunkParts }, finishReason }],
    usageMetadata,
  });
  const chunks = parts.map((part, index) =>
    buildChunk([part], index === parts.length - 1 ? 'STOP' : undefined),
  );
  return { whole: buildChunk(calls ? parts : [{ text }], 'STOP'), events: chunks.map(formatEvent) };
}

export const REPLY_BUILDERS = {
  generateContent: buildGeminiReply,
  streamGenerateContent: buildGeminiReply,
  completions: buildChatReply,
  responses: buildResponsesReply,
  messages: buildMessagesReply,
};
