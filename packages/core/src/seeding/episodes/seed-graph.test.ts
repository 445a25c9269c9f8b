import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchAction } from '../../graph/actions.ts';
import { checkGraph } from '../../graph/check.ts';
import { formatEdgeName, hasText } from '../../graph/graph.ts';
import { policySchema } from '../../graph/policy.ts';
import { buildActionSteps, countTransitions, getReferencePath, referenceDir } from '../../testing/index.ts';
import { computeCoverage, seedGraph } from './seed-graph.ts';

const createEpisodes = (actions, score = null, count = 1, repeatedTask = undefined) =>
  Array(count).fill({ task: '', steps: buildActionSteps(...actions.split(' ')), score, repeatedTask });
const createCall = (action, input, observation = 'ok', error = null) => ({
  action,
  input: JSON.stringify(input),
  observation,
  error,
});
const createReply = (observation) => ({ action: 'respond', input: 'Shall I?', observation, error: null });

const listStructuralProblems = (graph) => checkGraph(graph).filter(({ code }) => code !== 'empty-text');

function seedEpisodes(episodes, budget) {
  const sample = episodes
    .flat()
    .map((episode, index) => ({ id: index + 1, task: '', score: null, ...episode }));
  return seedGraph({ routes: sample, sample }, budget);
}

/** Seeds from three episodes, and returns the edge with this name. */
function seedEdge(name, createEpisode) {
  return seedEpisodes([1, 2, 3].map(createEpisode)).graph.edges.find((edge) => formatEdgeName(edge) === name);
}

test('a tight budget keeps the common route, with counts as metadata and no text', () => {
  const { graph, coverage } = seedEpisodes(
    [createEpisodes('find respond pay', null, 4), createEpisodes('find leave')],
    { maxEdges: 3 },
  );
  expect(graph.edges.map(formatEdgeName)).toEqual(['Start → find', 'find → pay', 'pay → End']);
  expect(graph.edges.some(hasText)).toBe(false);
  expect(graph.edges[1].metadata).toEqual({
    evidence: { episodes: 4, times: 4 },
    citations: [{ episode: 1 }, { episode: 2 }, { episode: 3 }],
  });
  expect(coverage).toBeCloseTo(13 / 15);
});

test('scores are not compared across tasks, since a step may only mark the hard ones', () => {
  const seedWithScore = (score) =>
    seedEpisodes([createEpisodes('find', 1, 20), createEpisodes('find pay', score, 20)]).graph;
  expect(seedWithScore(0)).toEqual(seedWithScore(1));
});

test('a route of worse attempts is left out, and the route of a task that always fails is kept', () => {
  const { graph } = seedEpisodes([
    createEpisodes('find pay', 1, 1, 'easy'),
    createEpisodes('find guess', 0, 9, 'easy'),
    createEpisodes('find rebook', 0, 2, 'hard'),
  ]);
  expect(graph.nodes.map(({ id }) => id).sort()).toEqual(['End', 'Start', 'find', 'pay', 'rebook']);
});

test('a procedure longer than the budget keeps its opening, and shows that no episode ended there', () => {
  const { graph } = seedEpisodes([createEpisodes('a b c d e')], { maxEdges: 3 });
  expect(graph.edges.map(formatEdgeName)).toEqual(['Start → a', 'a → b', 'b → End']);
  expect(graph.edges[2].metadata.evidence.episodes).toBe(0);
});

test('an edge names the result that supplies an argument, but not an echo of what the user gave', () => {
  const edge = seedEdge('find → pay', (index) => ({
    task: `I am user_${index}`,
    steps: [
      createCall('find', { user: `user_${index}` }, `user_${index} has order A10${index}, in euros`),
      createCall('pay', { user: `user_${index}`, items: [{ order: `A10${index}` }], currency: 'euros' }),
    ],
  }));
  expect(edge).toMatchObject({
    relation: 'PROVIDES_INPUT_FOR',
    guidance: 'Take order from the find result.',
  });
});

test('an edge says to ask for a value that the user usually gave only when asked', () => {
  const edge = seedEdge('Start → find', (index) => ({
    steps: [createReply(`It is user_${index}.`), createCall('find', { user_id: `user_${index}` })],
  }));
  expect(edge.guidance).toBe('Ask the user for user_id first, unless they gave it.');
});

