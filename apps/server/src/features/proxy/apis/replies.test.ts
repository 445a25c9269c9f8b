import { parseCacheUsage, parseUsage } from '@procgraph/formats/conversations';
import { expect, it } from 'vitest';
import { parseResponse } from '../forward/relay.ts';
import { chatApi } from './chat.ts';
import { geminiApi } from './gemini.ts';
import { messagesApi } from './messages.ts';
import { responsesApi } from './responses.ts';

const APIS = [chatApi, responsesApi, messagesApi, geminiApi];

function assembleReply(api, events) {
  const assembler = api.createAssembler();
  for (const event of events) assembler.addEvent(typeof event === 'string' ? event : JSON.stringify(event));
  return assembler.getReply();
}

it.each(APIS)('treats an empty body, or an error with HTTP 200, as a failure ($name)', (api) => {
  for (const body of ['', '{}', '{"error": {"message": "Overloaded"}}', '<html>'])
    expect(parseResponse(api, body), body).toHaveProperty('failure');
  expect(assembleReply(api, [{ type: 'error', error: { message: 'Overloaded' } }]).error).toEqual({
    message: 'Overloaded',
  });
});

it('treats a failed choice or status as a failure, and an empty message as a reply', () => {
  const failed = {
    choices: [{ message: { content: 'Par' }, delta: { content: 'Par' }, finish_reason: 'error' }],
  };
  expect(chatApi.parseReply(JSON.stringify(failed)).error).toContain('finish_reason');
  expect(assembleReply(chatApi, [failed]).error).toContain('finish_reason');
  expect(assembleReply(chatApi, ['[DONE]']).error).toContain('no reply');
  expect(responsesApi.parseReply('{"status": "failed", "output": []}').error).toContain('failed');
  expect(
    parseResponse(chatApi, '{"choices": [{"message": {"content": ""}, "finish_reason": "stop"}]}'),
  ).toHaveProperty('reply');
});

it.each([0, undefined])('keeps two streamed calls with their own ids apart at index %s', (index) => {
  const deltas = [
    { id: 'a', function: { name: 'search', arguments: '{"q":' } },
    { id: 'a', function: { arguments: '1}' } },
    { id: 'b', function: { name: 'search', arguments: '{"q":' } },
    { function: { arguments: '2}' } },
  ];
  const events = deltas.map((delta) => ({ choices: [{ delta: { tool_calls: [{ index, ...delta }] } }] }));
  expect(assembleReply(chatApi, [...events, '[DONE]']).items[0].tool_calls).toEqual([
    { id: 'a', name: 'search', arguments: '{"q":1}' },
    { id: 'b', name: 'search', arguments: '{"q":2}' },
  ]);
});

it.each([
  [
    "Gemini's thinking in Chat Completions",
    { prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 },
    [10, 105, 0, 0],
  ],
  [
    "Gemini's thinking",
    { promptTokenCount: 10, cachedContentTokenCount: 8, candidatesTokenCount: 5, thoughtsTokenCount: 100 },
    [10, 105, 8, 0],
  ],
  [
    "OpenAI's cache",
    { input_tokens: 10, input_tokens_details: { cached_tokens: 6, cache_write_tokens: 3 }, output_tokens: 5 },
    [10, 5, 6, 3],
  ],
  [
    "Anthropic's iterations",
    {
      input_tokens: 10,
      output_tokens: 5,
      iterations: [
        { type: 'compaction', input_tokens: 1000, cache_read_input_tokens: 200, output_tokens: 300 },
        { type: 'message', input_tokens: 10, output_tokens: 5 },
      ],
    },
    [1210, 305, 200, 0],
  ],
])('counts the tokens of %s', (_name, usage, [inputTokens, outputTokens, readTokens, writeTokens]) => {
  expect({ ...parseUsage(usage), ...parseCacheUsage(usage) }).toMatchObject({
    inputTokens,
    outputTokens,
    readTokens,
    writeTokens,
  });
});
