import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../graph/apply.ts';
import { createEditSet } from '../../graph/edits.ts';
import { createMinimalGraph, formatEdgeName, toEdgeRef } from '../../graph/graph.ts';
import { policySchema } from '../../graph/policy.ts';
import { buildActionSteps, buildChainGraph } from '../../testing/graphs.ts';
import { refineStatistically } from './refine.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** `count` episodes that took these space-separated actions. */
const createEpisodes = (count, actions, score, request = 'Launder a shirt') =>
  NAMES.slice(0, count).map((name) => ({
    task: `${request} for ${name}`,
    steps: buildActionSteps(...actions.split(' ')),
    score,
  }));

async function runRefiner(graph, episodes, { policy = {}, memory = [], tools = [] } = {}) {
  const input = { description: '', tools, graph, policy: policySchema.parse(policy), episodes, memory };
  const { edits } = await refineStatistically(input);
  const applied = applyEdits(graph, edits, input.policy);
  expect(applied).toMatchObject({ ok: true, cut: [] });
  const findEdge = (name) => applied.graph.edges.find((each) => formatEdgeName(each) === name);
  return { edits, findEdge, ...applied };
}

const createRejection = ({ edits }) => ({ edits, verdict: 'rejected', reason: 'It scored lower.' });
const isEmpty = ({ edits }) => edits.add_edges.length + edits.delete_edges.length === 0;

const laundry = buildChainGraph('Start wash tumble fold End');
const tumblingHarms = [
  ...createEpisodes(4, 'wash tumble fold', 0),
  ...createEpisodes(4, 'wash hang fold', 1),
];
const tumblingHarmsWool = [
  ...createEpisodes(6, 'wash tumble fold', 1, 'Launder a shirt'),
  ...createEpisodes(5, 'wash tumble fold', 0, 'Launder a wool shirt'),
  ...createEpisodes(2, 'wash hang fold', 1, 'Launder a wool shirt'),
];

