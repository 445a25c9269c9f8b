/** `npm run compare`: Procgraph, GEPA and SkillOpt on one model, task set and token budget. See docs/comparison.md. */
import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkpoint, runOptimizer } from './optimize.ts';
import { readOptions } from './options.ts';
import { printResults, type Result } from './report.ts';
import { type Conditions, openTestbed } from './testbed.ts';

process.once('SIGINT', () => process.exit(130));

const { setup, optimizers, split } = readOptions();
const heldOutTasks = setup.tasks.filter((task) => task.split === split);

const conditions: Conditions = { ...setup, systemPrompt: await readSystemPrompt() };
const unchanged: Checkpoint = { tokens: 0, artifact: { prompt: conditions.systemPrompt } };
const results = [await evaluateCheckpoint('none', 0, unchanged)];
for (const { name, settings, create } of optimizers) {
  const checkpoints = await loadOrCompute(name, settings, () => runOptimizer(create(conditions), conditions));
  for (const tokenBudget of [setup.tokenBudget / 2, setup.tokenBudget]) {
    const checkpoint = checkpoints.findLast(({ tokens }) => tokens <= tokenBudget) ?? unchanged;
    results.push(await evaluateCheckpoint(name, tokenBudget, checkpoint));
  }
}
printResults(`${heldOutTasks.length} ${split} tasks, with 95% intervals`, results);
process.exit();

/** The agent's system prompt is whatever it sends in an episode. */
async function readSystemPrompt(): Promise<string> {
  await using testbed = await openTestbed({ ...setup, systemPrompt: '' });
  const tasks = setup.tasks.filter((task) => task.split === 'validation').slice(0, 1);
  const { episodes } = await testbed.evaluate({ prompt: '' }, tasks);
  return episodes[0]?.systemPrompt ?? '';
}

async function evaluateCheckpoint(
  optimizer: string,
  tokenBudget: number,
  checkpoint: Checkpoint,
): Promise<Result> {
  const { tokens, artifact } = checkpoint;
  const evaluation = await loadOrCompute(split, [artifact, heldOutTasks], async () => {
    await using testbed = await openTestbed(conditions);
    return await testbed.evaluate(artifact, heldOutTasks);
  });
  return { optimizer, tokenBudget, tokens, evaluation };
}

/** Stores a stage's result under a digest of all that it depends on, so that a rerun skips the finished stages. */
async function loadOrCompute<Value>(
  name: string,
  inputs: unknown,
  compute: () => Promise<Value>,
): Promise<Value> {
  const { upstream, agent, tasks, tokenBudget, directory } = setup;
  const seenTasks = tasks.filter((task) => task.split !== 'test');
  const digest = hash('sha256', JSON.stringify([upstream.roles, agent, seenTasks, tokenBudget, inputs]));
  const file = join(directory, `${name}-${digest.slice(0, 12)}.json`);
  console.error(`${name}: ${file}`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await compute(), null, 2));
  return JSON.parse(readFileSync(file, 'utf8'));
}
