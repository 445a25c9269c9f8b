import { candidatesApi, episodesApi, projectsApi, runsApi, trajectoriesApi } from '@procgraph/api';
import { createEditSet, makeEdge } from '@procgraph/core';
import { expect, test } from 'vitest';
import { createGuidanceEdits, createScoredProject } from '../../../testing/scored-project.ts';

const project = 'p';

/** Candidate 1 passes one task where the retained graph passes eight, so its validation stops early. */
async function createRejectedCandidate(options) {
  const scored = await createScoredProject(['1'], { start: '8', ...options });
  const { rounds } = await scored.runEvolution({ concurrency: 1, report: false });
  expect(rounds[0].verdict).toBe('rejected');
  expect(rounds[0].comparison.skipped).toBeGreaterThan(0);
  const buildSettings = (edits, fields) => ({
    kind: 'experiment',
    candidate: 1,
    arms: [undefined, ...edits].map((each) => ({ agent: 'solver', version: 1, edits: each })),
    ...fields,
  });
  const estimateMeasurement = (...options) =>
    scored.callApi(runsApi.estimate, { project, body: buildSettings(...options) });
  const runMeasurement = async (...options) => {
    const { id } = await scored.callApi(runsApi.launch, { project, body: buildSettings(...options) });
    return scored.waitForOutcome(id);
  };
  return { ...scored, skipped: rounds[0].comparison.skipped, estimateMeasurement, runMeasurement };
}

test.each([
  ['an agent with no version runs them under both graphs', {}, 2],
  ['an agent with a version runs them under the candidate only', { version: '1' }, 1],
])('the remaining tasks complete the comparison and change no verdict: %s', async (_, agent, armCount) => {
  const { callApi, solver, skipped, estimateMeasurement, runMeasurement } = await createRejectedCandidate({
    agent,
  });
  const before = await callApi(candidatesApi.get, { project, candidate: 1 });
  const requestCount = solver.requests.length;
  const edits = [createGuidanceEdits('1')];

  expect((await estimateMeasurement(edits)).episodes).toBe(skipped * armCount);
  expect((await estimateMeasurement(edits, { seed: 2 })).episodes).toBe(20);
  const { status, results } = await runMeasurement(edits);
  expect(status).toBe('finished');
  expect(results[1].comparison).toMatchObject({ retained: 0.8, low: 0.1, lost: 7, tied: 3, skipped: 0 });
  expect(solver.requests).toHaveLength(requestCount + skipped * armCount);
  expect(await callApi(candidatesApi.get, { project, candidate: 1 })).toEqual(before);
  expect(await callApi(projectsApi.get, { project })).toMatchObject({ head: 1 });
});

test('each change is scored alone, and its episodes record the graph that guided them', async () => {
  const { callApi, estimateMeasurement, runMeasurement } = await createRejectedCandidate();
  const edits = [createGuidanceEdits('9'), createGuidanceEdits('3')];
  expect((await estimateMeasurement(edits)).episodes).toBe(30);
  const { id, results } = await runMeasurement(edits);
  expect(results.map(({ mean }) => mean)).toEqual([0.8, 0.9, 0.3]);
  expect(await callApi(projectsApi.get, { project })).toMatchObject({ head: 1 });

  const { episodes } = await callApi(trajectoriesApi.list, { project, query: { run: id } });
  expect(await callApi(episodesApi.get, { project, episode: episodes[0].id })).toMatchObject({
    version: null,
    candidate: null,
    metadata: { variant: { version: 1, edits: edits[1] } },
  });
});

test('edits that fail the checks, and an unknown candidate, are rejected before anything runs', async () => {
  const { estimateMeasurement, runMeasurement } = await createRejectedCandidate();
  await expect(
    runMeasurement([createEditSet({ add_edges: [makeEdge('Start', 'missing')] })]),
  ).rejects.toThrow('missing');
  await expect(estimateMeasurement([], { candidate: 7 })).rejects.toThrow('no candidate 7');
});
