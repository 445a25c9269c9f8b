import zlib from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { inspectSample } from './testing/agent-logs.ts';
import { chat, EPISODE } from './testing/messages.ts';
import { readFixture, toJsonLines } from './testing/read.ts';
import { SAMPLES } from './testing/samples.ts';

describe.each(SAMPLES)('%s, as %s', (format, _layout, records) => {
  it('gives the same task and steps as every other format', async () => {
    const { formats, trajectories, skipped, unread } = await readFixture(toJsonLines(...records));
    expect({ formats, skipped, unread }).toEqual({ formats: [format], skipped: [], unread: [] });
    expect(trajectories.map(({ task, steps }) => ({ task, steps }))).toEqual([EPISODE]);
  });

  it('reads the same from an indented document that arrives in small chunks', async () => {
    expect(await readFixture(records, { chunkSize: 7 })).toEqual(await readFixture(toJsonLines(...records)));
  });
});

describe('record fields outside the conversation', () => {
  it('keeps the ids, start, tokens, reward and closing reply of a logged call', async () => {
    const response = { id: 'c1', created: 1_750_000_000, usage: { prompt_tokens: 9, completion_tokens: 2 } };
    const { trajectories } = await readFixture({
      task_id: 0,
      reward: true,
      request: { messages: chat },
      response,
    });
    expect(trajectories[0]).toMatchObject({
      externalId: 'c1',
      taskId: '0',
      score: 1,
      output: 'One has shipped.',
      startedAt: 1_750_000_000_000,
      usage: { inputTokens: 9, outputTokens: 2 },
    });
  });

  it('takes a time with no zone as UTC', async () => {
    const record = {
      task_id: 1,
      reward_info: null,
      start_time: '2025-06-01T10:00:00.123456',
      messages: chat,
    };
    expect((await readFixture(record)).trajectories[0].startedAt).toBe(Date.UTC(2025, 5, 1, 10, 0, 0, 123));
  });

  it('reads the NaN and Infinity that Python writes, and leaves those words alone in a text', async () => {
    const messages = JSON.stringify([{ role: 'user', content: 'Is "NaN" -Infinity?' }]);
    const { trajectories } = await readFixture(
      `{"messages": ${messages}, "reward": NaN, "metadata": {"best": -Infinity}}`,
    );
    expect(trajectories).toMatchObject([
      { task: 'Is "NaN" -Infinity?', score: null, metadata: { best: '-Infinity' } },
    ]);
  });

  it('orders a trace by times as databases write them, and skips one whose times it cannot read', async () => {
    const createToolSpan = (traceId, name, startTime) => ({ type: 'TOOL', traceId, name, startTime });
    const { trajectories, skipped } = await readFixture([
      createToolSpan('a', 'pay', '2025-06-01 10:00:00 UTC'),
      createToolSpan('a', 'find', '2025-06-01 11:00:00.5+02'),
      createToolSpan('b', 'find', '01/06/2025 10:00'),
    ]);
    expect(trajectories).toMatchObject([{ steps: [{ action: 'find' }, { action: 'pay' }] }]);
    expect(skipped).toEqual([{ place: 'record 3', reason: expect.stringContaining('01/06/2025') }]);
  });

  it('keeps a crashed benchmark trial, which has a reward and no steps', async () => {
    const { trajectories } = await readFixture([
      { task_id: 3, reward: 0, info: { error: 'timeout' }, traj: [] },
    ]);
    expect(trajectories).toMatchObject([{ taskId: '3', score: 0, steps: [] }]);
  });

  it('counts a Claude Code reply’s tokens once, with the cached ones, and keeps a sub-agent apart', async () => {
    const createLine = (text, tokens, rest) => ({
      type: 'assistant',
      sessionId: 's',
      message: {
        id: 'm',
        role: 'assistant',
        content: text,
        usage: { input_tokens: 1, cache_read_input_tokens: 10, output_tokens: tokens },
      },
      ...rest,
    });
    const { trajectories } = await readFixture(
      toJsonLines(
        createLine('a', 1),
        createLine('b', 5),
        createLine('c', 2, { isSidechain: true, agentId: 'x' }),
      ),
    );
    expect(trajectories).toMatchObject([
      { externalId: 's', usage: { inputTokens: 11, outputTokens: 5 } },
      { externalId: 's/x', output: 'c' },
    ]);
  });
});