describe('what it proposes', () => {
  it('cites an episode on each side of a finding', async () => {
    const { edits } = await runRefiner(
      laundry,
      tumblingHarms.map((episode, index) => ({ ...episode, id: 101 + index })),
    );
    expect(edits.rationale).toContain('Compare episodes 105 and 104.');
  });

  it('replaces an edge that low scorers took with the one that high scorers took, and gives the evidence', async () => {
    const { findEdge, edits } = await runRefiner(laundry, tumblingHarms);
    expect(findEdge('wash → tumble')).toBeUndefined();
    expect(findEdge('wash → hang')).toMatchObject({
      condition: null,
      guidance: 'Call hang now.',
      pitfalls: 'Do not call tumble at this point.',
    });
    expect(findEdge('hang → fold')).toBeDefined();
    expect(edits.rationale).toMatch(/100% \(4 episodes\)/);
    expect(edits.rationale).toMatch(/ 0% \(4 episodes\)/);
  });

  it("forks on a word of the task when an edge serves some tasks only, keeping the edge's text", async () => {
    const { findEdge } = await runRefiner(laundry, tumblingHarmsWool);
    expect(findEdge('wash → hang').condition).toBe('The task mentions "wool"');
    expect(findEdge('wash → tumble')).toMatchObject({
      condition: 'The task does not mention "wool"',
      guidance: 'Go to tumble.',
    });
  });

  it('adds a word to a condition that it wrote before', async () => {
    const { graph } = await runRefiner(laundry, tumblingHarmsWool);
    const silk = tumblingHarmsWool.map((run) => ({ ...run, task: run.task.replace('wool', 'silk') }));
    const { findEdge } = await runRefiner(graph, silk);
    expect(findEdge('wash → hang').condition).toBe('The task mentions "silk" or "wool"');
    expect(findEdge('wash → tumble').condition).toBe('The task does not mention "silk" or "wool"');
  });

  it('keeps a condition that a person edited after it was written', async () => {
    const { graph } = await runRefiner(laundry, tumblingHarmsWool);
    const condition = 'The task mentions "cashmere" or "wool"';
    const edges = graph.edges.map((each) => (each.target === 'hang' ? { ...each, condition } : each));
    const silk = tumblingHarmsWool.map((run) => ({ ...run, task: run.task.replace('wool', 'silk') }));
    const { findEdge } = await runRefiner({ ...graph, edges }, silk);
    expect(findEdge('wash → hang').condition).toBe(condition);
  });

  it("keeps a person's condition, and warns beside it", async () => {
    const edges = laundry.edges.map((each) => ({ ...each, condition: 'The machine is free' }));
    const { findEdge } = await runRefiner({ ...laundry, edges }, tumblingHarmsWool);
    expect(findEdge('wash → tumble')).toMatchObject({
      condition: 'The machine is free',
      pitfalls: 'If the task mentions "wool", do not call tumble at this point.',
    });
  });

  it('forks on a word of the latest result', async () => {
    const withObservation = (observation, episodes) =>
      episodes.map((run) => ({ ...run, steps: run.steps.with(0, { ...run.steps[0], observation }) }));
    const { findEdge } = await runRefiner(laundry, [
      ...withObservation('done', createEpisodes(6, 'wash tumble fold', 1)),
      ...withObservation('done, stained', [
        ...createEpisodes(5, 'wash tumble fold', 0),
        ...createEpisodes(2, 'wash soak fold', 1),
      ]),
    ]);
    expect(findEdge('wash → soak').condition).toBe('The latest result mentions "stained"');
  });

  it.each(['Zorbo', '"Zorbo"', '/ZORBO'])(
    'builds no condition on a name or code such as %s',
    async (name) => {
      const named = tumblingHarmsWool.map((run) => ({ ...run, task: run.task.replace('wool', name) }));
      expect(JSON.stringify((await runRefiner(laundry, named)).edits)).not.toMatch(/zorbo/i);
    },
  );

  it('goes by rates in looping episodes, where every episode takes every step', async () => {
    const buildLoopEpisodes = (inspections) =>
      Array.from({ length: 10 }, (_, index) => (index < inspections ? 'wash inspect' : 'wash fold')).join(
        ' ',
      );
    const { findEdge } = await runRefiner(createMinimalGraph(), [
      ...createEpisodes(5, buildLoopEpisodes(8), 0.9),
      ...createEpisodes(5, buildLoopEpisodes(2), 0.4),
    ]);
    expect(findEdge('wash → inspect').guidance).toBe('Call inspect now.');
  });

  it('grows the minimal graph into a joined procedure, where a closing reply is the End', async () => {
    const { graph, problems } = await runRefiner(createMinimalGraph(), [
      ...createEpisodes(4, 'sort wash hang respond', 1),
      ...createEpisodes(4, 'sort wash tumble respond', 0),
    ]);
    expect(graph.edges.map(formatEdgeName).sort()).toEqual([
      'Start → sort',
      'hang → End',
      'sort → wash',
      'wash → hang',
    ]);
    expect(problems).toEqual([]);
  });

  it('takes back its own warning when the evidence turns', async () => {
    const { graph } = await runRefiner(
      buildChainGraph('Start wash hang fold End', 'wash iron fold'),
      tumblingHarms,
    );
    const { findEdge } = await runRefiner(graph, [
      ...createEpisodes(4, 'wash tumble fold', 1),
      ...createEpisodes(4, 'wash iron fold', 0),
    ]);
    expect(graph.edges.map(({ pitfalls }) => pitfalls)).toContain('Do not call tumble at this point.');
    expect(findEdge('wash → hang').pitfalls).toBeNull();
  });

  it('never advises a tool that the agent does not have', async () => {
    const tools = ['wash', 'tumble', 'fold'].map((name) => ({ name, description: '' }));
    expect(isEmpty(await runRefiner(laundry, tumblingHarms, { tools }))).toBe(true);
  });

  it('is deterministic', async () => {
    expect((await runRefiner(laundry, tumblingHarmsWool)).edits).toEqual(
      (await runRefiner(structuredClone(laundry), structuredClone(tumblingHarmsWool))).edits,
    );
  });
});