test("a node's only edge gets a condition if the agent often did something else", () => {
  const episodes = [1, 2, 3].map((index) => ({
    steps: [createCall('find', {}, `A10${index}`), createCall('pay', { order: `A10${index}` })],
  }));
  const getCondition = (all) => seedEpisodes(all, { maxEdges: 3 }).graph.edges[1].condition;
  expect(getCondition(episodes)).toBeNull();
  expect(getCondition([episodes, createEpisodes('find leave')])).toBe('The task needs pay next');
});

test.each([
  ['cancel_order', 'Yes, please.', expect.stringContaining('confirmed')],
  ['cancel_order', 'Order 7, from yesterday.', null],
  ['getOrder', 'Yes, please.', null],
])(
  'a call of %s after "%s" gets a confirmation condition only if it is a confirmed write',
  (tool, answer, condition) => {
    expect(
      seedEdge(`Start → ${tool}`, () => ({ steps: [createReply(answer), createCall(tool, {})] })),
    ).toMatchObject({ condition });
  },
);

test('an error becomes a pitfall, with its values masked, only if it recurs in another task', () => {
  const seedPitfalls = (repeatedTask) =>
    seedEdge('Start → pay', (index) => ({
      score: 0,
      repeatedTask,
      steps: [createCall('pay', {}, null, `Error: card 'Ada ${index}' is short by $${index}0.`)],
    })).pitfalls;
  expect(seedPitfalls(undefined)).toContain(': card X is short by X.');
  expect(seedPitfalls('one task')).toBeNull();
});

test("a shell agent's nodes are command patterns that locate its calls", () => {
  const steps = [
    createCall('str_replace_editor', { command: 'view', path: 'a.py' }),
    createCall('str_replace_editor', { command: 'str_replace', path: 'a.py' }),
    createCall('bash', { command: 'cd /repo && pytest -x | tail' }),
    createCall('bash', { command: 'git diff HEAD' }),
  ];
  const { graph, coverage } = seedEpisodes([{ steps }]);
  expect(steps.map(({ action, input }) => matchAction(graph, action, input).pattern)).toEqual([
    'str_replace_editor(view)',
    'str_replace_editor(str_replace)',
    'bash(pytest*)',
    'bash(git diff*)',
  ]);
  expect(coverage).toBe(1);
  expect(
    checkGraph(graph, policySchema.parse({ tools: ['bash', 'str_replace_editor'] })).filter(
      ({ severity }) => severity === 'error',
    ),
  ).toEqual([]);
});

test('a budget of no edges is rejected', () => {
  expect(() => seedEpisodes([], { maxEdges: 0 })).toThrow(/one edge/);
});

