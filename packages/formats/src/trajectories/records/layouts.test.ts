import { expect, test } from 'vitest';
import { readFixture, toJsonLines } from '../testing/read.ts';

async function readEpisode(file) {
  const { trajectories, unread } = await readFixture(file);
  expect(unread).toEqual([]);
  return trajectories[0];
}

test("a Google ADK call that awaited confirmation has its final result, and a workflow's text is not the user's", async () => {
  const createEvent = (author, role, part) => ({
    author,
    invocationId: 'i',
    content: { role, parts: [part] },
  });
  const createResult = (id, name, response) => ({ functionResponse: { id, name, response } });
  const { steps } = await readEpisode([
    createEvent('user', 'user', { text: 'Pay' }),
    createEvent('agent', 'model', { functionCall: { id: '1', name: 'pay' } }),
    createEvent('agent', undefined, { functionCall: { id: '2', name: 'adk_request_confirmation' } }),
    createEvent('agent', 'user', createResult('1', 'pay', { error: 'Needs confirmation' })),
    createEvent('user', 'user', createResult('2', 'adk_request_confirmation', { confirmed: true })),
    createEvent('agent', 'user', createResult('1', 'pay', { paid: true })),
    createEvent('workflow', 'user', { text: 'Next stage' }),
  ]);
  expect(steps).toEqual([{ action: 'pay', input: '{}', observation: '{"paid":true}', error: null }]);
});

test("a tau2-bench simulation gets the file's policy and, with no user, its task's ticket", async () => {
  const episode = await readEpisode({
    info: { environment_info: { policy: 'Be brief.' } },
    tasks: [{ id: 't', ticket: 'No signal' }],
    simulations: [
      { task_id: 't', reward_info: { reward: 1 }, messages: [{ role: 'assistant', content: 'Fixed' }] },
    ],
  });
  expect(episode).toMatchObject({ task: 'No signal', systemPrompt: 'Be brief.', score: 1 });
});

test('context that Codex CLI labels as its own is not the task', async () => {
  const createLine = (text, kind) => ({
    timestamp: '2026-01-01T00:00:00Z',
    type: 'response_item',
    payload: {
      type: 'message',
      role: 'user',
      content: [{ type: 'input_text', text }],
      internal_chat_message_metadata_passthrough: { content_item_kinds: [kind] },
    },
  });
  const file = toJsonLines(
    createLine('cwd: /repo', 'environments.environment_context'),
    createLine('Fix it', 'user.text'),
  );
  expect((await readEpisode(file)).task).toBe('Fix it');
});

test('in a published SWE-agent trajectory, the code block that ends a reply is the command', async () => {
  const trajectory = [
    { role: 'system', system_prompt: 'Be brief.' },
    { role: 'user', text: 'Fix it' },
    { role: 'ai', text: 'It has\n```\nx = 1\n```\nso\n```\nopen a.py\n```' },
    { role: 'user', text: '1: x = 1' },
  ];
  expect(await readEpisode({ instance_id: 'a-1', target: true, trajectory })).toMatchObject({
    task: 'Fix it',
    score: 1,
    steps: [{ action: 'bash', input: 'open a.py', observation: '1: x = 1' }],
  });
});

test('a Harmony message with a recipient is a call', async () => {
  const { steps } = await readEpisode([
    { role: 'user', content: 'Find it' },
    { role: 'assistant', channel: 'analysis', content: 'Why' },
    { role: 'assistant', channel: 'commentary', recipient: 'functions.find', content: '{}' },
    { role: 'tool', content: 'OBSERVATION:\nERROR:\nNo such file' },
  ]);
  expect(steps).toMatchObject([
    { action: 'find', thought: 'Why', error: expect.stringContaining('No such file') },
  ]);
});

test('OpenHands arguments may be in `extras`, and one event alone is rejected with the command that joins them', async () => {
  const events = [
    { source: 'user', action: 'message', args: { content: 'List' } },
    { source: 'environment', content: 'ok' },
    { source: 'agent', action: 'run', extras: '{"command": "ls"}' },
  ];
  expect((await readEpisode(events)).steps).toMatchObject([{ action: 'run', input: '{"command":"ls"}' }]);
  await expect(readFixture(events[0])).rejects.toThrow('jq -s');
});

