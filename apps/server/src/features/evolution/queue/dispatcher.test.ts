import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { candidatesApi, episodesApi, runsApi } from '@procgraph/api';
import { countTotalTokens } from '@procgraph/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { spawnCli } from '../../../testing/cli.ts';
import { startRedis } from '../../../testing/redis.ts';
import { createScoredProject, getVerdicts, parseSolverRequest } from '../../../testing/scored-project.ts';

const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
const projectParams = { project: 'p' };

function changeConfig({ directory }, change, file = 'procgraph.yaml') {
  const config = JSON.parse(readFileSync(join(directory, 'procgraph.yaml'), 'utf8'));
  writeFileSync(join(directory, file), JSON.stringify({ ...config, ...change(config) }));
}

async function useQueue(project) {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  changeConfig(project, () => ({ queue: { redis: redis.url } }));
  return redis;
}

async function addWorker({ directory }, ...args) {
  const worker = spawnCli(directory, ['worker', ...args], { TMPDIR: directory });
  onTestFinished(() => void worker.kill('SIGKILL'));
  await once(worker.stdout, 'data');
  return worker;
}

const DISPATCHERS = [
  ['in this process', async () => {}, true],
  ['through the queue', async (project) => useQueue(project).then(() => addWorker(project)), hasRedis],
];

for (const [description, prepare, available] of DISPATCHERS) {
  describe.runIf(available)(`episodes run ${description}`, () => {
    const createPreparedProject = async (...args) => {
      const project = await createScoredProject(...args);
      await prepare(project);
      return project;
    };

    it('give the verdicts, and are stored with their steps, guidance and tokens', async () => {
      const { callApi, runEvolution } = await createPreparedProject(['6', '3']);
      const run = await runEvolution();
      expect(getVerdicts(run)).toEqual(['accepted', 'rejected']);
      const { pairs } = await callApi(candidatesApi.get, { ...projectParams, candidate: 1 });
      const episode = await callApi(episodesApi.get, {
        ...projectParams,
        episode: pairs[0].candidateEpisode,
      });
      expect(episode).toMatchObject({
        run: 1,
        candidate: 1,
        version: 2,
        split: 'validation',
        steps: [{ action: 'finish', guidance: { node: 'Start' } }],
      });
      expect(countTotalTokens(episode.usage)).toBeGreaterThan(0);
      expect(countTotalTokens(run.rounds[0].usage)).toBeGreaterThan(20 * countTotalTokens(episode.usage));
    });

    it('reuse the replies of an earlier episode of the same trial, and charge only the others', async () => {
      const { runEvolution, solver } = await createPreparedProject(['1', '0']);
      const run = await runEvolution();
      // Both rounds run the two training tasks under the same graph.
      const training = solver.requests.filter((request) =>
        parseSolverRequest(request).input.startsWith('train'),
      );
      expect(training).toHaveLength(2);
      expect(countTotalTokens(run.saved)).toBeGreaterThan(0);
    });

    it('let a command agent reach its episode', async () => {
      const { runEvolution } = await createPreparedProject(['2 again'], {
        start: '1',
        sizes: { train: 1, validation: 2 },
      });
      expect(await runEvolution({ agent: 'script' })).toMatchObject({ baseline: 0.5, score: 1 });
    });

    it('are retried after a timeout, and left unscored after an outage', async () => {
      const solveTask = (request, number) => {
        if (number === 1) return new Promise(() => {});
        return parseSolverRequest(request).input === 'validation 9' ? { status: 500, body: {} } : undefined;
      };
      const { runEvolution } = await createPreparedProject(['6'], {
        overrideReply: solveTask,
        model: { timeoutSeconds: 2 },
      });
      expect((await runEvolution({ concurrency: 1 })).rounds[0].comparison).toMatchObject({
        won: 4,
        tied: 5,
        open: 0,
      });
    });

    it('pause the run on an invalid key, and continue after a resume', async () => {
      let isFixed = false;
      const { callApi, runEvolution, waitForOutcome } = await createPreparedProject(['6'], {
        overrideReply: () => (isFixed ? undefined : { status: 401, body: {} }),
      });
      expect(await runEvolution({ concurrency: 1 })).toMatchObject({
        status: 'paused',
        reason: expect.stringContaining('needs a key'),
      });
      isFixed = true;
      await callApi(runsApi.resume, { ...projectParams, run: 1, body: {} });
      expect(getVerdicts(await waitForOutcome())).toEqual(['accepted']);
    });

    it('have their processes killed when the run is cancelled', async () => {
      const project = await createPreparedProject(['6']);
      const command = ['sh', '-c', 'echo $$ > new; mv new pid; sleep 600'];
      changeConfig(project, () => ({ agents: { script: { command } } }));
      await project.startRun({ agent: 'script', concurrency: 1 });
      const pid = await vi.waitFor(() => readFileSync(join(project.directory, 'pid'), 'utf8'), 30_000);
      await project.callApi(runsApi.cancel, { ...projectParams, run: 1 });
      await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow('ESRCH'), 30_000);
    });

    it('do not delay a cancellation', async () => {
      const reached = Promise.withResolvers();
      const { callApi, startRun } = await createPreparedProject(['6'], {
        overrideReply: () => new Promise(reached.resolve),
      });
      await startRun();
      await reached.promise;
      expect((await callApi(runsApi.cancel, { ...projectParams, run: 1 })).status).toBe('cancelled');
    });
  });
}

