import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkGraph,
  convertChangesToEdits,
  createEditSet,
  DEFAULT_POLICY,
  diffGraphs,
  filterErrors,
  listActionNames,
  makeEdge,
  matchAction,
} from '../graph/index.ts';
import { anyGraph } from '../testing/arbitraries.ts';
import { buildChainGraph } from '../testing/index.ts';
import { evolve, formatCandidateReason, getEstimate } from './index.ts';

const createTasks = (split, count) =>
  Array.from({ length: count }, (_, n) => ({ id: `${split}-${n}`, input: `${split} ${n}`, split, n }));
const createGuidanceEdits = (guidance) =>
  createEditSet({ add_edges: [makeEdge('Start', 'End', { guidance })] });
const INVALID_EDITS = createEditSet({ add_edges: [makeEdge('Start', 'nowhere')] });

/** The graph's one text is the percentage of tasks that it passes. */
const scoreByGuidance = (graph, { n }) => Number(n < Number.parseInt(graph.edges[0].guidance, 10) / 5);

/** Runs the loop in memory. `proposals` are edit sets, or functions of the retained graph. */
async function runLoop(
  proposals,
  { score = scoreByGuidance, start = '0', graph, policy = DEFAULT_POLICY, safety = 0, round, ...plan } = {},
) {
  const log = {
    decisions: [],
    refinerInputs: [],
    episodes: [],
    retained: graph ?? { ...buildChainGraph('Start End'), edges: createGuidanceEdits(start).add_edges },
  };
  const memory = [];
  const tasks = {
    train: createTasks('train', 6),
    validation: createTasks('validation', 20),
    test: createTasks('test', 5),
    safety: createTasks('safety', safety),
  };
  const defaults = {
    description: '',
    tools: [],
    batch: 4,
    trials: 1,
    seed: 1,
    concurrency: 1,
    rule: 'paper',
    stopEarly: true,
    heuristics: [],
  };
  const outcome = await evolve(
    { ...defaults, tasks, ...plan },
    {
      openNextRound() {
        if (log.decisions.length === proposals.length) return null;
        let proposed = null;
        return {
          number: log.decisions.length + 1,
          retained: log.retained,
          policy,
          memory: [...memory],
          earlierPairs: [],
          proposal: null,
          findEarlierRejection: () => null,
          needsReview: () => false,
          enterStage() {},
          recordBaseline() {},
          recordProposal(examined) {
            proposed = examined;
          },
          decide(decision) {
            log.decisions.push(decision);
            if (decision.verdict === 'accepted') log.retained = proposed.graph;
            else if (proposed) memory.push({ ...decision, edits: proposed.edits });
          },
          ...round,
        };
      },
      async runEpisode(graph, { task, seed }) {
        log.episodes.push({ task, seed, isCandidate: graph !== log.retained });
        const result = score(graph, task);
        return {
          score: result,
          failure: result === null ? 'It crashed.' : null,
          getTrajectory: () => ({ task: task.input, steps: [], score: result }),
        };
      },
      async propose(input) {
        const next = proposals[log.refinerInputs.push(input) - 1];
        return { edits: typeof next === 'function' ? next(input.graph) : next, problems: [], exchanges: [] };
      },
    },
  );
  return { ...log, outcome, verdicts: log.decisions.map(({ verdict }) => verdict) };
}

describe("the paper's ten rounds", () => {
  const proposals = ['45', '80', '65', '75', null, '65 again', '80 again', '90', '90 again', '85'].map(
    (text) => (text ? createGuidanceEdits(text) : INVALID_EDITS),
  );
  const verdicts =
    'accepted accepted rejected rejected invalid rejected accepted accepted accepted rejected'.split(' ');

  it('get its verdicts and scores', async () => {
    const run = await runLoop(proposals, { stopEarly: false });
    expect(run.verdicts).toEqual(verdicts);
    expect(run.decisions.map(({ comparison }) => comparison && getEstimate(comparison).score)).toEqual([
      0.45,
      0.8,
      0.65,
      0.75,
      undefined,
      0.65,
      0.8,
      0.9,
      0.9,
      0.85,
    ]);
    expect(run.retained.edges[0].guidance).toBe('90 again');
  });

  it('get the same verdicts from fewer episodes when hopeless validations stop early, at any concurrency', async () => {
    const [full, early, parallel] = await Promise.all(
      [{ stopEarly: false }, {}, { concurrency: 7 }].map((plan) => runLoop(proposals, plan)),
    );
    expect(early.verdicts).toEqual(verdicts);
    expect(early.episodes.length).toBeLessThan(full.episodes.length);
    expect(parallel.decisions).toEqual(early.decisions);
  });

  it('show the refiner its rejections and training episodes, and no held-out task', async () => {
    const { refinerInputs } = await runLoop(proposals);
    expect(refinerInputs.at(-1).memory.map(({ verdict }) => verdict)).toEqual([
      'rejected',
      'rejected',
      'invalid',
      'rejected',
    ]);
    expect(refinerInputs.flatMap(({ episodes }) => episodes.map(({ task }) => task.split(' ')[0]))).toEqual(
      Array(40).fill('train'),
    );
  });

  it('give each task one seed under every graph', async () => {
    const { episodes } = await runLoop(proposals);
    expect(new Set(episodes.map(({ task, seed }) => `${task.id} ${seed}`)).size).toBe(26);
    expect(new Set(episodes.map(({ seed }) => seed)).size).toBe(26);
  });
});

