import { describe, expect, it } from 'vitest';
import { aiSdk, anthropic, chat, EPISODE, gemini, responses } from '../testing/messages.ts';
import {
  readAiSdkPrompt,
  readAnthropicMessages,
  readGeminiContents,
  readOpenAiChat,
  readOpenAiResponses,
} from './index.ts';

const createUserMessage = (content) => ({ role: 'user', content });
const createCallMessage = (...made) => ({
  role: 'assistant',
  tool_calls: made.map(([id, name]) => ({ id, function: { name, arguments: '{}' } })),
});
const createToolMessage = (id, content) => ({ role: 'tool', tool_call_id: id, content });
const getObservations = (...messages) => readOpenAiChat(messages).steps.map(({ observation }) => observation);

describe('conversation readers', () => {
  it.each([
    ['OpenAI Chat', readOpenAiChat, chat],
    ['OpenAI Responses', readOpenAiResponses, responses],
    ['Anthropic', readAnthropicMessages, anthropic],
    ['AI SDK', readAiSdkPrompt, aiSdk],
    ['Gemini', readGeminiContents, gemini],
  ])('reads %s messages, a bare string and nothing at all', (_name, readMessages, messages) => {
    expect(readMessages(messages)).toEqual({ ...EPISODE, callIds: ['a', 'b'] });
    expect(readMessages('Hello')).toEqual({ task: 'Hello', steps: [], callIds: [] });
    expect(readMessages(undefined)).toEqual({ task: '', steps: [], callIds: [] });
  });

  it.each([
    ['{"error": "No such order"}', true],
    ['{"error": {"code": 404}}', true],
    ["{'error': 'No such order'}", true],
    ['{"success": false, "message": "Sold out"}', true],
    ['{"content": [], "isError": true}', true],
    ['{"status": "error"}', true],
    ['{"error": null, "order": 7}', false],
    ['{"error": 0.02}', false],
    ['{"error": "a warning on stderr", "exit_code": 0}', false],
    ['{"jobs": [{"error": "Timed out"}]}', false],
  ])('records the result %s as an error: %s', (text, isError) => {
    const [step] = readOpenAiChat([createCallMessage(['x', 'a']), createToolMessage('x', text)]).steps;
    expect([step.error, step.observation]).toEqual(isError ? [text, null] : [null, text]);
  });

  it('gives a result to the nearest unanswered call when ids are reused', () => {
    expect(
      getObservations(
        createCallMessage(['x', 'a']),
        createCallMessage(['x', 'b']),
        createToolMessage('x', '1'),
        createCallMessage(['x', 'c']),
        createToolMessage('x', '2'),
      ),
    ).toEqual([null, '1', '2']);
  });

  it('answers in order the calls of one decision that share an id or have none', () => {
    for (const id of ['x', '', undefined]) {
      expect(
        getObservations(
          createCallMessage([id, 'a'], [id, 'b']),
          createToolMessage(id, '1'),
          createToolMessage(id, '2'),
        ),
      ).toEqual(['1', '2']);
    }
  });

  it('gives a result whose call is missing to no other call', () => {
    expect(getObservations(createCallMessage(['__proto__', 'a']), createToolMessage('gone', '1'))).toEqual([
      null,
    ]);
  });

  it('pairs the older function messages by name', () => {
    const made = { role: 'assistant', function_call: { name: 'a', arguments: '{}' } };
    expect(getObservations(made, { role: 'function', name: 'a', content: '1' })).toEqual(['1']);
  });

  it('keeps what the user says after a reply, and in the middle of tool use', () => {
    const reply = { role: 'assistant', content: 'Which?' };
    expect(
      getObservations(
        createUserMessage('Go'),
        reply,
        createUserMessage('This'),
        createCallMessage(['x', 'a']),
        createToolMessage('x', '1'),
        createUserMessage('Stop'),
      ),
    ).toEqual(['This', '1\n\nUser: Stop']);
  });

  it('marks an image and leaves a tool’s own data as JSON', () => {
    const listing = [{ type: 'file', name: 'a.txt' }];
    const image = { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } };
    const { task, steps } = readOpenAiChat([
      createUserMessage([{ type: 'text', text: 'See' }, image]),
      createCallMessage(['x', 'ls']),
      createToolMessage('x', listing),
    ]);
    expect([task, steps[0].observation]).toEqual(['See\n[image]', JSON.stringify(listing)]);
  });

  it('makes steps of the tools that a provider runs itself', () => {
    const fromOpenAi = readOpenAiResponses([
      { type: 'mcp_call', id: 'm', name: 'lookup', arguments: '{}', error: 'Refused' },
      { type: 'web_search_call', id: 'w', action: { query: 'q' }, status: 'completed' },
      { role: 'assistant', content: 'Found it.' },
    ]);
    expect(fromOpenAi.steps).toMatchObject([
      { action: 'lookup', error: 'Refused' },
      { action: 'web_search' },
      { action: 'respond' },
    ]);
    const content = [
      { type: 'server_tool_use', id: 's', name: 'web_search', input: {} },
      { type: 'web_search_tool_result', tool_use_id: 's', content: { type: 'web_search_tool_result_error' } },
      { type: 'text', text: 'No luck.' },
    ];
    expect(readAnthropicMessages([{ role: 'assistant', content }]).steps).toMatchObject([
      { action: 'web_search', error: expect.stringContaining('result_error') },
      { action: 'respond', input: 'No luck.' },
    ]);
  });
});