describe('with nothing worth proposing', () => {
  it.each([
    [[], 'no scored episodes'],
    [createEpisodes(3, 'wash', null), 'no scored episodes'],
    [createEpisodes(3, 'wash', 1), 'Every score is 100% in 3 episodes'],
    [
      [...createEpisodes(4, 'wash tumble', 1), ...createEpisodes(4, 'wash tumble', 0, 'Launder wool')],
      'No step clearly separates',
    ],
  ])('it says why (%#)', async (episodes, why) => {
    expect((await runRefiner(laundry, episodes)).edits).toEqual(
      createEditSet({ rationale: expect.stringContaining(why) }),
    );
  });

  it('it does not repeat what the graph says', async () => {
    const { graph } = await runRefiner(laundry, tumblingHarms);
    expect(isEmpty(await runRefiner(graph, tumblingHarms))).toBe(true);
  });
});

describe('the rejection memory', () => {
  it('retries the parts of a rejected edit set, and then stops', async () => {
    const episodes = [
      ...createEpisodes(3, 'wash hang fold shelve', 1),
      ...createEpisodes(3, 'wash hang fold drop', 0.5),
      ...createEpisodes(3, 'wash tumble fold shelve', 0.5),
      ...createEpisodes(3, 'wash tumble fold drop', 0),
    ];
    const memory = [];
    const tried = [];
    for (let round = 0; round < 4; round++) {
      const result = await runRefiner(laundry, episodes, { memory });
      tried.push(['wash → hang', 'fold → shelve'].filter(result.findEdge));
      memory.push(createRejection(result));
    }
    expect(tried[0]).toHaveLength(2);
    expect(tried.slice(1, 3).flat().sort()).toEqual(tried[0].toSorted());
    expect(memory[3].edits).toEqual(
      createEditSet({ rationale: expect.stringContaining('was rejected before') }),
    );
  });
});

describe('the policy', () => {
  it('keeps a locked edge as it is, while the better step is still added', async () => {
    const { findEdge } = await runRefiner(laundry, tumblingHarms, {
      policy: { lockedEdges: [toEdgeRef(laundry.edges[1])] },
    });
    expect(findEdge('wash → tumble')).toEqual(laundry.edges[1]);
    expect(findEdge('wash → hang')).toBeDefined();
  });

  it.each([
    ['a checkpoint', { checkpoints: [{ before: 'fold', require: 'tumble' }] }],
    ['the list of tools', { tools: ['wash', 'tumble', 'fold'] }],
    ['the size budget', { maxNodes: 5 }],
  ])('is not broken for a better score: %s', async (_, policy) => {
    expect(isEmpty(await runRefiner(laundry, tumblingHarms, { policy }))).toBe(true);
  });

  it('adds no cycle when the policy repairs cycles', async () => {
    const episodes = [
      ...createEpisodes(4, 'wash wash tumble fold', 1),
      ...createEpisodes(4, 'wash tumble fold', 0),
    ];
    expect((await runRefiner(laundry, episodes)).findEdge('wash → wash')).toBeDefined();
    const { findEdge } = await runRefiner(laundry, episodes, { policy: { cycles: 'repair' } });
    expect(findEdge('wash → wash')).toBeUndefined();
  });
});

describe('with several attempts at each task', () => {
  const createAttempts = (taskId, actions, scores) =>
    scores.map((score) => ({ ...createEpisodes(1, actions, score)[0], taskId }));

  it('does not blame a step that only hard tasks take', async () => {
    const episodes = ['a', 'b', 'c'].flatMap((id) => [
      ...createAttempts(`hard ${id}`, 'wash tumble fold', [0, 0, 0, 1]),
      ...createAttempts(`easy ${id}`, 'wash hang fold', [1, 1, 1, 1]),
    ]);
    expect(isEmpty(await runRefiner(laundry, episodes))).toBe(true);
  });

  it('keeps an edge that is worse for most tasks but is the only way that another was solved', async () => {
    const episodes = ['a', 'b', 'c', 'd'].flatMap((id) => [
      ...createAttempts(id, 'wash tumble fold', [0, 0]),
      ...createAttempts(id, 'wash hang fold', [1, 1]),
    ]);
    const dropped = await runRefiner(laundry, episodes);
    expect(dropped.findEdge('wash → tumble')).toBeUndefined();
    expect(dropped.edits.rationale).toContain('attempts at the same task');

    const { findEdge } = await runRefiner(laundry, [
      ...episodes,
      ...createAttempts('hard', 'wash tumble fold', [0, 1]),
    ]);
    expect(findEdge('wash → tumble')).toEqual(laundry.edges[1]);
    expect(findEdge('wash → hang').pitfalls).toBeNull();
  });
});
