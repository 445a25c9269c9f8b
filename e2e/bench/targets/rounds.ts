/** How long rounds take, what one adds to its model calls, and what more workers gain. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startRedis } from '../../../apps/server/src/testing/redis.ts';
import { serveScriptedModel } from '../../../apps/server/src/testing/scripted-model.ts';
import {
  createScratchDirectory,
  readReadyMessage,
  runCli,
  spawnCli,
  startServer,
  stopProcess,
} from '../harness.ts';
import { createApiClient } from '../matrix/context.ts';
import { runToCompletion } from '../matrix/runs.ts';
import { formatAtLeast, formatAtMost, printTable } from '../support/report.ts';
import { measureMs } from '../support/timing.ts';

const MODEL_MS = 200;
const CALLS = 5;
const CONCURRENCY = 32;

const buildQuestions = (split: string, count: number): object[] =>
  Array.from({ length: count }, (_, n) => ({
    input: `${split} ${n}`,
    expected: 'yes',
    context: [['Page', ['Text.']]],
    split,
  }));

/** Every episode makes the same number of calls, so the time that the calls alone impose is known exactly. */
async function measureOverhead(): Promise<void> {
  const model = await serveScriptedModel(async ({ messages, tools }, number) => {
    await sleep(MODEL_MS);
    if (!tools)
      return JSON.stringify({
        add_edges: [{ source: 'Start', target: 'End', relation: 'LEADS_TO', guidance: `Idea ${number}.` }],
      });
    const isLast = messages.filter(({ role }) => role === 'tool').length === CALLS - 1;
    return { calls: [isLast ? ['finish', { answer: 'yes' }] : ['search', { query: 'Page' }]] };
  });
  const rows = [];
  for (const waves of [1, 10]) {
    const directory = createScratchDirectory({
      'procgraph.yaml': {
        models: { slow: model.config },
        agents: { reader: { environment: 'qa', model: 'slow', version: 1 } },
      },
      'tasks.json': [
        ...buildQuestions('train', CONCURRENCY),
        ...buildQuestions('validation', CONCURRENCY * waves),
      ],
    });
    await runCli(directory, 'init', 'p');
    await runCli(directory, 'tasks', 'p', 'tasks.json');
    const server = await startServer(directory);
    const context = { callApi: createApiClient(server.url) };
    const settings = {
      kind: 'evolution',
      agent: 'reader',
      refiner: 'slow',
      rounds: 1,
      rule: 'paper',
      batch: CONCURRENCY,
      concurrency: CONCURRENCY,
    } as const;
    // The first run scores the starting graph, which is no part of a round.
    await runToCompletion(context, settings);
    const { elapsedMs, rounds } = await runToCompletion(context, settings);
    assert.equal(rounds[0]?.verdict, 'accepted');
    await server.stop();
    const imposed = ((1 + waves) * CALLS + 1) * MODEL_MS;
    rows.push({
      'validation tasks': CONCURRENCY * waves,
      'calls alone, ms': imposed,
      'round, ms': elapsedMs,
      ratio: formatAtMost(elapsedMs / imposed, 1.15),
    });
  }
  model.close();
  printTable(`One round over HTTP, ${MODEL_MS} ms scripted model, concurrency ${CONCURRENCY}`, rows);
}

async function measureThroughput(count: number): Promise<number> {
  const redis = await startRedis();
  const directory = createScratchDirectory({
    'procgraph.yaml': {
      queue: { redis: redis.url },
      agents: { waits: { command: ['sh', '-c', `sleep 1; echo '{"score": 1}'`] } },
    },
    'tasks.json': buildQuestions('validation', 120),
  });
  await runCli(directory, 'init', 'p');
  await runCli(directory, 'tasks', 'p', 'tasks.json');
  const pool = Array.from({ length: count }, () => spawnCli(directory, ['worker', '--concurrency', '4']));
  await Promise.all(pool.map(readReadyMessage));
  const elapsedMs = await measureMs(() =>
    runCli(directory, 'eval', 'p', '--agent', 'waits', '--concurrency', '24'),
  );
  await Promise.all(pool.map(stopProcess));
  await redis.stop();
  return 120_000 / elapsedMs;
}

await measureOverhead();
const [one, three] = [await measureThroughput(1), await measureThroughput(3)];
printTable('Episodes a second through Redis: an agent that waits 1 s, four at once on each worker', [
  { 'one worker': one, 'three workers': three, ratio: formatAtLeast(three / one, 2.5) },
]);