test('any episodes give a graph with no problems, within budget, whatever their order', () => {
  const action = fc.constantFrom(...'abcdefg', 'Start', 'START', 'End', 'respond', '__proto__', '');
  const episodes = fc.array(
    fc.record({
      steps: fc.array(
        fc.record({ action }).map(({ action }) => createCall(action, {})),
        { maxLength: 12 },
      ),
      score: fc.constantFrom(0, 1, null),
      unfinished: fc.boolean(),
    }),
  );
  const budget = fc.record({
    maxEdges: fc.integer({ min: 1, max: 30 }),
    maxNodes: fc.integer({ min: 2, max: 12 }),
  });
  fc.assert(
    fc.property(episodes, budget, (all, limits) => {
      const { graph } = seedEpisodes(all, limits);
      expect(listStructuralProblems(graph)).toEqual([]);
      expect(graph.edges.length).toBeLessThanOrEqual(limits.maxEdges);
      expect(graph.nodes.length).toBeLessThanOrEqual(limits.maxNodes);
      expect(seedEpisodes(all.toReversed(), limits).graph.edges.map(formatEdgeName)).toEqual(
        graph.edges.map(formatEdgeName),
      );
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.skipIf(!referenceDir)('27 edges from the even airline tasks cover 75% of the odd ones', () => {
  const records = JSON.parse(
    readFileSync(getReferencePath('corpus/trajectories/tau-bench/gpt-4o-airline.json'), 'utf8'),
  );
  const selectHalf = (parity) =>
    records
      .filter((record) => record.task_id % 2 === parity)
      .map(({ traj, reward, task_id }) => ({
        steps: buildActionSteps(
          ...traj.flatMap((message) => message.tool_calls ?? []).map((call) => call.function.name),
        ),
        score: reward,
        repeatedTask: task_id,
      }));
  const { graph } = seedEpisodes(selectHalf(0));
  expect(listStructuralProblems(graph)).toEqual([]);
  expect(graph.edges.length).toBeLessThanOrEqual(27);
  expect(computeCoverage(graph, countTransitions(selectHalf(1)))).toBeGreaterThanOrEqual(0.75);
});

test('a task that always fails keeps what most of its attempts did, and not their detours', () => {
  const { graph } = seedEpisodes([
    createEpisodes('find rebook', 0, 3, 'hard'),
    createEpisodes('find guess rebook', 0, 1, 'hard'),
  ]);
  expect(graph.edges.map(formatEdgeName)).toEqual(['Start → find', 'find → rebook', 'rebook → End']);
});

test('a task whose failed attempts have nothing in common still gives a recorded route', () => {
  const { graph } = seedEpisodes([createEpisodes('a', 0, 1, 'hard'), createEpisodes('b', 0, 1, 'hard')]);
  expect(graph.edges.map(formatEdgeName)).toEqual(['Start → a', 'a → End']);
});

test('a transition that only follows errors is not an edge', () => {
  const steps = [createCall('pay', {}, null, 'Declined'), createCall('pay', {})];
  expect(seedEpisodes([{ steps }]).graph.edges.map(formatEdgeName)).toEqual(['Start → pay', 'pay → End']);
});

test('a repeated tool gets a condition that names the argument that changes', () => {
  const edge = seedEdge('open → open', (index) => ({
    steps: [
      createCall('list', {}, `A10${index} B10${index}`),
      createCall('open', { mode: 'r1', order: `A10${index}` }),
      createCall('open', { mode: 'r1', order: `B10${index}` }),
    ],
  }));
  expect(edge.condition).toBe('The task involves another order');
});

test('a confirmed write says to ask, unless its source has an edge for a reply', () => {
  const episodes = [1, 2].map(() => ({ steps: [createReply('Yes.'), createCall('cancel_order', {})] }));
  const getEdge = (all) => seedEpisodes(all).graph.edges.find(({ target }) => target === 'cancel_order');
  expect(getEdge(episodes)).toMatchObject({
    condition: 'The user has confirmed that you should cancel order',
    guidance: expect.stringContaining('ask'),
  });
  expect(getEdge([episodes, { steps: [] }]).guidance).toBeNull();
});

test("an editor's error keeps its parameter names and loses the code that it quotes", () => {
  const { pitfalls } = seedEdge('Start → edit', (index) => ({
    steps: [
      createCall(
        'edit',
        {},
        null,
        `ERROR:\nNo match for \`old_str\` \`if x:\n  fail(${index})\`. Try again.`,
      ),
    ],
  }));
  expect(pitfalls).toBe('Avoid this edit error: No match for old_str X.');
});

test('a shell edge says which call or result supplies its file, and is silent if none does', () => {
  const { graph } = seedEpisodes(
    ['a', 'b', 'c'].map((name) => ({
      steps: [
        createCall('bash', { command: `find . -name ${name}.py` }, `./src/${name}.py`),
        createCall('bash', { command: `cat src/${name}.py` }),
        createCall('bash', { command: `cat > /repo/try_${name}.py <<EOF\nprint(1)\nEOF` }),
        createCall('bash', { command: `cd /repo && python try_${name}.py` }),
      ],
    })),
  );
  expect(
    graph.edges.slice(1, -1).map(({ target, relation, guidance }) => [target, relation, guidance]),
  ).toEqual([
    ['bash cat', 'PROVIDES_INPUT_FOR', 'Take the path from the last result.'],
    ['bash cat >', 'LEADS_TO', null],
    ['bash python', 'LEADS_TO', 'Use the same file as in the last call.'],
  ]);
});

test('a message that opens with its error is quoted from its first line', () => {
  const error = 'The edit has a syntax error. Fix it.\nDo not repeat the failed command.';
  const edge = seedEdge('Start → edit', () => ({ steps: [createCall('edit', {}, null, error)] }));
  expect(edge.pitfalls).toBe('Avoid this edit error: The edit has a syntax error.');
});

test.each([
  ['cat: §.go: No such file or directory', 'Avoid this bash error: cat: X: No such file or directory.'],
  ['{"output":"ok\\n/bin/sh: 1: rg: not found\\n"}', 'Avoid this bash error: sh: X: rg: not found.'],
  ['FAILED test_§.py - AssertionError: file not found', null],
])('the shell output %j gives the pitfall %j', (output, expected) => {
  const edge = seedEdge('Start → bash', (index) => ({
    steps: [createCall('bash', { command: 'run' }, output.replace('§', 'abcd'[index]))],
  }));
  expect(edge.pitfalls).toBe(expected);
});