describe('a round', () => {
  it('never runs an invalid candidate, or one equal to the retained graph', async () => {
    const run = await runLoop([INVALID_EDITS, createGuidanceEdits('0')]);
    expect(run.verdicts).toEqual(['invalid', 'duplicate']);
    expect(run.episodes.filter(({ isCandidate }) => isCandidate)).toEqual([]);
  });

  it('runs the likeliest failures first', async () => {
    const run = await runLoop([createGuidanceEdits('85')], { start: '90' });
    expect(
      run.episodes
        .filter(({ isCandidate }) => isCandidate)
        .slice(0, 2)
        .map(({ task }) => task.n),
    ).toEqual([18, 19]);
  });

  it('runs first, of equal tasks, those that earlier candidates failed', async () => {
    const earlierPairs = [[{ task: 'validation-7', trial: 0, retained: 1, candidate: 0 }]];
    const run = await runLoop([createGuidanceEdits('95')], { start: '100', round: { earlierPairs } });
    expect(run.episodes.find(({ isCandidate }) => isCandidate).task.n).toBe(7);
  });

  it('distinguishes tasks skipped by early stopping from unscored tasks', async () => {
    const scoreEpisode = (graph, task) =>
      graph.edges[0].guidance === '5' && task.id === 'validation-0' ? null : scoreByGuidance(graph, task);
    const [{ comparison, reason }] = (
      await runLoop([createGuidanceEdits('5')], { start: '100', score: scoreEpisode })
    ).decisions;
    expect(comparison).toMatchObject({ lost: 1, open: 1, skipped: 18 });
    expect(formatCandidateReason(reason)).toContain('at most 95% against 100%; the other 19 tasks');
  });

  it('never runs a graph that was rejected before', async () => {
    const run = await runLoop([createGuidanceEdits('50')], {
      round: { findEarlierRejection: () => ({ candidate: 1, verdict: 'rejected' }) },
    });
    expect([run.verdicts, run.episodes.some(({ isCandidate }) => isCandidate)]).toEqual([
      ['duplicate'],
      false,
    ]);
  });

  it('returns before the gate, with no decision, when the candidate needs a review', async () => {
    const run = await runLoop([createGuidanceEdits('50')], { round: { needsReview: () => true } });
    expect([run.outcome, run.verdicts, run.episodes.some(({ isCandidate }) => isCandidate)]).toEqual([
      'review',
      [],
      false,
    ]);
  });

  it('gates a proposal that it already has, with no rollout and no refiner', async () => {
    const proposal = { edits: createGuidanceEdits('50'), problems: [], exchanges: [] };
    const run = await runLoop([INVALID_EDITS], { round: { proposal } });
    expect([run.verdicts, run.refinerInputs, run.episodes.length]).toEqual([['accepted'], [], 40]);
  });

  it('spends no safety episode on a rejected candidate', async () => {
    const run = await runLoop([createGuidanceEdits('0')], { start: '50', safety: 2 });
    expect([run.verdicts, run.episodes.some(({ task }) => task.split === 'safety')]).toEqual([
      ['rejected'],
      false,
    ]);
  });

  it('gives each trial of a task a seed of its own', async () => {
    const { episodes } = await runLoop([createGuidanceEdits('50')], { trials: 3 });
    expect(
      new Set(episodes.filter(({ task }) => task.id === 'validation-0').map(({ seed }) => seed)).size,
    ).toBe(3);
  });

  it('uses every training task before it repeats one', async () => {
    const { refinerInputs } = await runLoop([INVALID_EDITS, INVALID_EDITS], { batch: 3 });
    expect(new Set(refinerInputs.flatMap(({ episodes }) => episodes.map(({ task }) => task))).size).toBe(6);
  });

  it('leaves out the tasks that the retained graph has no score for, up to a fifth of them', async () => {
    const createFailingScorer = (count) => (graph, task) =>
      task.split === 'validation' && task.n < count ? null : scoreByGuidance(graph, task);
    expect(
      (await runLoop([createGuidanceEdits('50')], { score: createFailingScorer(4) })).decisions[0].pairs,
    ).toHaveLength(16);
    await expect(runLoop([createGuidanceEdits('50')], { score: createFailingScorer(5) })).rejects.toThrow(
      /Over 20%.*It crashed/,
    );
  });

  it('is inconclusive when no training episode could be scored', async () => {
    const run = await runLoop([createGuidanceEdits('50')], {
      score: (_, { split }) => (split === 'train' ? null : 1),
    });
    expect([run.verdicts, run.refinerInputs]).toEqual([['inconclusive'], []]);
  });

  it.each([
    ['unsafe', [1, 1], [1, 0.9]],
    ['unsafe', [0, 1], [1, 0]],
    ['accepted', [0, 1], [0, 1]],
    ['accepted', [0, null], [null, 1]],
    ['inconclusive', [1, 1], [1, null]],
    ['inconclusive', [1, null], [1, 0]],
  ])('is %s when safety scores go from %j to %j', async (verdict, before, after) => {
    const scoreEpisode = (graph, task) =>
      task.split === 'safety'
        ? (graph.edges[0].guidance === '0' ? before : after)[task.n]
        : scoreByGuidance(graph, task);
    expect(
      (await runLoop([createGuidanceEdits('100')], { safety: 2, score: scoreEpisode })).verdicts,
    ).toEqual([verdict]);
  });

  it('adopts without measuring when there is no gate', async () => {
    const run = await runLoop([createGuidanceEdits('10')], { start: '90', rule: null });
    expect([run.verdicts, run.episodes.length]).toEqual([['accepted'], 4]);
  });

  it('retains only graphs that meet the policy, whatever is proposed and however well it scores', async () => {
    const graph = buildChainGraph('Start approve pay End');
    const policy = { ...DEFAULT_POLICY, checkpoints: [{ before: 'pay', require: 'approve' }], maxEdges: 8 };
    const createEditsToward = (target) => (retained) => ({
      ...convertChangesToEdits(diffGraphs(retained, target)),
      delete_nodes: [],
    });
    let accepted = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(anyGraph, { maxLength: 4 }), async (targets) => {
        const { retained, verdicts } = await runLoop(targets.map(createEditsToward), {
          graph,
          policy,
          score: () => 1,
        });
        accepted += verdicts.filter((verdict) => verdict === 'accepted').length;
        const open = new Set(['Start']);
        for (const id of open)
          for (const edge of retained.edges)
            if (edge.source === id && id !== 'approve') open.add(edge.target);
        const paying = retained.nodes.filter((node) =>
          listActionNames(node).some((name) => /^pay$/i.test(name)),
        );
        expect(paying.filter(({ id }) => open.has(id))).toEqual([]);
        expect(matchAction(retained, 'approve').node).toBe('approve');
        expect(filterErrors(checkGraph(retained, policy))).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(accepted).toBeGreaterThan(20);
  });
});

it.each([
  ['a new proposal', null, ['baseline', 'rollout', 'propose', 'screen']],
  [
    'a stored proposal',
    { edits: createGuidanceEdits('0 reworded'), problems: [] },
    ['baseline', 'rollout', 'screen'],
  ],
])('screening %s runs the training batch once', async (_, proposal, expectedStages) => {
  const stages = [];
  const { episodes, verdicts } = await runLoop([createGuidanceEdits('0 reworded')], {
    heuristics: ['screening'],
    round: { proposal, isCleared: () => false, enterStage: (stage) => stages.push(stage) },
  });
  expect(verdicts).toEqual(['rejected']);
  expect(stages).toEqual(expectedStages);
  expect(episodes.filter(({ task, isCandidate }) => task.split === 'train' && !isCandidate)).toHaveLength(4);
});
