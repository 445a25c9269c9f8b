import { expect, test } from 'vitest';
import { json } from '../testing/messages.ts';
import { readFixture } from '../testing/read.ts';
import { createTimestamp } from '../testing/traces.ts';

/** Each step as `action(input) → observation`. */
async function readSteps(...records) {
  const observations = records.map(({ attributes, ...fields }, index) => ({
    id: `o${index}`,
    type: 'SPAN',
    startTime: createTimestamp(index),
    metadata: json({ attributes }),
    ...fields,
  }));
  const { trajectories } = await readFixture({ trace: { id: 't', input: 'Tea?' }, observations });
  return trajectories[0].steps.map(
    ({ action, input, observation }) => `${action}(${input}) → ${observation}`,
  );
}

const createRequest = (id, tea) => ({
  type: 'GENERATION',
  output: { role: 'assistant', content: [{ type: 'tool_use', id, name: 'find', input: { tea } }] },
});

test.each([
  ['the same arguments in a wrapper', (tea) => ({ input: { tea } }), ''],
  ['more arguments than were requested', (tea) => ({ tea, limit: 1 }), ',"limit":1'],
])('spans without call ids keep their own arguments, given %s', async (_, createInput, extra) => {
  const spans = [1, 2].map((tea) => ({
    type: 'TOOL',
    name: 'find',
    input: createInput(tea),
    output: `r${tea}`,
  }));
  expect(await readSteps(createRequest('a', 1), createRequest('b', 2), ...spans)).toEqual([
    `find({"tea":1${extra}}) → r1`,
    `find({"tea":2${extra}}) → r2`,
  ]);
});

test.each([
  { type: 'TOOL', name: 'execute_tool find' },
  { type: 'TOOL', name: 'running tool: find' },
  { name: 'step 1', attributes: { 'gen_ai.tool.name': 'find' } },
  { name: 'step 1', attributes: { 'openinference.span.kind': 'TOOL', 'tool.name': 'find' } },
])('%j is a call of `find`', async (span) => {
  expect(await readSteps({ ...span, input: {}, output: 'r' })).toEqual(['find({}) → r']);
});

test('LangGraph’s own spans under a tools node are not calls', async () => {
  const children = [
    { name: 'find', input: {} },
    { name: 'ChannelWrite<...>' },
    { name: 'route', input: { messages: [] } },
  ];
  const spans = children.map((span) => ({ ...span, parentObservationId: 'o0', output: 'r' }));
  expect(await readSteps({ name: 'tools' }, ...spans)).toEqual(['find({}) → r']);
});

test('the start, success and finish spans of a BeeAI tool are one call', async () => {
  const spans = ['start', 'success', 'finish'].map((event) => ({
    output: event === 'success' ? 'r' : null,
    attributes: {
      'openinference.span.kind': 'TOOL',
      target: `tool.search.find.${event}`,
      'tool.parameters': '{}',
    },
  }));
  expect(await readSteps(...spans)).toEqual(['find({}) → r']);
});

test.each([
  [
    'a second layer that has only text',
    [createRequest('a', 1), { type: 'GENERATION', parentObservationId: 'o0', output: 'None' }],
  ],
  [
    'calls written as a message’s content',
    [
      {
        type: 'GENERATION',
        output: [
          {
            role: 'assistant',
            content: json([{ id: 'a', function: { name: 'find', arguments: '{"tea":1}' } }]),
          },
        ],
      },
    ],
  ],
  ['a text action', [{ type: 'GENERATION', output: 'Action: find\nAction Input: {"tea":1}' }]],
])('a request is not an extra reply when it has %s', async (_, requests) => {
  expect(await readSteps(...requests, { type: 'TOOL', name: 'find', output: 'r' })).toEqual([
    'find({"tea":1}) → r',
  ]);
});
