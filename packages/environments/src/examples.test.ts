import { checkGraph, createMinimalGraph, filterErrors, mean } from '@procgraph/core';
import { describe, expect, it } from 'vitest';
import { cfoExample } from './cfo/example.ts';
import { ENVIRONMENTS, EXAMPLES } from './index.ts';
import { computeTestScore, evolveExample } from './testing/evolve-example.ts';
import { travelExample } from './travel/example.ts';

const SEEDS = [1, 2, 3, 4, 5];
const mapSeeds = (run) => Promise.all(SEEDS.map(run));

describe.each(EXAMPLES)('the $name example', ({ environment, graph, policy, tasks }) => {
  it('starts from a graph that its policy allows', () => {
    expect(filterErrors(checkGraph(graph, policy))).toEqual([]);
  });

  it('repeats no task id or input, and every task opens', () => {
    const openings = tasks.map((task) => ENVIRONMENTS.get(environment).open(task, 1).opening);
    expect(new Set(openings).size).toBe(tasks.length);
    expect(new Set(tasks.map(({ id }) => id)).size).toBe(tasks.length);
  });
});

describe('with the simulated agent and the statistical refiner', { timeout: 60_000 }, () => {
  it('the travel expert graph scores below no graph', async () => {
    const none = await mapSeeds((seed) => computeTestScore(travelExample, null, seed));
    const expert = await mapSeeds((seed) => computeTestScore(travelExample, travelExample.graph, seed));
    expect(mean(expert)).toBeLessThan(mean(none));
  });

  it('ten rounds propose only valid candidates, and the gate rejects some', async () => {
    const runs = await mapSeeds((seed) => evolveExample(travelExample, seed));
    const verdicts = runs.flatMap(({ rounds }) => rounds.map(({ verdict }) => verdict));
    expect(verdicts).toContain('rejected');
    expect(verdicts).not.toContain('invalid');
  });

  it('a run is the same for the same seed', async () => {
    expect(await evolveExample(travelExample, 7, 3)).toEqual(await evolveExample(travelExample, 7, 3));
  });

  it.each([
    ['travel', { ...travelExample, graph: createMinimalGraph() }],
    ['cfo', cfoExample],
  ])('%s grows valid candidates from Start → End', async (_, example) => {
    const { rounds } = await evolveExample(example, 1, 2);
    expect(rounds.every(({ verdict }) => verdict !== 'invalid')).toBe(true);
    expect(Math.max(...rounds.map(({ graph }) => graph.nodes.length))).toBeGreaterThan(2);
  });
});
