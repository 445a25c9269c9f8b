import { describe, expect, it } from 'vitest';
import { createMinimalGraph, DEFAULT_POLICY, formatEdgeName } from '../../graph/index.ts';
import { buildChainGraph } from '../../testing/index.ts';
import { estimateTokens } from '../../text.ts';
import { IncompleteReplyError, PromptTooLongError } from '../../text-generator.ts';
import { createGroupRefiner } from './group-refiner.ts';

const TOOLS = ['search', 'price', 'hold', 'pay', 'verify'].map((name) => ({ name, description: '' }));
const CHAIN = buildChainGraph('Start search price hold pay End');

const createEpisode = (id, route, feedback, score = 0) => ({
  id,
  task: `Task ${id}`,
  score,
  feedback,
  steps: route.split(' ').map((action) => ({ action, input: '{}', observation: 'ok', error: null })),
});
const createLesson = (route, lesson = 'A mistake.') => ({
  user_wants: 'something',
  lesson,
  needed_tools: route.split(' '),
});
const CONDITIONS = { fact: 'The user wants a price', opposite: 'The user wants a ticket' };
const GUIDANCE = { instruction: 'Do it.' };
const BOOKING = createEpisode(1, 'search price hold pay', 'Wrong.');

/** The scripted model gives `replies` in turn. */
async function runRefiner(episodes, replies, { policy = DEFAULT_POLICY, graph = CHAIN } = {}) {
  const pending = [...replies];
  const generateText = async () => {
    const reply = pending.shift();
    if (reply instanceof Error) throw reply;
    return `Here it is:\n${JSON.stringify(reply)}`;
  };
  const input = { description: '', tools: TOOLS, graph, policy, episodes, memory: [] };
  const proposal = await createGroupRefiner(generateText, 4000)(input);
  expect(pending).toEqual([]);
  const edges = proposal.edits?.add_edges.map((edge) => [
    formatEdgeName(edge),
    edge.condition ?? edge.guidance,
  ]);
  return { ...proposal, edges: edges && Object.fromEntries(edges) };
}

it('replaces the empty procedure with a route, and writes guidance from the first wrong step on', async () => {
  const replies = [createLesson('search price'), { instruction: 'Price it.' }, { instruction: 'Quote it.' }];
  const { edges, edits } = await runRefiner([createEpisode(1, 'search')], replies, {
    graph: createMinimalGraph(),
  });
  expect(edges).toEqual({
    'Start → search': null,
    'search → price': 'Price it.',
    'price → End': 'Quote it.',
  });
  expect(edits.delete_edges).toMatchObject([{ source: 'Start', target: 'End' }]);
});

it('gives a fork its two conditions where the graph led an episode too far', async () => {
  const { edges, edits } = await runRefiner([BOOKING], [createLesson('search price'), GUIDANCE, CONDITIONS]);
  expect(edges).toEqual({ 'price → End': CONDITIONS.fact, 'price → hold': CONDITIONS.opposite });
  expect(edits.rationale).toBe('Episode 1: A mistake.');
});

it('rewords the edge into the mistaken call of an episode that took the right route', async () => {
  const replies = [
    createLesson('search price hold pay'),
    { step: 2 },
    { instruction: 'Price the cheapest.' },
  ];
  expect((await runRefiner([BOOKING], replies)).edges).toEqual({ 'search → price': 'Price the cheapest.' });
});

it.each([
  ['Price the cheapest.', { 'search → price': 'Price the cheapest.' }],
  ['Price the flight to Oslo.', {}],
])(
  'asks again for guidance that quotes the episode, and then takes %j as %j',
  async (instruction, expected) => {
    const replies = [
      createLesson('search price hold pay'),
      { step: 2 },
      { instruction: 'Price PG7.' },
      { instruction },
    ];
    const { edges, exchanges } = await runRefiner([{ ...BOOKING, task: 'Book PG7 to Oslo' }], replies);
    expect(exchanges.at(-1).prompt).toContain('other values than PG7');
    expect(edges).toEqual(expected);
  },
);

