import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectsApi, runsApi, versionsApi } from '@procgraph/api';
import { countTotalTokens, createMinimalGraph } from '@procgraph/core';
import { describe, expect, it } from 'vitest';
import { createGuidanceEdits, createScoredProject, getVerdicts } from '../../../testing/scored-project.ts';
import { startScriptedModel } from '../../../testing/scripted-model.ts';
import { stopRun } from './control.ts';

const projectParams = { project: 'p' };
const firstRun = { ...projectParams, run: 1 };
const createErrorResponse = (status, code, headers) => ({
  status,
  headers,
  body: { error: { message: code, code } },
});

describe('stopping and resuming', () => {
  it('pauses, and resumes without repeating a finished episode', async () => {
    const reached = Promise.withResolvers();
    const hangOnce = (_, number) => (number === 15 ? new Promise(() => reached.resolve()) : undefined);
    const { callApi, startRun, waitForOutcome, solver } = await createScoredProject(['6'], {
      overrideReply: hangOnce,
    });
    await startRun({ concurrency: 1, without: ['reuse'] });
    await reached.promise;
    await expect(callApi(runsApi.resume, { ...firstRun, body: {} })).rejects.toThrow('already running');
    expect(await callApi(runsApi.pause, firstRun)).toMatchObject({
      status: 'paused',
      rounds: [{ verdict: null }],
    });

    await callApi(runsApi.resume, { ...firstRun, body: {} });
    expect(getVerdicts(await waitForOutcome())).toEqual(['accepted']);
    expect(solver.requests).toHaveLength(10 + 2 + 10 + 1);
  });

  it('cancels permanently, leaving the open round inconclusive', async () => {
    const { callApi, startRun } = await createScoredProject(['6'], {
      overrideReply: () => new Promise(() => {}),
    });
    await startRun();
    expect(await callApi(runsApi.cancel, firstRun)).toMatchObject({
      status: 'cancelled',
      rounds: [{ verdict: 'inconclusive' }],
    });
    await expect(callApi(runsApi.resume, { ...firstRun, body: {} })).rejects.toThrow('already cancelled');
  });

  it('keeps a request to cancel when a pause follows it, or the run stops by itself first', async () => {
    const { runEvolution, workspace } = await createScoredProject([
      () => {
        stopRun(workspace, 'p', 1, 'cancelled');
        stopRun(workspace, 'p', 1, 'paused');
        return JSON.stringify(createGuidanceEdits('6'));
      },
    ]);
    expect(await runEvolution({ review: 'before-gate' })).toMatchObject({
      status: 'cancelled',
      rounds: [{ stage: null, verdict: 'inconclusive' }],
    });
  });

  it('begins an unproposed round on the head that it finds on resuming', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ caps: { minutes: 1e-9 } });
    await callApi(versionsApi.save, { ...projectParams, body: { parent: 1, graph: createMinimalGraph() } });
    await callApi(runsApi.resume, { ...firstRun, body: { caps: {} } });
    expect(await waitForOutcome()).toMatchObject({
      startVersion: 2,
      baseline: 0,
      rounds: [{ verdict: 'accepted' }],
    });
  });

  it('reuses no cached reply after a model name is pointed at another model', async () => {
    const { callApi, runEvolution, waitForOutcome, directory } = await createScoredProject(['6']);
    await runEvolution({ review: 'before-gate' });
    const other = await startScriptedModel(() => ({ calls: [['finish', { answer: 'right' }]] }));
    const file = join(directory, 'procgraph.yaml');
    const config = JSON.parse(readFileSync(file, 'utf8'));
    writeFileSync(file, JSON.stringify({ ...config, models: { ...config.models, solver: other.config } }));
    await callApi(runsApi.resume, { ...firstRun, body: {} });
    expect((await waitForOutcome()).baseline).toBe(1);
  });

  it('rejects a resume with a cost cap that cannot be enforced', async () => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ caps: { minutes: 1e-9 } });
    await expect(callApi(runsApi.resume, { ...firstRun, body: { caps: { cost: 1 } } })).rejects.toThrow(
      'needs a "price"',
    );
    expect(await waitForOutcome()).toMatchObject({ status: 'paused', settings: { caps: { minutes: 1e-9 } } });
  });

  it('spends nothing when resumed under the cap that it has reached', async () => {
    const replyAtLength = () => ({ calls: [['finish', { answer: 'word '.repeat(4000) }]] });
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6'], {
      overrideReply: replyAtLength,
    });
    const { usage } = await runEvolution({ caps: { tokens: 8000 }, concurrency: 1 });
    await callApi(runsApi.resume, { ...firstRun, body: {} });
    expect(await waitForOutcome()).toMatchObject({ status: 'paused', usage });
  });

  it.each([
    [{ tokens: 3000 }, (usage) => countTotalTokens(usage) / 3000],
    [{ cost: 0.003 }, (usage) => usage.cost / 0.003],
  ])('pauses short of the cap %j, and goes on under a higher one', async (caps, getCapFraction) => {
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject([{}], {
      sizes: { validation: 20 },
    });
    const capped = await runEvolution({ caps, refiner: 'statistical' });
    expect(capped).toMatchObject({
      status: 'paused',
      reason: expect.stringMatching(/^Reached the cap of .*: .* spent, and the next calls could take /),
    });
    expect(getCapFraction(capped.usage)).toBeGreaterThan(0.5);
    expect(getCapFraction(capped.usage)).toBeLessThanOrEqual(1);
    await callApi(runsApi.resume, { ...firstRun, body: { caps: {} } });
    expect((await waitForOutcome()).status).toBe('finished');
  });

  it('pauses at its time cap', async () => {
    const { runEvolution } = await createScoredProject(['6']);
    expect((await runEvolution({ caps: { minutes: 1e-9 } })).reason).toContain('minutes');
  });
});

