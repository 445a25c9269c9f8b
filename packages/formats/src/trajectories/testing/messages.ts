/** One small episode, written in every format: look up two orders at once, one lookup fails, then reply. */
export const TASK = 'Where are my orders?';
export const THOUGHT = 'I will look both up.';
export const REPLY = 'One has shipped.';
export const FAILURE = 'Error: no such order';
export const [A, B] = [{ order: 'A' }, { order: 'B' }];
export const json = JSON.stringify;

export const EPISODE = {
  task: TASK,
  steps: [
    { action: 'find', input: json(A), observation: 'shipped', error: null, thought: THOUGHT },
    { action: 'find', input: json(B), observation: null, error: FAILURE, parallel: true },
    { action: 'respond', input: REPLY, observation: null, error: null },
  ],
};

export const chat = [
  { role: 'system', content: 'Be brief.' },
  { role: 'user', content: TASK },
  {
    role: 'assistant',
    content: THOUGHT,
    tool_calls: [
      { id: 'a', type: 'function', function: { name: 'find', arguments: json(A) } },
      { id: 'b', type: 'function', function: { name: 'find', arguments: json(B) } },
    ],
  },
  { role: 'tool', tool_call_id: 'b', content: FAILURE },
  { role: 'tool', tool_call_id: 'a', content: 'shipped' },
  { role: 'assistant', content: REPLY },
];

export const responses = [
  { role: 'user', content: [{ type: 'input_text', text: TASK }] },
  { type: 'reasoning', summary: [{ type: 'summary_text', text: THOUGHT }] },
  { type: 'function_call', call_id: 'a', name: 'find', arguments: json(A) },
  { type: 'function_call', call_id: 'b', name: 'find', arguments: json(B) },
  { type: 'function_call_output', call_id: 'a', output: 'shipped' },
  { type: 'function_call_output', call_id: 'b', output: FAILURE },
  { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: REPLY }] },
];

export const anthropic = [
  { role: 'user', content: TASK },
  {
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: THOUGHT },
      { type: 'tool_use', id: 'a', name: 'find', input: A },
      { type: 'tool_use', id: 'b', name: 'find', input: B },
    ],
  },
  {
    role: 'user',
    content: [
      { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'shipped' }] },
      { type: 'tool_result', tool_use_id: 'b', content: FAILURE, is_error: true },
    ],
  },
  { role: 'assistant', content: [{ type: 'text', text: REPLY }] },
];

export const aiSdk = [
  { role: 'user', content: [{ type: 'text', text: TASK }] },
  {
    role: 'assistant',
    content: [
      { type: 'reasoning', text: THOUGHT },
      { type: 'tool-call', toolCallId: 'a', toolName: 'find', input: A },
      { type: 'tool-call', toolCallId: 'b', toolName: 'find', input: B },
    ],
  },
  {
    role: 'tool',
    content: [
      { type: 'tool-result', toolCallId: 'a', toolName: 'find', output: { type: 'text', value: 'shipped' } },
      {
        type: 'tool-result',
        toolCallId: 'b',
        toolName: 'find',
        output: { type: 'error-text', value: FAILURE },
      },
    ],
  },
  { role: 'assistant', content: REPLY },
];

export const uiMessages = [
  { role: 'user', parts: [{ type: 'text', text: TASK }] },
  {
    role: 'assistant',
    parts: [
      { type: 'step-start' },
      { type: 'text', text: THOUGHT },
      { type: 'tool-find', toolCallId: 'a', state: 'output-available', input: A, output: 'shipped' },
      { type: 'tool-find', toolCallId: 'b', state: 'output-error', input: B, errorText: FAILURE },
      { type: 'step-start' },
      { type: 'text', text: REPLY },
    ],
  },
];

export const gemini = [
  { role: 'user', parts: [{ text: TASK }] },
  {
    role: 'model',
    parts: [
      { text: THOUGHT, thought: true },
      { functionCall: { id: 'a', name: 'find', args: A } },
      { function_call: { id: 'b', name: 'find', args: B } },
    ],
  },
  {
    role: 'user',
    parts: [
      { functionResponse: { id: 'a', name: 'find', response: 'shipped' } },
      { function_response: { id: 'b', name: 'find', response: FAILURE } },
    ],
  },
  { role: 'model', parts: [{ text: REPLY }] },
];
