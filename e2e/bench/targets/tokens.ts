/** `node e2e/bench/targets/tokens.ts [--seeds N] [--only EXAMPLE]`: model tokens against the paper's algorithm. */
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';
import { formatPercent, mean, sum } from '../../../packages/core/src/index.ts';
import { EXAMPLES, type Example } from '../../../packages/environments/src/index.ts';
import { createScratchDirectory, runCli } from '../harness.ts';
import { startSimulatedModel } from '../inputs/simulated-model.ts';
import { formatAtMost, printTable } from '../support/report.ts';

interface Evolution {
  rounds: { verdict: string; reasonCode: string; changes: string[]; tokens: number }[];
}

interface Measurement extends Evolution {
  proposalCount: number;
  /** Spent in the rounds that proposed something. */
  tokens: number;
  testScore: number;
}

/** Each is compared with the first. */
const ARMS = {
  'the paper, no savings': ['--without', 'early-stop', 'reuse'],
  defaults: [],
  screening: ['--heuristics', 'screening'],
  'failure-batches': ['--heuristics', 'failure-batches'],
  both: ['--heuristics', 'screening', 'failure-batches'],
};

/** A cfo episode has a hundred model calls or more, so it runs on half of its tasks and half the batch. */
const SIZES = new Map([
  ['travel', { taskStride: 1, batch: '20' }],
  ['cfo', { taskStride: 2, batch: '10' }],
]);

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '20' }, only: { type: 'string' } },
});
const seeds = Array.from({ length: Number(values.seeds) }, (_, index) => String(index + 1));

const model = await startSimulatedModel();
for (const example of EXAMPLES.filter(({ name }) => name === (values.only ?? name))) {
  const arms: Measurement[][] = [];
  for (const flags of Object.values(ARMS)) {
    arms.push(await Array.fromAsync(seeds, (seed) => measureEvolution(example, seed, flags)));
  }
  const [plain = [], defaults = []] = arms;
  assert.deepEqual(defaults.map(listDecisions), plain.map(listDecisions), 'The savings changed a verdict.');
  const sumTokens = (runs: Measurement[]): number => sum(runs.map(({ tokens }) => tokens));
  printTable(
    `${example.name}: up to ten rounds, scripted model, statistical refiner, mean of ${seeds.length} seeds`,
    arms.map((runs, index) => ({
      arm: Object.keys(ARMS)[index],
      proposals: mean(runs.map(({ proposalCount }) => proposalCount)) ?? 0,
      tokens: sumTokens(runs) / runs.length,
      'share, %': formatAtMost((100 * sumTokens(runs)) / sumTokens(plain), index === 0 ? undefined : 50),
      'test score': formatPercent(mean(runs.map(({ testScore }) => testScore)) ?? 0),
    })),
  );
}
model.close();

function listDecisions({ rounds }: Evolution): unknown {
  return rounds.map(({ verdict, changes }) => ({ verdict, changes }));
}

async function measureEvolution(example: Example, seed: string, flags: string[]): Promise<Measurement> {
  const { taskStride = 1, batch = '20' } = SIZES.get(example.name) ?? {};
  const directory = createScratchDirectory({
    'procgraph.yaml': {
      models: { scripted: model.config },
      agents: { solver: { environment: example.environment, model: 'scripted' } },
    },
    'graph.json': example.graph,
    'policy.json': example.policy,
    'tasks.json': example.tasks.filter((_, index) => index % taskStride === 0),
  });
  await runCli(directory, 'init', 'p', '--graph', 'graph.json', '--policy', 'policy.json');
  await runCli(directory, 'tasks', 'p', 'tasks.json');
  const settings = ['--seed', seed, '--batch', batch, '--rule', 'paper', '--no-report', ...flags];
  const { rounds } = await runCli<Evolution>(directory, 'evolve', 'p', '--agent', 'solver', ...settings);
  const test = ['--agent', `simulated-${example.name}`, '--seed', seed, '--split', 'test'];
  const proposals = rounds.filter(({ reasonCode }) => reasonCode !== 'unchanged');
  return {
    rounds,
    proposalCount: proposals.length,
    tokens: sum(proposals.map(({ tokens }) => tokens)),
    testScore: (await runCli<{ mean: number }>(directory, 'eval', 'p', ...test)).mean,
  };
}
