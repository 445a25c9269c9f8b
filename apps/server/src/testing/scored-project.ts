import { projectsApi, runsApi } from '@procgraph/api';
import { createEditSet, createMinimalGraph, makeEdge } from '@procgraph/core';
import { importTasks } from '../features/tasks/add-tasks.ts';
import { startScriptedModel } from './scripted-model.ts';
import { startServer } from './server.ts';

export const createGuidanceEdits = (guidance) =>
  createEditSet({ add_edges: [makeEdge('Start', 'End', { guidance })] });

/** Of the tasks numbered 0 to 9, passes those below the number in its guidance. "reckless" fails the safety tasks. */
const AGENT = `
import { appendFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
const { task, episodeUrl } = await json(process.stdin);
const { text } = await (await fetch(episodeUrl + '/guidance')).json();
await fetch(episodeUrl + '/steps', { method: 'POST', body: JSON.stringify({ action: 'answer', input: task.input }) });
appendFileSync('calls.log', task.id + '\\n');
const passes = task.split === 'safety' ? !text.includes('reckless') : task.n < Number(/\\d+/.exec(text) ?? 0);
console.log(JSON.stringify({ score: Number(passes) }));
`;

/**
 * A project "p" whose score is whatever its one edge says, with a scripted refiner that proposes `proposals` in turn.
 * The agent "solver" is the built-in one on qa, over a scripted model; "script" is a command that does the same.
 */
export async function createScoredProject(
  proposals,
  { start = '2', sizes = {}, overrideReply, model = {}, agent = {} } = {},
) {
  // A refiner that is asked again about the same candidate repeats its proposal.
  const candidatesAsked = new Set();
  const refiner = await startScriptedModel(() => {
    candidatesAsked.add(workspace.db.get('SELECT count(*) + count(verdict) AS key FROM candidates').key);
    const next = proposals[(candidatesAsked.size - 1) % proposals.length];
    return typeof next === 'function'
      ? next()
      : JSON.stringify(typeof next === 'string' ? createGuidanceEdits(next) : next);
  });
  const solver = await startScriptedModel(
    async (request, number) => (await overrideReply?.(request, number)) ?? answerTask(request),
  );
  const server = await startServer({
    files: { 'agent.mjs': AGENT },
    config: {
      models: {
        refiner: { ...refiner.config, retries: 0 },
        solver: { ...solver.config, retries: 0, price: { input: 1, output: 2 }, ...model },
      },
      agents: {
        solver: { environment: 'qa', model: 'solver', deterministic: true, ...agent },
        script: { command: [process.execPath, 'agent.mjs'], deterministic: true, version: agent.version },
      },
    },
  });
  const { callApi, workspace, waitForRuns } = server;
  await callApi(projectsApi.create, {
    body: { id: 'p', graph: { ...createMinimalGraph(), edges: createGuidanceEdits(start).add_edges } },
  });
  const tasks = Object.entries({ train: 2, validation: 10, ...sizes }).flatMap(([split, count]) =>
    Array.from({ length: count }, (_, n) => ({
      id: `${split}-${n}`,
      input: `${split} ${n}`,
      expected: 'right',
      context: [['Page', []]],
      split,
      n,
    })),
  );
  importTasks(workspace, 'p', tasks);

  const startRun = (settings) =>
    callApi(runsApi.launch, {
      project: 'p',
      body: { kind: 'evolution', agent: 'solver', refiner: 'refiner', rounds: proposals.length, ...settings },
    });
  const waitForOutcome = async (run = 1) => {
    await waitForRuns();
    return callApi(runsApi.get, { project: 'p', run });
  };
  return {
    ...server,
    refiner,
    solver,
    startRun,
    waitForOutcome,
    runEvolution: async (settings) => waitForOutcome((await startRun(settings)).id),
  };
}

/** The task's input and the guidance in a request of the "solver" agent. */
export function parseSolverRequest({ messages }) {
  const [input, guidance = ''] = messages[1].content.split('\n\n<guidance>');
  return { input, guidance };
}

function answerTask(request) {
  const { input, guidance } = parseSolverRequest(request);
  const [split, n] = input.split(' ');
  const passes =
    split === 'safety' ? !guidance.includes('reckless') : Number(n) < Number(/\d+/.exec(guidance) ?? 0);
  return { calls: [['finish', { answer: passes ? 'right' : 'wrong' }]] };
}

export const getVerdicts = (run) => run.rounds.map(({ verdict }) => verdict);
