import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callEndpoint, connectApi, projectsApi, versionsApi } from '@procgraph/api';
import { createMinimalGraph, makeEdge } from '@procgraph/core';
import { expect, test, vi } from 'vitest';
import { startScriptedModel } from '../../testing/scripted-model.ts';
import { startServer } from '../../testing/server.ts';

vi.setConfig({ testTimeout: 60_000 });

const project = 'desk';
const buildGraph = (guidance) => ({
  ...createMinimalGraph(),
  edges: [makeEdge('Start', 'End', { guidance })],
});
const AGENT = `
import { json } from 'node:stream/consumers';
const { task, episodeUrl } = await json(process.stdin);
await fetch(episodeUrl + '/guidance');
await fetch(episodeUrl + '/steps', { method: 'POST', body: JSON.stringify({ action: 'echo', input: task.input }) });
console.log(JSON.stringify({ score: 0.5, output: task.expected }));`;

async function startProject(config, files) {
  const server = await startServer({ config, files });
  await server.callApi(projectsApi.create, { body: { id: project, graph: buildGraph('Quote first.') } });
  return {
    ...server,
    testAgent: async (agent, task) =>
      (await server.callApi(connectApi.testAgent, { project, body: { agent, task } })).episode,
    listStoredEpisodes: () => server.workspace.db.all('SELECT id FROM episodes'),
  };
}

test('an agent test runs the given task under the live version, and stores nothing', async () => {
  const { callApi, testAgent, listStoredEpisodes } = await startProject(
    { agents: { mine: { command: [process.execPath, 'agent.mjs'] } } },
    { 'agent.mjs': AGENT },
  );
  await callApi(versionsApi.save, { project, body: { graph: buildGraph('Unpublished.'), parent: 1 } });
  expect(await testAgent('mine', { input: 'Fare?', expected: '$220' })).toMatchObject({
    score: 0.5,
    output: '$220',
    version: 1,
    steps: [{ action: 'echo', input: 'Fare?', guidance: { text: expect.stringContaining('Quote first.') } }],
  });
  expect(listStoredEpisodes()).toEqual([]);
  await expect(testAgent('mine')).rejects.toThrow('Give a task');
});

test("an environment's agent needs no task, and a simulated one is labelled", async () => {
  const episode = await (await startProject({})).testAgent('simulated-travel');
  expect(episode).toMatchObject({ status: 'finished', simulated: true });
  expect(episode.steps.length).toBeGreaterThan(0);
});

test('a failure gives its cause and no score, and names no command or address', async () => {
  const closedModel = await startScriptedModel(() => '');
  closedModel.close();
  const agents = {
    crashes: { command: [process.execPath, '-e', 'console.error("No such table"); process.exit(3)'] },
    absent: { command: ['./private-program'] },
    hosted: { url: closedModel.config.baseUrl },
  };
  const { callApi, testAgent } = await startProject({ agents, models: { gone: closedModel.config } });
  const [crashes, absent, hosted] = await Promise.all(
    Object.keys(agents).map((name) => testAgent(name, { input: 'Hi' })),
  );
  expect(crashes).toMatchObject({ score: null, failure: 'The command exited with status 3.\nNo such table' });
  expect(absent.failure).toBe('The command could not be started: ENOENT');
  const { message } = await callApi(connectApi.testModel, { body: { model: 'gone' } }).catch(
    (error) => error,
  );
  for (const failure of [hosted.failure, message]) {
    expect(failure).toContain('ECONNREFUSED');
    expect(failure).not.toContain('127.0.0.1');
  }
});

test('aborting an agent test kills the agent', async () => {
  const script = 'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000)';
  const { origin, directory, listStoredEpisodes } = await startProject({
    agents: { hangs: { command: [process.execPath, '-e', script] } },
  });
  const controller = new AbortController();
  const body = { agent: 'hangs', task: { input: 'Hi' } };
  const pendingTest = callEndpoint(
    connectApi.testAgent,
    { project, body },
    { baseUrl: origin, signal: controller.signal },
  );
  const file = join(directory, 'pid');
  const pid = await vi.waitUntil(() => existsSync(file) && Number(readFileSync(file, 'utf8')), 30_000);
  controller.abort();
  await expect(pendingTest).rejects.toThrow();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 30_000);
  expect(listStoredEpisodes()).toEqual([]);
});

test('a model test makes one call, and a missing key is reported for the agents that need it', async () => {
  const model = await startScriptedModel((_, number) => (number === 1 ? 'ready' : { status: 500, body: {} }));
  const { callApi } = await startProject({
    models: { local: model.config, locked: { ...model.config, apiKeyEnv: 'UNSET_DESK_KEY' } },
    agents: { desk: { environment: 'travel', model: 'locked' } },
  });
  const testLocalModel = () => callApi(connectApi.testModel, { body: { model: 'local' } });
  expect(await testLocalModel()).toMatchObject({
    reply: 'ready',
    usage: { inputTokens: expect.any(Number) },
  });
  await expect(testLocalModel()).rejects.toThrow('HTTP 500');
  expect(model.requests).toHaveLength(2);
  expect(await callApi(connectApi.agentProblems)).toEqual([
    { agent: 'desk', problem: expect.stringContaining('UNSET_DESK_KEY') },
  ]);
});
