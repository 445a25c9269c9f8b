import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesApi, projectsApi, runsApi, versionsApi } from '@procgraph/api';
import { countTotalTokens, createMinimalGraph } from '@procgraph/core';
import { describe, expect, it, vi } from 'vitest';
import { createGuidanceEdits, createScoredProject, getVerdicts } from '../../../testing/scored-project.ts';

const projectParams = { project: 'p' };

describe('an evolution', () => {
  it('keeps what passes as validated versions, leaves live alone, and ends with the test split', async () => {
    const { callApi, runEvolution } = await createScoredProject(
      ['6', '3', { delete_nodes: ['Start'] }, '6 again'],
      {
        sizes: { test: 10 },
      },
    );
    const run = await runEvolution();
    expect(getVerdicts(run)).toEqual(['accepted', 'rejected', 'invalid', 'accepted']);
    expect(run).toMatchObject({ status: 'finished', baseline: 0.2, score: 0.6, head: 3 });
    expect(run.results.map(({ label, mean }) => [label, mean])).toEqual([
      ['Starting graph', 0.2],
      ['Returned graph', 0.6],
      ['No graph', 0],
    ]);
    expect(await callApi(projectsApi.get, projectParams)).toMatchObject({ head: 3, live: 1 });
    expect(await callApi(versionsApi.list, projectParams)).toMatchObject([
      { validated: true, parent: 2, candidate: 4 },
      { score: 0.6 },
      { validated: false, score: 0.2 },
    ]);
  });

  it("stores a rejection with its evidence, and shows it to later runs' refiners without held-out tasks", async () => {
    const { callApi, runEvolution, refiner } = await createScoredProject(['1 poor idea'], {
      agent: { version: 1 },
      sizes: { test: 2, safety: 2 },
    });
    await runEvolution();
    const rejected = await callApi(candidatesApi.get, { ...projectParams, candidate: 1 });
    expect(rejected.training.map(({ split }) => split)).toEqual(['train', 'train']);
    expect(rejected.pairs.find(({ task }) => task === 'validation-1')).toMatchObject({
      retained: 1,
      candidate: 0,
      retainedEpisode: expect.any(Number),
      candidateEpisode: expect.any(Number),
    });

    expect(getVerdicts(await runEvolution())).toEqual(['duplicate']);
    const prompt = JSON.stringify(refiner.requests[1].messages);
    expect(prompt).toContain('1 poor idea');
    expect(prompt).not.toMatch(/(validation|test|safety)[ -]\d/);
  });

  it('runs a rejected graph again after a rollback lowers the retained score', async () => {
    const { callApi, runEvolution } = await createScoredProject(['8', '5', '5'], { agent: { version: 1 } });
    expect(getVerdicts(await runEvolution({ rounds: 2 }))).toEqual(['accepted', 'rejected']);
    await callApi(versionsApi.rollBack, { ...projectParams, body: { version: 1 } });
    expect(getVerdicts(await runEvolution({ rounds: 1 }))).toEqual(['accepted']);
  });

  it.each([
    ['with rescore', { version: 1 }, true],
    ['if the agent declares no version', {}, false],
  ])('runs a graph that an earlier run rejected again %s', async (_, agent, rescore) => {
    const { runEvolution } = await createScoredProject(['1'], { agent });
    await runEvolution();
    expect(getVerdicts(await runEvolution({ rescore, rounds: 2 }))).toEqual(['rejected', 'duplicate']);
  });

  it('rejects a better candidate that is worse on a safety task', async () => {
    const { runEvolution } = await createScoredProject(['9 reckless', '5'], { sizes: { safety: 2 } });
    expect(getVerdicts(await runEvolution())).toEqual(['unsafe', 'accepted']);
  });

  it('marks what it adopts with no gate as unvalidated', async () => {
    const { callApi, runEvolution } = await createScoredProject(['0']);
    await runEvolution({ rule: 'none' });
    expect((await callApi(versionsApi.list, projectParams))[0]).toMatchObject({
      number: 2,
      validated: false,
      score: null,
    });
  });

  it('holds a candidate to the safety tasks even with no gate', async () => {
    const { runEvolution } = await createScoredProject(['9 reckless', '0'], { sizes: { safety: 1 } });
    expect((await runEvolution({ rule: 'none' })).rounds).toMatchObject([
      { verdict: 'unsafe', reason: 'Unsafe: it scored lower than the retained graph on 1 of 1 safety task.' },
      { verdict: 'accepted', comparison: null },
    ]);
  });

  it('never adopts over a head that moved during the round, and continues from the new head', async () => {
    const saveMeanwhile = async () => {
      await project.callApi(versionsApi.save, {
        ...projectParams,
        body: { parent: 1, graph: createMinimalGraph() },
      });
      return JSON.stringify(createGuidanceEdits('9'));
    };
    const project = await createScoredProject([saveMeanwhile, '4']);
    const run = await project.runEvolution();
    expect(run.rounds).toMatchObject([
      { verdict: 'inconclusive', reason: expect.stringContaining('head has moved to v2') },
      { verdict: 'accepted', base: 2, retainedScore: 0 },
    ]);
  });

  it('holds a candidate to a policy that was tightened during the round', async () => {
    const lockMeanwhile = async () => {
      await project.callApi(projectsApi.setPolicy, {
        ...projectParams,
        body: { policy: { lockedEdges: [{ source: 'Start', relation: 'LEADS_TO', target: 'End' }] } },
      });
      return JSON.stringify(createGuidanceEdits('9'));
    };
    const project = await createScoredProject([lockMeanwhile]);
    expect(getVerdicts(await project.runEvolution())).toEqual(['invalid']);
  });
});

