import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runsApi } from '@procgraph/api';
import { createEditSet } from '@procgraph/core';
import { serveScriptedModel } from '../scripted-model.ts';
import { createGraphWithGuidance } from './edits.ts';
import { incrementCount, type Sandbox, type Scenario, type StartedProcess, waitUntil } from './sandbox.ts';

/** Passes the tasks numbered below the number in its guidance, and leaves a child behind. */
const AGENT = `
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
const { task, episodeUrl } = await json(process.stdin);
const child = spawn('sleep', ['150'], { stdio: 'ignore' });
child.unref();
appendFileSync('agents.log', process.pid + ' ' + child.pid + '\\n');
const { text } = await (await fetch(episodeUrl + '/guidance')).json();
await fetch(episodeUrl + '/steps', { method: 'POST', body: '{"action":"answer"}' });
console.log(JSON.stringify({ score: Number(task.n < Number(/\\d+/.exec(text) ?? 0)) }));
`;
const PROPOSALS = ['2', '1', '4'];
const SETTINGS = { agent: 'agent', refiner: 'refiner', rounds: PROPOSALS.length, batch: 1, concurrency: 2 };
const FLAGS = Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, String(value)]);
const TASKS = ['train', 'validation', 'validation', 'validation', 'validation'].map((split, n) =>
  JSON.stringify({ input: `Task ${n}`, split, n: n - 1 }),
);

/** Kills each run repeatedly, in the CLI or the server. Its result must equal that of an undisturbed run. */
export const crashRuns: Scenario = async (sandbox, random, killCount) => {
  const refiner = await serveScriptedModel(() => {
    const [open] = sandbox.selectRows<{ round: number }>('SELECT round FROM candidates ORDER BY id DESC');
    return JSON.stringify(
      createEditSet({ add_edges: createGraphWithGuidance(PROPOSALS[(open?.round ?? 0) - 1] ?? '').edges }),
    );
  });
  const config = {
    models: { refiner: refiner.config },
    agents: { agent: { command: [process.execPath, 'agent.mjs'] } },
  };
  sandbox.writeFile('procgraph.yaml', JSON.stringify(config));
  sandbox.writeFile('agent.mjs', AGENT);
  sandbox.writeFile('tasks.jsonl', TASKS.join('\n'));
  const killCounts = {};
  try {
    await runWithKills(sandbox, 'undisturbed', random, 0, killCounts);
    const expected = readRunResult(sandbox, 'undisturbed');
    assert.deepEqual(
      expected.rounds.map(({ verdict }) => verdict),
      ['accepted', 'rejected', 'accepted'],
    );
    for (let remainingKills = killCount, iteration = 0; remainingKills > 0; iteration++) {
      remainingKills -= await runWithKills(sandbox, `p${iteration}`, random, remainingKills, killCounts);
      assert.deepEqual(readRunResult(sandbox, `p${iteration}`), expected);
    }
  } finally {
    refiner.close();
  }
  return killCounts;
};

/** Runs a new project's evolution to its end with up to `maxKills` kills. Returns the number of kills. */
async function runWithKills(
  sandbox: Sandbox,
  project: string,
  random: () => number,
  maxKills: number,
  killCounts: Record<string, number>,
): Promise<number> {
  await sandbox.runCli('init', project);
  await sandbox.runCli('tasks', project, 'tasks.jsonl');
  const findRun = () =>
    sandbox.selectRows<{ id: number; status: string }>(
      'SELECT id, status FROM runs WHERE project = ?',
      project,
    )[0];
  const isOver = (): boolean => ['finished', 'failed'].includes(findRun()?.status ?? '');
  const listFinishedEpisodes = () =>
    sandbox.selectRows<{ trialKey: string }>(
      "SELECT id, trialKey FROM episodes WHERE project = ? AND status <> 'running' ORDER BY id",
      project,
    );

  for (let kills = 0; ; kills++) {
    sandbox.writeFile('agents.log', '');
    const before = listFinishedEpisodes();
    const executor = await startExecutor(sandbox, project, findRun()?.id, random() < 0.5);
    const agentCount = kills < maxKills ? 1 + Math.floor(random() * 6) : Number.POSITIVE_INFINITY;
    await waitUntil(
      'enough agents have started',
      () => listAgentPids(sandbox).length >= agentCount || isOver(),
    );
    await sleep(random() * 250);
    await executor.kill();
    await waitUntil('the agents have died', () => !isAnyAlive(listAgentPids(sandbox).flat()));

    const after = listFinishedEpisodes();
    const kept = new Set(after.map((episode) => JSON.stringify(episode)));
    assert.ok(
      before.every((episode) => kept.has(JSON.stringify(episode))),
      'A finished episode was lost.',
    );
    assert.equal(
      new Set(after.map(({ trialKey }) => trialKey)).size,
      after.length,
      'An episode was stored twice.',
    );
    const unstoredCount = listAgentPids(sandbox).length - (after.length - before.length);
    assert.ok(unstoredCount <= (isOver() ? 0 : SETTINGS.concurrency), 'A finished episode was run again.');
    if (isOver()) return kills;
    const [open] = sandbox.selectRows<{ stage: string | null }>(
      'SELECT stage FROM candidates ORDER BY id DESC',
    );
    incrementCount(killCounts, open?.stage ?? 'between rounds');
  }
}

async function startExecutor(
  sandbox: Sandbox,
  project: string,
  run: number | undefined,
  usesCli: boolean,
): Promise<StartedProcess> {
  if (usesCli) return sandbox.startCli('evolve', project, ...(run ? ['--resume'] : FLAGS));
  const server = await sandbox.startServer();
  if (run) await server.callApi(runsApi.resume, { project, run, body: {} });
  else await server.callApi(runsApi.launch, { project, body: { kind: 'evolution', ...SETTINGS } });
  return server;
}

function readRunResult(
  sandbox: Sandbox,
  project: string,
): { run: unknown; rounds: { verdict: string }[]; versions: unknown } {
  const selectProjectRows = <Row>(select: string): Row[] =>
    sandbox.selectRows(`${select} WHERE project = ? ORDER BY rowid`, project);
  return {
    run: selectProjectRows('SELECT status, baseline, score, head FROM runs'),
    rounds: selectProjectRows(
      'SELECT verdict, reason, comparison, fingerprint, json_array_length(training) FROM candidates',
    ),
    versions: selectProjectRows('SELECT graph, score, validated FROM versions'),
  };
}

/** The pids of each agent that has started, and of its child. */
function listAgentPids(sandbox: Sandbox): string[][] {
  const lines = readFileSync(join(sandbox.directory, 'agents.log'), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => line.split(' '));
}

/** Zombies count as dead: a container may have no process that reaps them. */
function isAnyAlive(pids: readonly string[]): boolean {
  return execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .some(([pid = '', state = '']) => pids.includes(pid) && !state.startsWith('Z'));
}