describe('when the model fails', () => {
  it.each([
    [createErrorResponse(401, 'invalid_api_key'), 'needs a key'],
    [createErrorResponse(429, 'insufficient_quota'), 'out of credit'],
    [createErrorResponse(429, 'enforced_spend_limit_reached'), 'out of credit'],
    [createErrorResponse(429, 'GenerateRequestsPerDayPerProjectPerModel'), 'no quota left'],
  ])('pauses on a problem with the account, and scores nothing for it', async (reply, reason) => {
    let isFixed = false;
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6'], {
      overrideReply: () => (isFixed ? undefined : reply),
    });
    expect(await runEvolution()).toMatchObject({ status: 'paused', reason: expect.stringContaining(reason) });
    isFixed = true;
    await callApi(runsApi.resume, { ...firstRun, body: {} });
    expect(await waitForOutcome()).toMatchObject({
      baseline: 0.2,
      rounds: [{ verdict: 'accepted', comparison: { won: 4, tied: 6 } }],
    });
  });

  it('retries a rate limit as Retry-After says', async () => {
    const replyWithRateLimit = (_, number) =>
      number <= 3 ? createErrorResponse(429, 'rate_limit', { 'retry-after': '0' }) : undefined;
    const { runEvolution } = await createScoredProject(['6'], {
      overrideReply: replyWithRateLimit,
      model: { retries: 3 },
    });
    expect((await runEvolution({ concurrency: 1 })).rounds[0].comparison).toMatchObject({
      won: 4,
      tied: 6,
      open: 0,
    });
  });

  it('pauses, without calling again, when Retry-After is longer than a call may take', async () => {
    const solveTask = () => createErrorResponse(429, 'rate_limit', { 'retry-after': '3600' });
    const { runEvolution, solver } = await createScoredProject(['6'], {
      overrideReply: solveTask,
      model: { retries: 3 },
    });
    expect(await runEvolution({ concurrency: 1 })).toMatchObject({
      status: 'paused',
      reason: expect.stringContaining('3600 s'),
    });
    expect(solver.requests).toHaveLength(1);
  });

  it('names an outage, changes no version, and tries the lost episodes again on resume', async () => {
    let isFixed = false;
    const { callApi, runEvolution, waitForOutcome } = await createScoredProject(['6'], {
      overrideReply: () => (isFixed ? undefined : createErrorResponse(500, 'melted')),
    });
    expect(await runEvolution()).toMatchObject({
      status: 'paused',
      reason: expect.stringMatching(/Over 20%.*"solver".*500.*melted/),
    });
    expect(await callApi(versionsApi.list, projectParams)).toMatchObject([{ number: 1, score: null }]);
    isFixed = true;
    await callApi(runsApi.resume, { ...firstRun, body: {} });
    expect(getVerdicts(await waitForOutcome())).toEqual(['accepted']);
  });

  it('leaves a call that never answers unscored, and the round inconclusive', async () => {
    const hangOnRequest = ({ messages }) =>
      /^validation 0.*again/s.test(messages[1].content) ? new Promise(() => {}) : undefined;
    const { runEvolution } = await createScoredProject(['2 again'], {
      overrideReply: hangOnRequest,
      sizes: { validation: 2 },
      model: { timeoutSeconds: 2 },
      agent: { retries: 0 },
    });
    expect((await runEvolution()).rounds).toMatchObject([
      { verdict: 'inconclusive', comparison: { low: 0.5, high: 1 } },
    ]);
  });

  it('leaves an episode unscored when its guide fails', async () => {
    const { runEvolution } = await createScoredProject(['6'], {
      overrideReply: ({ tools }) => (tools ? undefined : createErrorResponse(500, 'melted')),
    });
    expect((await runEvolution({ guide: 'solver' })).reason).toMatch(/Guidance failed.*melted/);
  });
});

describe('before launch', () => {
  it.each([
    [{ agent: 'nobody' }, 'no agent "nobody"'],
    [{ refiner: 'nothing' }, 'no model "nothing"'],
    [{ mode: 'local-generative' }, 'needs a guide'],
    [{ mode: 'none' }, 'cannot use the guidance mode "none"'],
    [{ caps: { cost: 1 } }, 'needs a "price" for the model "refiner"'],
  ])('rejects %j, storing nothing', async (settings, message) => {
    const { callApi, startRun } = await createScoredProject(['6']);
    await expect(startRun(settings)).rejects.toThrow(message);
    expect(await callApi(runsApi.list, projectParams)).toEqual([]);
  });

  it('rejects a project with no tasks', async () => {
    const { callApi } = await createScoredProject(['6']);
    await callApi(projectsApi.create, { body: { id: 'empty' } });
    await expect(
      callApi(runsApi.launch, { project: 'empty', body: { kind: 'evolution', agent: 'solver' } }),
    ).rejects.toThrow('no train tasks');
  });

  it('estimates episodes from the splits, and tokens from earlier episodes', async () => {
    const { callApi, runEvolution } = await createScoredProject([{}]);
    const { usage } = await runEvolution({ refiner: 'statistical', rounds: 1, rule: 'none' });
    const estimate = await callApi(runsApi.estimate, {
      ...projectParams,
      body: { kind: 'evolution', agent: 'solver', rounds: 3 },
    });
    expect(estimate).toMatchObject({
      episodes: 3 * 2 + 4 * 10,
      tokens: 23 * countTotalTokens(usage),
      cost: expect.closeTo(23 * usage.cost, 8),
    });
  });
});