describe.runIf(hasRedis)('the queue', () => {
  it("reassigns a killed worker's episode, and counts each result once", async () => {
    const project = await createScoredProject(['2 again'], {
      start: '1',
      sizes: { train: 1, validation: 2 },
    });
    await useQueue(project);
    changeConfig(
      project,
      () => ({ agents: { script: { command: ['sh', '-c', 'touch taken; sleep 60'] } } }),
      'stuck.yaml',
    );
    const hangingWorker = await addWorker(project, '--config', 'stuck.yaml', '--concurrency', '1');
    await project.startRun({ agent: 'script' });
    await vi.waitUntil(() => existsSync(join(project.directory, 'taken')), { timeout: 30_000 });
    hangingWorker.kill('SIGKILL');
    await Promise.all([addWorker(project), addWorker(project)]);

    expect(await project.waitForOutcome()).toMatchObject({ status: 'finished', baseline: 0.5, score: 1 });
    expect(project.workspace.db.all('SELECT id FROM episodes')).toHaveLength(2 + 1 + 2);
  });

  it('finishes a run whose jobs were lost in a restart of Redis', async () => {
    const [reached, restarted] = [Promise.withResolvers(), Promise.withResolvers()];
    const solveTask = () => {
      reached.resolve();
      return restarted.promise;
    };
    const project = await createScoredProject(['6'], { overrideReply: solveTask });
    const redis = await useQueue(project);
    await addWorker(project, '--concurrency', '2');
    await project.startRun();
    await reached.promise;
    await redis.stop();
    onTestFinished((await startRedis(redis.port)).stop);
    restarted.resolve();
    expect(await project.waitForOutcome()).toMatchObject({ status: 'finished', baseline: 0.2, score: 0.6 });
  });

  it('can pause a run while Redis is down', async () => {
    const reached = Promise.withResolvers();
    const project = await createScoredProject(['6'], { overrideReply: () => new Promise(reached.resolve) });
    const redis = await useQueue(project);
    await addWorker(project);
    await project.startRun();
    await reached.promise;
    await redis.stop();
    expect((await project.callApi(runsApi.pause, { ...projectParams, run: 1 })).status).toBe('paused');
  });

  it('pauses the run, naming the agent, when a worker does not have it', async () => {
    const project = await createScoredProject(['6']);
    await useQueue(project);
    changeConfig(project, () => ({ agents: {} }), 'bare.yaml');
    await addWorker(project, '--config', 'bare.yaml');
    expect((await project.runEvolution()).reason).toMatch(/A worker could not.*no agent "solver"/);
  });

  it('names the address of a Redis that is down, and not its password', async () => {
    const project = await createScoredProject(['6']);
    const redis = await startRedis();
    await redis.stop();
    changeConfig(project, () => ({ queue: { redis: redis.url.replace('//', '//:hunter2@') } }));
    const { status, reason } = await project.runEvolution();
    expect([status, reason.includes(new URL(redis.url).host), reason.includes('hunter2')]).toEqual([
      'paused',
      true,
      false,
    ]);
  });
});
