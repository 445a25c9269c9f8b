import { candidatesApi, projectsApi, runsApi, tasksApi, versionsApi } from '@procgraph/api';
import { createEditSet, createMinimalGraph, makeEdge } from '@procgraph/core';
import { describe, expect, it } from 'vitest';
import {
  createGuidanceEdits,
  createScoredProject,
  getVerdicts,
  parseSolverRequest,
} from '../../../testing/scored-project.ts';
import { importTasks } from '../../tasks/index.ts';

const projectParams = { project: 'p' };
const CRASH = { status: 500, body: { error: { message: 'melted' } } };
const createAnswer = (isRight) => ({ calls: [['finish', { answer: isRight ? 'right' : 'wrong' }]] });
const listVersions = async (callApi) => (await callApi(versionsApi.list, projectParams)).toReversed();

describe('an agent that improves between runs', () => {
  async function runTwice(agent) {
    let isImproved = false;
    const solveTask = (request) => {
      const { input, guidance } = parseSolverRequest(request);
      return isImproved && guidance.includes('2') ? createAnswer(input !== 'validation 9') : undefined;
    };
    const project = await createScoredProject(['1', '5'], { overrideReply: solveTask, agent });
    await project.runEvolution({ rounds: 1 });
    isImproved = true;
    return { ...project, run: await project.runEvolution({ rounds: 1 }) };
  }

  it("is measured again, and the version's first score stays in its history", async () => {
    const { run, callApi } = await runTwice({});
    expect(run).toMatchObject({ baseline: 0.9, rounds: [{ verdict: 'rejected' }] });
    expect(await listVersions(callApi)).toMatchObject([{ score: 0.2 }]);
  });

  it('is not measured again if it declares an unchanged version', async () => {
    expect((await runTwice({ version: 1 })).run.baseline).toBe(0.2);
  });
});

describe('an agent that improves while its run waits for a reviewer', () => {
  async function continueAfter(minutes, review, agent = {}) {
    let isImproved = false;
    const solveTask = (request) =>
      isImproved && parseSolverRequest(request).guidance.includes('2') ? createAnswer(true) : undefined;
    const { callApi, runEvolution, waitForOutcome, workspace, solver } = await createScoredProject(['5'], {
      overrideReply: solveTask,
      agent,
    });
    await runEvolution({ review });
    workspace.db.run('UPDATE episodes SET startedAt = startedAt - ?', minutes * 60_000);
    isImproved = true;
    const requestCount = solver.requests.length;
    await callApi(candidatesApi.review, { ...projectParams, candidate: 1, body: { action: 'continue' } });
    return { ...(await waitForOutcome()), newRequestCount: solver.requests.length - requestCount };
  }

  it('is measured again after more than an hour', async () => {
    expect(await continueAfter(61, 'before-gate')).toMatchObject({
      baseline: 1,
      rounds: [{ verdict: 'rejected' }],
    });
  });

  it.each([
    ['a short wait', 5, {}],
    ['a long wait, if it declares a version', 61, { version: 1 }],
  ])('is not measured again after %s', async (_, minutes, agent) => {
    expect(await continueAfter(minutes, 'before-gate', agent)).toMatchObject({ baseline: 0.2, score: 0.5 });
  });

  it('does not make a candidate that has passed run again', async () => {
    expect(await continueAfter(61, 'before-adopt')).toMatchObject({ head: 2, newRequestCount: 0 });
  });
});

describe('unscored tasks', () => {
  it('are tried again before the verdict, so a candidate that breaks one is rejected', async () => {
    let isProposed = false;
    const proposeEdits = () => {
      isProposed = true;
      return JSON.stringify(createGuidanceEdits('1'));
    };
    const solveTask = (request) =>
      !isProposed && parseSolverRequest(request).input === 'validation 1' ? CRASH : undefined;
    const { runEvolution } = await createScoredProject([proposeEdits], { overrideReply: solveTask });
    expect(await runEvolution()).toMatchObject({
      baseline: 0.2,
      comparedTasks: 10,
      rounds: [{ verdict: 'rejected' }],
    });
  });

  it('are left out of both sides of every figure, and counted', async () => {
    const solveTask = (request) => {
      const { input, guidance } = parseSolverRequest(request);
      return input.endsWith(' 0') && guidance.includes('old') ? CRASH : undefined;
    };
    const { runEvolution } = await createScoredProject(['4', '4 again'], {
      start: '2 old',
      overrideReply: solveTask,
      sizes: { validation: 5, test: 5 },
    });
    const run = await runEvolution();
    expect(run).toMatchObject({ status: 'finished', baseline: 0.25, score: 0.75, comparedTasks: 4 });
    expect(run.rounds[0].reason).toMatch(/75% against 25%; 4 tasks.* Left out: 1 task on which the retained/);
    expect(run.results).toMatchObject([
      { mean: 0.25, comparedTasks: 4, unscored: 1 },
      { mean: 0.75, comparedTasks: 4, unscored: 0 },
      { mean: 0, comparedTasks: 4 },
    ]);
  });

  it('leave a candidate that alone crashes the agent inconclusive, and the run continues', async () => {
    const solveTask = (request) =>
      parseSolverRequest(request).guidance.includes('poison') ? CRASH : undefined;
    const { runEvolution } = await createScoredProject(['9 poison', '3'], {
      overrideReply: solveTask,
      sizes: { validation: 3 },
    });
    const run = await runEvolution();
    expect([run.status, ...getVerdicts(run)]).toEqual(['finished', 'inconclusive', 'accepted']);
  });
});