test('a ReAct log may have terminal colours and no-break spaces', async () => {
  const { steps } = await readEpisode(
    'Question: Where?\nAction 1: Search[Oslo]\n\x1b[32mObservation\u00a01: Norway\x1b[0m',
  );
  expect(steps).toMatchObject([{ action: 'Search', observation: 'Norway' }]);
});

test('a Pydantic AI result that was retried is an error, and media in a prompt are placeholders', async () => {
  const image = { kind: 'binary', media_type: 'image/png', data: 'eA==' };
  const episode = await readEpisode([
    { kind: 'request', parts: [{ part_kind: 'user-prompt', content: ['Find it', image] }] },
    { kind: 'response', parts: [{ part_kind: 'tool-call', tool_name: 'find', tool_call_id: '1' }] },
    {
      kind: 'request',
      parts: [{ part_kind: 'tool-return', tool_call_id: '1', content: 'No', outcome: 'retried' }],
    },
  ]);
  expect(episode).toMatchObject({ task: 'Find it\n[image]', steps: [{ error: 'No' }] });
});

const CODEX_HEADER = { id: 's1', timestamp: '2025-05-07T17:24:21Z', instructions: 'Be brief.' };
const CODEX_ITEMS = [
  { type: 'message', role: 'user', content: [{ type: 'input_text', text: '<environment_context>' }] },
  { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'List files' }] },
  { type: 'function_call', name: 'shell', arguments: '{"command":["ls"]}', call_id: 'c' },
  { type: 'function_call_output', call_id: 'c', output: 'a.txt' },
];

test.each([
  ['one document', { session: CODEX_HEADER, items: CODEX_ITEMS }],
  [
    'bare lines',
    toJsonLines(CODEX_HEADER, ...CODEX_ITEMS.flatMap((item) => [{ record_type: 'state' }, item])),
  ],
])('an early Codex CLI rollout is read from %s', async (_, file) => {
  expect(await readFixture(file)).toMatchObject({
    formats: ['codex-cli'],
    skipped: [],
    unread: [],
    trajectories: [
      {
        externalId: 's1',
        task: 'List files',
        systemPrompt: 'Be brief.',
        steps: [{ action: 'shell', observation: 'a.txt' }],
      },
    ],
  });
});

test("a Codex CLI sub-agent's task is the message from its parent", async () => {
  const item = { type: 'agent_message', author: '/root', content: [{ type: 'input_text', text: 'Review' }] };
  expect((await readEpisode(toJsonLines(CODEX_HEADER, item))).task).toBe('Review');
});

test('the stream of codex exec has each completed item once', async () => {
  const command = { id: '1', type: 'command_execution', command: 'ls', aggregated_output: 'a.txt' };
  const { trajectories, unread, skipped } = await readFixture(
    toJsonLines(
      { type: 'thread.started', thread_id: 't' },
      { type: 'item.completed', item: { type: 'agent_message', text: 'Looking' } },
      { type: 'item.started', item: command },
      { type: 'error', message: 'Reconnecting' },
      { type: 'item.completed', item: command },
      {
        type: 'item.completed',
        item: { type: 'mcp_tool_call', tool: 'find', status: 'failed', error: { message: 'Down' } },
      },
      { type: 'item.completed', item: { type: 'future' } },
      { type: 'item.completed', item: { type: 'agent_message', text: 'Done' } },
      { type: 'turn.completed', usage: { input_tokens: 9, output_tokens: 2 } },
    ),
  );
  expect([skipped, unread]).toEqual([[], ['item of type "future"']]);
  expect(trajectories).toMatchObject([
    {
      externalId: 't',
      usage: { inputTokens: 9 },
      steps: [
        { action: 'shell', input: 'ls', observation: 'a.txt', thought: 'Looking' },
        { action: 'find', error: 'Down' },
        { action: 'respond', input: 'Done' },
      ],
    },
  ]);
});

test("Gemini CLI's stream has its calls, and a reply's chunks are joined", async () => {
  const episode = await readEpisode(
    toJsonLines(
      { type: 'init', session_id: 's', model: 'gemini' },
      { type: 'message', role: 'user', content: 'Read it' },
      { type: 'tool_use', tool_name: 'read_file', tool_id: '1', parameters: { path: 'a' } },
      { type: 'tool_result', tool_id: '1', status: 'error', error: { message: 'No such file' } },
      ...['It is mis', 'sing.'].map((content) => ({
        type: 'message',
        role: 'assistant',
        content,
        delta: true,
      })),
      { type: 'result', stats: { input_tokens: 5, output_tokens: 1 } },
    ),
  );
  expect(episode).toMatchObject({
    task: 'Read it',
    usage: { inputTokens: 5 },
    steps: [
      { action: 'read_file', input: '{"path":"a"}', error: 'No such file' },
      { input: 'It is missing.' },
    ],
  });
});

