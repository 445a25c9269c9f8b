import { setTimeout as sleep } from 'node:timers/promises';
import {
  assertOk,
  callEndpoint,
  getUrl,
  projectsApi,
  type Run,
  runSettingsSchema,
  runsApi,
  tasksApi,
  type Version,
  versionsApi,
} from '../../../packages/api/src/index.ts';
import {
  type Graph,
  type Task,
  type Trajectory,
  trajectorySchema,
} from '../../../packages/core/src/index.ts';
import { createScratchDirectory, startServer } from '../harness.ts';
import type { Gateway, Role } from './gateway.ts';

const TIMEOUT_SECONDS = 7200;
const POLL_INTERVAL_MS = 200;

export interface Evaluation {
  episodes: Trajectory[];
  tokensPerEpisode: number;
}

/** A Procgraph server whose models are the gateway's roles. Every optimizer's episodes run in one. */
export interface Workspace extends AsyncDisposable {
  createProject(tasks: readonly Task[], graph?: Graph): Promise<string>;
  getHead(project: string): Promise<Version>;
  /** Resolves when the run has finished, and throws if it stops for any other reason. */
  executeRun(project: string, settings: object): Promise<Run>;
  /** Runs each task once, with `guidance` as the arm's settings. */
  evaluate(tasks: readonly Task[], guidance: object, graph?: Graph): Promise<Evaluation>;
}

export async function openWorkspace(
  gateway: Gateway,
  agent: object,
  concurrency: number,
): Promise<Workspace> {
  const describeModel = (role: Role): object => ({
    provider: 'openai-compatible',
    baseUrl: gateway.getBaseUrl(role),
    model: role,
    temperature: 0,
    timeoutSeconds: TIMEOUT_SECONDS,
    structuredOutputs: role === 'reflection',
  });
  const roles: Role[] = ['solver', 'guide', 'reflection'];
  const config = {
    models: Object.fromEntries(roles.map((role) => [role, describeModel(role)])),
    agents: { agent: { ...agent, model: 'solver', deterministic: true, timeoutSeconds: TIMEOUT_SECONDS } },
  };
  const { url: baseUrl, stop } = await startServer(createScratchDirectory({ 'procgraph.yaml': config }));
  let projectCount = 0;

  async function createProject(tasks: readonly Task[], graph?: Graph): Promise<string> {
    const project = `project-${++projectCount}`;
    await callEndpoint(projectsApi.create, { body: { id: project, graph } }, { baseUrl });
    const url = baseUrl + getUrl(tasksApi.import, { project, query: { name: 'tasks.json' } });
    await assertOk(await fetch(url, { method: 'POST', body: JSON.stringify(tasks) }));
    return project;
  }

  async function executeRun(project: string, settings: object): Promise<Run> {
    const body = runSettingsSchema.parse({ concurrency, ...settings });
    let run = await callEndpoint(runsApi.launch, { project, body }, { baseUrl });
    while (run.status === 'running') {
      await sleep(POLL_INTERVAL_MS);
      run = await callEndpoint(runsApi.get, { project, run: run.id }, { baseUrl });
    }
    if (run.status !== 'finished') throw new Error(`The run is ${run.status}. ${run.reason}`);
    return run;
  }

  return {
    createProject,
    executeRun,
    async getHead(project) {
      const { head } = await callEndpoint(projectsApi.get, { project }, { baseUrl });
      return callEndpoint(versionsApi.get, { project, version: head }, { baseUrl });
    },
    async evaluate(tasks, guidance, graph) {
      const project = await createProject(
        tasks.map((task) => ({ ...task, split: 'test' })),
        graph,
      );
      const arms = [{ agent: 'agent', ...guidance }];
      const [result] = (await executeRun(project, { kind: 'experiment', split: 'test', arms })).results;
      if (!result || result.unscored > 0) throw new Error(`An episode is unscored. ${result?.failure}`);
      const lines = await (await fetch(`${baseUrl}/api/projects/${project}/episodes.jsonl`)).text();
      const episodes = lines
        .trim()
        .split('\n')
        .map((line) => trajectorySchema.parse(JSON.parse(line)));
      return {
        episodes: tasks.flatMap(({ id }) => episodes.filter(({ taskId }) => taskId === id)),
        tokensPerEpisode: result.tokens,
      };
    },
    [Symbol.asyncDispose]: stop,
  };
}