describe('a run that tests nothing', () => {
  it('stops if the agent fetches no guidance, says how to connect, and has no verdict', async () => {
    const agent = { command: ['sh', '-c', `echo '{"score": 1}'`], environment: undefined };
    const { runEvolution, callApi, refiner } = await createScoredProject(['6'], {
      agent,
      sizes: { validation: 2 },
    });
    const run = await runEvolution();
    expect(run).toMatchObject({ status: 'failed', baseline: null, rounds: [{ verdict: null }] });
    expect(run.reason).toMatch(/fetched no guidance.*OPENAI_BASE_URL.*\/guidance/);
    expect([refiner.requests, await listVersions(callApi)]).toMatchObject([[], [{ score: null }]]);
  });

  it('does not validate a tie in which no episode was shown a changed edge', async () => {
    const { runEvolution, callApi } = await createScoredProject([
      createEditSet({ add_edges: [makeEdge('far', 'End', { guidance: 'Never served.' })] }),
      '2 again',
    ]);
    const graph = {
      nodes: [...createMinimalGraph().nodes, { id: 'far', type: 'ACTION', description: '' }],
      edges: [...createGuidanceEdits('2').add_edges, makeEdge('far', 'End')],
    };
    await callApi(versionsApi.save, { ...projectParams, body: { parent: 1, graph } });
    const { rounds } = await runEvolution();
    expect(rounds[0]).toMatchObject({
      verdict: 'accepted',
      reason: expect.stringContaining('No episode was shown'),
    });
    expect((await listVersions(callApi)).slice(2)).toMatchObject([{ validated: false }, { validated: true }]);
  });

  it('accepts a tie at 0%, and says that nothing has succeeded yet', async () => {
    const { runEvolution, callApi } = await createScoredProject(['0 again'], { start: '0' });
    expect((await runEvolution()).rounds[0].reason).toMatch(
      /^Accepted on a tie at 0%.*Nothing has succeeded yet/,
    );
    expect((await listVersions(callApi))[1].validated).toBe(false);
  });
});

describe('labels', () => {
  it("give a version that is adopted unvalidated no score of its parent's", async () => {
    const { runEvolution, callApi, waitForOutcome } = await createScoredProject(['6']);
    await runEvolution({ review: 'before-gate' });
    await callApi(candidatesApi.review, {
      ...projectParams,
      candidate: 1,
      body: { action: 'adopt', reason: 'Urgent' },
    });
    expect(await waitForOutcome()).toMatchObject({ startVersion: 1, baseline: 0.2, head: 2, score: null });
    expect((await listVersions(callApi))[1].score).toBeNull();
  });

  it("give a run no credit for someone else's version", async () => {
    const saveMeanwhile = async () => {
      const graph = { ...createMinimalGraph(), edges: createGuidanceEdits('8').add_edges };
      await project.callApi(versionsApi.save, { ...projectParams, body: { parent: 1, graph } });
      return JSON.stringify(createGuidanceEdits('1'));
    };
    const project = await createScoredProject([saveMeanwhile, '3']);
    expect(await project.runEvolution()).toMatchObject({
      startVersion: 2,
      head: 2,
      baseline: 0.8,
      score: 0.8,
    });
  });

  it('do not count a task that a refiner or the gate saw as a test task', async () => {
    const { runEvolution, callApi } = await createScoredProject(['6', '7'], { sizes: { test: 2 } });
    await runEvolution({ rounds: 1, report: false });
    await callApi(tasksApi.move, {
      ...projectParams,
      body: { tasks: { ids: ['train-0', 'validation-0'] }, split: 'test' },
    });
    const run = await runEvolution({ rounds: 1 });
    expect([run.seenTestTasks, run.results[0].comparedTasks]).toEqual([2, 2]);
    expect(run.reason).toContain('leaves out 2 tasks');
  });

  it('tell apart arms that differ only in their guide model', async () => {
    const { callApi, waitForOutcome } = await createScoredProject(['6'], { sizes: { validation: 1 } });
    const arms = ['solver', 'refiner'].map((guide) => ({ agent: 'solver', guide }));
    await callApi(runsApi.launch, { ...projectParams, body: { kind: 'experiment', arms } });
    expect((await waitForOutcome()).results.map(({ label }) => label)).toEqual([
      'v1 local-generative guided by solver',
      'v1 local-generative guided by refiner',
    ]);
  });
});