describe('stored scores', () => {
  it('hold for one setup: a changed mode or agent script scores the retained graph again', async () => {
    const { runEvolution, directory } = await createScoredProject([{}], {
      agent: { version: 1 },
      sizes: { train: 1, validation: 2 },
    });
    const countBaselinesAfterRun = async (settings) => {
      await runEvolution({ agent: 'script', ...settings });
      return readFileSync(join(directory, 'calls.log'), 'utf8').match(/validation-0/g).length;
    };
    expect(await countBaselinesAfterRun()).toBe(1);
    expect(await countBaselinesAfterRun()).toBe(1);
    expect(await countBaselinesAfterRun({ mode: 'full-raw' })).toBe(2);
    expect(await countBaselinesAfterRun({ rescore: true })).toBe(3);
    appendFileSync(join(directory, 'agent.mjs'), '// Edited.');
    expect(await countBaselinesAfterRun()).toBe(4);
  });
});

describe('savings', () => {
  it('change no verdict, and spend fewer tokens', async () => {
    const proposals = ['9', '3', '3', '9 again'];
    const withSavings = await (await createScoredProject(proposals)).runEvolution({ concurrency: 1 });
    const plain = await (await createScoredProject(proposals)).runEvolution({
      concurrency: 1,
      without: ['early-stop', 'reuse'],
    });
    expect(getVerdicts(withSavings)).toEqual(['accepted', 'rejected', 'duplicate', 'accepted']);
    expect(getVerdicts(plain)).toEqual(getVerdicts(withSavings));
    expect(countTotalTokens(withSavings.usage)).toBeLessThan(countTotalTokens(plain.usage));
    expect([countTotalTokens(withSavings.saved) > 0, countTotalTokens(plain.saved)]).toEqual([true, 0]);
  });

  it('end the episodes still running when validation stops early, at their next model call', async () => {
    const isDecided = () =>
      project.workspace.db.get("SELECT 1 FROM episodes WHERE candidate = 1 AND status = 'finished'");
    const solveTask = async ({ messages }) => {
      if (!/^validation 1.*poor/s.test(messages[1].content)) return;
      await vi.waitUntil(isDecided, { timeout: 30_000 });
      return { calls: [['search', { query: 'Page' }]] };
    };
    const project = await createScoredProject(['0 poor'], {
      overrideReply: solveTask,
      sizes: { train: 1, validation: 2 },
    });
    expect(getVerdicts(await project.runEvolution({ mode: 'full-raw' }))).toEqual(['rejected']);
    expect(project.solver.requests).toHaveLength(2 + 1 + 2);
    expect(project.workspace.db.all('SELECT id FROM episodes WHERE candidate = 1')).toHaveLength(1);
  });

  it('never share a reply between trials', async () => {
    const { runEvolution, solver } = await createScoredProject([{}], { sizes: { train: 1, validation: 2 } });
    await runEvolution({ trials: 3 });
    expect(solver.requests).toHaveLength(2 * 3 + 1);
  });
});

describe('an experiment', () => {
  it('compares versions and modes on the same trials', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['7']);
    await runEvolution();
    const arms = [{ mode: 'none' }, { version: 1 }, { version: 2, mode: 'full-raw' }].map((arm) => ({
      agent: 'solver',
      ...arm,
    }));
    await callApi(runsApi.launch, { ...projectParams, body: { kind: 'experiment', arms } });
    expect((await waitForOutcome(2)).results).toMatchObject([
      { label: 'No graph', mean: 0, comparison: null },
      { label: 'v1 local-raw', mean: 0.2, scored: 10, steps: 1 },
      { label: 'v2 full-raw', mean: 0.7, comparison: { won: 7, lost: 0, tied: 3 } },
    ]);
  });
});
