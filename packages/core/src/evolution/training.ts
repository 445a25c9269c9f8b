import { createSeededRandom, shuffleItems } from '../random.ts';
import type { Task } from '../trajectory/task.ts';
import type { Episode, Plan, Round, RoundContext } from './ports.ts';
import { retryUnscored, runTrials } from './run-trials.ts';
import { createTrials, type Scored } from './trials.ts';

/** Runs the round's training tasks under the retained graph. */
export function runTrainingBatch({ round, plan, ports }: RoundContext): Promise<Scored<Episode>[]> {
  const trials = createTrials(selectTrainingTasks(round, plan), 1, plan.seed);
  return retryUnscored(async () => {
    await round.enterStage('rollout', trials.length);
    return runTrials(trials, plan.concurrency, (trial) => ports.runEpisode(round.retained, trial));
  });
}

/** Rounds take consecutive slices of one seeded shuffle, wrapping around at its end, after any repeated tasks. */
function selectTrainingTasks(round: Round, plan: Plan): Task[] {
  const order = shuffleItems(plan.tasks.train, createSeededRandom(plan.seed));
  const start = ((round.number - 1) * plan.batch) % order.length;
  const tasksById = new Map(order.map((task) => [task.id, task]));
  const repeated = listRepeatedTaskIds(round, plan).flatMap((id) => tasksById.get(id) ?? []);
  return [...new Set([...repeated, ...order.slice(start), ...order.slice(0, start)])].slice(0, plan.batch);
}

/** The previous round's worst failures, for up to half of the batch. */
function listRepeatedTaskIds({ previousTraining }: Round, { heuristics, batch }: Plan): string[] {
  if (!heuristics.includes('failure-batches')) return [];
  return previousTraining
    .filter(({ score }) => score < 1)
    .toSorted((a, b) => a.score - b.score || a.taskId.localeCompare(b.taskId, 'en'))
    .slice(0, batch / 2)
    .map(({ taskId }) => taskId);
}