it('keeps a call that the route omits, unless the lesson names it', async () => {
  const oversight = [createLesson('search hold pay'), { step: 3 }, { instruction: 'Hold it.' }];
  expect((await runRefiner([BOOKING], oversight)).edges).toEqual({ 'price → hold': 'Hold it.' });
  const intended = [createLesson('search hold pay', 'It should not call price.'), GUIDANCE, CONDITIONS];
  expect((await runRefiner([BOOKING], intended)).edges).toHaveProperty('search → hold');
});

it('inserts a tool that has no node', async () => {
  const { edits, edges } = await runRefiner(
    [BOOKING],
    [createLesson('search price hold verify pay'), GUIDANCE, GUIDANCE, CONDITIONS],
  );
  expect(edits.add_nodes).toMatchObject([{ id: 'verify', type: 'ACTION' }]);
  expect(Object.keys(edges).sort()).toEqual(['hold → pay', 'hold → verify', 'verify → pay']);
});

it('drops a route that leaves the graph at two nodes', async () => {
  expect((await runRefiner([createEpisode(1, 'search')], [createLesson('search hold')])).edges).toEqual({});
});

it('drops a lesson that breaks the policy', async () => {
  const policy = { ...DEFAULT_POLICY, checkpoints: [{ before: 'pay', require: 'hold' }] };
  const replies = [createLesson('search price pay', 'It should not call hold.'), GUIDANCE, CONDITIONS];
  expect((await runRefiner([BOOKING], replies, { policy })).edges).toEqual({});
});

it('asks once for each group of failures, and keeps the texts of the largest', async () => {
  const episodes = [
    BOOKING,
    createEpisode(2, 'search price hold', 'Common.'),
    createEpisode(3, 'search price hold', 'Common.'),
    createEpisode(4, 'search price hold pay', undefined, 1),
  ];
  const lesson = createLesson('search price');
  const { edges, edits, exchanges } = await runRefiner(episodes, [lesson, GUIDANCE, CONDITIONS, lesson]);
  expect(exchanges.map(({ prompt }) => /Task \d/.exec(prompt)[0])).toEqual([
    'Task 2',
    'Task 2',
    'Task 2',
    'Task 1',
  ]);
  expect(edges['price → End']).toBe(CONDITIONS.fact);
  expect(edits.rationale).toBe('Episode 2: A mistake.');
});

it.each([
  ['names an unknown tool', createLesson('teleport')],
  ['is cut off', new IncompleteReplyError('The reply was cut off.', '{"lesson": "')],
])('makes no edits from a reply that %s', async (_, reply) => {
  expect(await runRefiner([BOOKING], [reply])).toMatchObject({
    edits: null,
    problems: [{ code: 'malformed-edit' }],
  });
});

describe('a prompt that the model rejects as too long', () => {
  const episode = {
    ...BOOKING,
    steps: BOOKING.steps.map((step) => ({ ...step, observation: 'x'.repeat(3000) })),
  };
  const input = { description: '', tools: TOOLS, graph: CHAIN, policy: DEFAULT_POLICY, episodes: [episode] };

  async function refineWithin(contextTokens) {
    const replies = [createLesson('search price'), GUIDANCE, CONDITIONS];
    let rejectedCount = 0;
    const generateText = async ({ system, user }) => {
      if (estimateTokens(system + user) <= contextTokens) return JSON.stringify(replies.shift());
      rejectedCount++;
      throw new PromptTooLongError('Too long.');
    };
    return { ...(await createGroupRefiner(generateText, 4000)(input)), rejectedCount };
  }

  it('is shortened, and so are the later ones', async () => {
    const { edits, exchanges, rejectedCount } = await refineWithin(2000);
    expect(edits.add_edges.map(formatEdgeName).sort()).toEqual(['price → End', 'price → hold']);
    expect(exchanges.map(({ prompt }) => prompt.includes('characters omitted'))).toEqual([true, true, true]);
    expect(rejectedCount).toBe(1);
  });

  it('fails, naming the context window, if no episode can fit', async () => {
    await expect(refineWithin(100)).rejects.toThrow(
      /tools need \d+ tokens, but the model's context window allows/,
    );
  });
});
