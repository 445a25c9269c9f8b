import { candidatesApi, runsApi } from '@procgraph/api';
import { describe, expect, it } from 'vitest';
import { createScoredProject, getVerdicts, parseSolverRequest } from '../../../testing/scored-project.ts';

const listTrainingTasks = async (callApi, candidate) =>
  (await callApi(candidatesApi.get, { project: 'p', candidate })).training.map(({ taskId }) => taskId);

describe('screening', () => {
  const options = { sizes: { train: 10 } };
  const countRequests = ({ requests }, split, guidance) =>
    requests
      .map(parseSolverRequest)
      .filter((request) => request.input.startsWith(split) && request.guidance.includes(guidance)).length;

  it('rejects a candidate that improves no failed training task, and runs no validation for it', async () => {
    const { callApi, runEvolution, solver } = await createScoredProject(['2 reworded'], options);
    const run = await runEvolution({ heuristics: ['screening'] });
    expect(run.rounds).toMatchObject([
      { verdict: 'rejected', reasonCode: 'screened', reason: expect.stringContaining('0 of 4 failed') },
    ]);
    expect(countRequests(solver, 'train', 'reworded')).toBe(4);
    expect(countRequests(solver, 'validation', 'reworded')).toBe(0);
    expect(await listTrainingTasks(callApi, 1)).toHaveLength(10);
  });

  it('ends at the first improvement, and leaves the verdict to the gate', async () => {
    const { runEvolution, solver } = await createScoredProject(['10 better'], options);
    expect(await runEvolution({ heuristics: ['screening'] })).toMatchObject({ baseline: 0.2, score: 1 });
    expect(countRequests(solver, 'train', 'better')).toBe(1);
  });

  it('is counted in the estimate', async () => {
    const { callApi } = await createScoredProject([], options);
    const countEpisodes = async (heuristics) =>
      (
        await callApi(runsApi.estimate, {
          project: 'p',
          body: { kind: 'evolution', agent: 'solver', rounds: 2, heuristics },
        })
      ).episodes;
    expect(await countEpisodes(['screening'])).toBe((await countEpisodes([])) + 8);
  });

  it('is off by default, so that a tie is accepted', async () => {
    const { runEvolution } = await createScoredProject(['2 reworded'], options);
    expect(getVerdicts(await runEvolution())).toEqual(['accepted']);
  });
});

it('rejects group reflection at launch if the refiner is not a model', async () => {
  const { startRun } = await createScoredProject(['3']);
  await expect(startRun({ refiner: 'statistical', heuristics: ['group-reflection'] })).rejects.toThrow(
    'needs a model',
  );
});

it.each([
  [['failure-batches'], 2],
  [[], 0],
])('with the heuristics %j, a batch of 4 repeats %i failed tasks', async (heuristics, repeatedCount) => {
  const { callApi, runEvolution } = await createScoredProject(['1', '0'], { sizes: { train: 40 } });
  await runEvolution({ heuristics, batch: 4 });
  const [first, second] = [await listTrainingTasks(callApi, 1), await listTrainingTasks(callApi, 2)];
  const repeated = second.filter((id) => first.includes(id));
  expect(second).toHaveLength(4);
  expect(repeated).toHaveLength(repeatedCount);
  expect(repeated.filter((id) => ['train-0', 'train-1'].includes(id))).toEqual([]);
});
