/** What Procgraph adds to an episode of a command agent that does nothing, with and without `persistent`. */
import assert from 'node:assert/strict';
import { createScratchDirectory, runCli, startServer } from '../harness.ts';
import { createApiClient } from '../matrix/context.ts';
import { runToCompletion } from '../matrix/runs.ts';
import { formatAtMost, printTable } from '../support/report.ts';

const EPISODE_COUNT = Number(process.env.EPISODE_COUNT ?? 200);
const AGENT = `for await (const _ of (await import('node:readline')).createInterface(process.stdin))
  console.log('{"score": 1}');`;
const command = [process.execPath, 'agent.mjs'];

const directory = createScratchDirectory({
  'procgraph.yaml': { agents: { persistent: { command, persistent: true }, restarted: { command } } },
  'agent.mjs': AGENT,
  'tasks.json': Array.from({ length: EPISODE_COUNT }, (_, index) => ({
    input: `Task ${index}`,
    split: 'validation',
  })),
});
await runCli(directory, 'init', 'p');
await runCli(directory, 'tasks', 'p', 'tasks.json');
const server = await startServer(directory);
const rows = [];
for (const agent of ['persistent', 'restarted']) {
  const run = await runToCompletion(
    { callApi: createApiClient(server.url) },
    { kind: 'experiment', arms: [{ agent, mode: 'none' }], concurrency: 1 },
  );
  assert.equal(run.results[0]?.scored, EPISODE_COUNT);
  const targetMs = agent === 'persistent' ? 20 : undefined;
  rows.push({ agent, 'ms per episode': formatAtMost(run.elapsedMs / EPISODE_COUNT, targetMs) });
}
await server.stop();
printTable(`${EPISODE_COUNT} episodes of an empty Node agent, one at a time, start-up included`, rows);