test('a Google ADK eval set gives its conversations, and an eval result its scored sessions', async () => {
  const content = { role: 'user', parts: [{ text: 'Roll' }] };
  const invocation = {
    user_content: content,
    intermediate_data: {
      tool_uses: [{ name: 'roll', args: { die_sides: 6 } }, { name: 'roll' }, { name: 'sum' }],
      tool_responses: [
        { name: 'roll', response: { value: 4 } },
        { name: 'roll', response: { value: 1 } },
      ],
    },
    final_response: { parts: [{ text: 'Four' }] },
  };
  expect(await readEpisode({ eval_cases: [{ eval_id: 'a', conversation: [invocation] }] })).toMatchObject({
    taskId: 'a',
    task: 'Roll',
    score: null,
    steps: [
      { action: 'roll', input: '{"die_sides":6}', observation: '{"value":4}' },
      { observation: '{"value":1}' },
      { action: 'sum', observation: null },
      { input: 'Four' },
    ],
  });
  const result = {
    evalId: 'a',
    finalEvalStatus: 2,
    sessionDetails: { events: [{ author: 'user', content }] },
  };
  expect(await readEpisode({ evalCaseResults: [result] })).toMatchObject({
    taskId: 'a',
    task: 'Roll',
    score: 0,
  });
});

test("smolagents' messages are read as the steps that they were written from", async () => {
  const messages = [
    ['system', 'Use tools.'],
    ['user', 'New task:\nFind it'],
    ['assistant', 'The plan'],
    ['user', 'Now proceed and carry out this plan.'],
    [
      'tool-call',
      String.raw`[{'function': {'name': 'find', 'arguments': {'q': "it's\n\xe9", 'r': '"None\'', 'all': True}}}]`,
    ],
    ['tool-response', 'Observation:\nfound'],
    ['tool-response', "Error:\nError executing tool 'find'\nNow let's retry: take care!\n"],
    ['assistant', 'Again'],
    ['tool-call', "Calling tools:\n[{'function': {'name': 'open', 'arguments': {}}}]"],
    ['tool-response', "Call id: 1\nError:\nLocked\nNow let's retry: take care!\n"],
  ].map(([role, text]) => ({ role, content: [{ type: 'text', text }] }));
  expect(await readFixture(messages)).toMatchObject({
    formats: ['smolagents'],
    unread: ['failed tool call whose request was not logged'],
    trajectories: [
      {
        task: 'Find it',
        systemPrompt: 'Use tools.',
        steps: [
          {
            action: 'find',
            input: JSON.stringify({ q: "it's\né", r: `"None'`, all: true }),
            observation: 'found',
            thought: 'The plan',
          },
          { action: 'open', error: 'Locked', thought: 'Again' },
        ],
      },
    ],
  });
});

test('a tool that Gemini ran itself is a step', async () => {
  const parts = [
    { toolCall: { id: '1', toolType: 'GOOGLE_SEARCH_WEB', args: { queries: ['Oslo'] } } },
    { toolResponse: { id: '1', response: { hits: 2 } } },
  ];
  expect((await readEpisode({ contents: [{ role: 'model', parts }] })).steps).toMatchObject([
    { action: 'google_search_web', input: '{"queries":["Oslo"]}', observation: '{"hits":2}' },
  ]);
});

test('an edit that SWE-agent rejected is an error', async () => {
  const observation = 'Your proposed edit has introduced new syntax error(s). Please retry.';
  const { steps } = await readEpisode({ trajectory: [{ action: 'edit 1:1', observation }] });
  expect(steps[0].error).toBe(observation);
});

test("an Inspect tool's description is taken from the sample's attachments", async () => {
  const { tools } = await readEpisode({
    epoch: 1,
    target: '',
    messages: [{ role: 'user', content: 'Run it' }],
    events: [{ event: 'model', tools: [{ name: 'python', description: 'attachment://a1' }] }],
    attachments: { a1: 'Runs code.' },
  });
  expect(tools).toEqual([{ name: 'python', description: 'Runs code.' }]);
});