describe('a launch', () => {
  it('that is sent twice starts one run', async () => {
    const { startRun, callApi } = await createScoredProject(['6'], {
      overrideReply: () => new Promise(() => {}),
    });
    const results = await Promise.allSettled([startRun(), startRun()]);
    expect(results.map(({ reason }) => reason?.message).filter(Boolean)).toEqual([
      'Run 1 is already running with the same settings.',
    ]);
    expect(await callApi(runsApi.list, projectParams)).toHaveLength(1);
  });

  it('gates two different submissions at once, but not the same one twice', async () => {
    const { startRun } = await createScoredProject(['6'], { overrideReply: () => new Promise(() => {}) });
    const submitGuidance = (guidance) =>
      startRun({ submission: { base: 1, edits: createGuidanceEdits(guidance) } });
    await submitGuidance('7');
    expect(await submitGuidance('8')).toMatchObject({ id: 2, status: 'running' });
    await expect(submitGuidance('7')).rejects.toThrow('Run 1 is already running');
  });

  it('asks the judge again when it retries an episode that got no grade', async () => {
    const replies = ['No idea.', 'No idea.'];
    const { runEvolution } = await createScoredProject([() => replies.shift() ?? '{"score": 1}'], {
      sizes: { validation: 1 },
      agent: { scorer: { judge: 'refiner', rubric: 'Any.' } },
    });
    const run = await runEvolution({ refiner: 'statistical' });
    expect(run).toMatchObject({ status: 'finished', baseline: 1 });
  });

  it('with a cost cap is rejected if the judge has no price', async () => {
    const { startRun } = await createScoredProject(['6'], {
      agent: { scorer: { judge: 'refiner', rubric: 'Any.' } },
    });
    await expect(startRun({ refiner: 'statistical', caps: { cost: 1 } })).rejects.toThrow(
      '"price" for the model "refiner"',
    );
  });

  it('confirms a narrow pass of an agent at temperature 0, whose scores can still vary', async () => {
    const { runEvolution } = await createScoredProject(['3'], {
      model: { temperature: 0 },
      agent: { deterministic: undefined },
    });
    const { rounds } = await runEvolution();
    expect(rounds[0].reason).toMatch(/2 trials/);
  });

  it('is rejected before anything is run if the scorer needs an "expected" that a task lacks', async () => {
    const { startRun, workspace, callApi } = await createScoredProject(['6'], {
      agent: { environment: undefined, command: ['true'], scorer: 'exact' },
    });
    importTasks(workspace, 'p', [{ id: 'bare', input: 'No answer', split: 'test' }]);
    await expect(startRun()).rejects.toThrow(/1 of this run's 13 tasks.*"expected" in the task "bare"/);
    expect(await callApi(runsApi.list, projectParams)).toEqual([]);
  });

  it('with a submission stores a candidate only if the run starts, and keepHead makes no version', async () => {
    const { startRun, runEvolution, callApi } = await createScoredProject(['6']);
    const submission = { base: 1, edits: createGuidanceEdits('7') };
    await expect(startRun({ submission, agent: 'nobody' })).rejects.toThrow('no agent');
    const run = await runEvolution({ submission, keepHead: true });
    expect(run.rounds).toMatchObject([
      { id: 1, verdict: 'accepted', version: null, reason: expect.stringMatching(/^Passed the gate/) },
    ]);
    expect((await callApi(projectsApi.get, projectParams)).head).toBe(1);
  });
});

it('ends a run after three rounds in a row that propose nothing, and lists none of them as rejected', async () => {
  const empty = createEditSet();
  const { runEvolution, callApi } = await createScoredProject([empty, empty, '1', empty, empty, empty, '9']);
  const run = await runEvolution();
  expect([run.status, run.rounds.length]).toEqual(['finished', 6]);
  expect(run.reason).toContain('the last 3 rounds proposed nothing');
  expect(await callApi(candidatesApi.list, { ...projectParams, query: { state: 'refused' } })).toMatchObject([
    { round: 3 },
  ]);
});