describe('the agent’s model, system prompt and tools', () => {
  const tool = { name: 'find', description: 'Find an order.', parameters: { type: 'object' } };
  const { parameters, ...named } = tool;
  const parts = [{ text: 'Be brief.' }];
  it.each([
    { model: 'm', messages: chat, tools: [{ type: 'function', function: tool }] },
    { model: 'm', instructions: 'Be brief.', input: 'Hi', tools: [{ type: 'function', ...tool }] },
    { model: 'm', system: 'Be brief.', messages: [chat[1]], tools: [{ ...named, input_schema: parameters }] },
    {
      model: 'm',
      systemInstruction: { parts },
      contents: [{ parts }],
      tools: [{ functionDeclarations: [tool] }],
    },
    {
      modelId: 'm',
      system: parts,
      messages: [chat[1]],
      toolConfig: { tools: [{ toolSpec: { ...named, inputSchema: { json: parameters } } }] },
    },
    { type: 'GENERATION', traceId: 't', startTime: 1, model: 'm', input: { messages: chat, tools: [tool] } },
  ])('are read from record %#', async (record) => {
    const { trajectories } = await readFixture(record);
    expect(trajectories).toMatchObject([{ model: 'm', systemPrompt: 'Be brief.', tools: [tool] }]);
  });
});

describe('files that are not a JSON record', () => {
  it('reads an Inspect archive, with each sample’s score and its explanation', async () => {
    const archive = zlib.createZipArchiveSync([
      zlib.ZipEntry.createSync('header.json', Buffer.from('{}')),
      zlib.ZipEntry.createSync('samples/1_epoch_1.json', Buffer.from(JSON.stringify(inspectSample))),
    ]);
    const bytes = Buffer.concat([...archive]);
    expect((await readFixture(bytes)).trajectories).toMatchObject([
      { ...EPISODE, score: 0.5, feedback: 'One of two.' },
    ]);
    await expect(readFixture(bytes.subarray(0, -30))).rejects.toThrow('ZIP archive is corrupt');
  });

  it('reads each task of a text transcript as an episode', async () => {
    const text =
      'Question: A?\nThought 1: Why\nAction 1: Search[a]\nObservation 1: Found\nAction 2: Finish[a]\nQuestion: B?\nAction 1: Finish[b]\n';
    expect((await readFixture(text)).trajectories).toMatchObject([
      {
        task: 'A?',
        steps: [{ action: 'Search', input: 'a', observation: 'Found', thought: 'Why' }, { action: 'Finish' }],
      },
      { task: 'B?', steps: [{ action: 'Finish', input: 'b' }] },
    ]);
  });

  it('splits a log of messages where its system prompt repeats', async () => {
    expect((await readFixture(toJsonLines(...chat, ...chat))).trajectories).toMatchObject([EPISODE, EPISODE]);
  });
});

describe('a record that is only partly understood', () => {
  it('reports each part that was left out, and invents no tool name', async () => {
    const { trajectories, unread } = await readFixture([
      { role: 'user', content: [{ type: 'text', text: 'Hi' }, { type: 'hologram' }] },
      { role: 'assistant', tool_calls: [{ id: 'a', target: 'find' }] },
      { role: 'tool', tool_call_id: 'gone', content: 'shipped' },
      { note: 'Not a message' },
    ]);
    expect(trajectories).toMatchObject([{ task: 'Hi', steps: [] }]);
    expect(unread).toEqual([
      'content part of type "hologram"',
      'tool call with no name',
      'tool result with no matching call',
      'message',
    ]);
  });
});

it('keeps every digit of an argument, and reads SWE-agent’s text actions as shell commands', async () => {
  const input = '{"id":1234567890123456789,"price":10.50}';
  const { trajectories } = await readFixture(
    `[{"role": "assistant", "content": [{"type": "tool_use", "name": "pay", "input": ${input}}]}]\n` +
      toJsonLines({ history: [chat[1]], trajectory: [{ action: 'open a.py\n', observation: '1: pass' }] }),
  );
  expect(trajectories.map(({ steps }) => steps)).toMatchObject([
    [{ input }],
    [{ action: 'bash', input: 'open a.py', observation: '1: pass' }],
  ]);
});
