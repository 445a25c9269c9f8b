import { computeStableHash } from '../random.ts';
import { estimateTokens } from '../text.ts';
import type { Trajectory } from '../trajectory/trajectory.ts';

/** Equal for attempts at the same task: its id, or else the hash of its text. */
export type TaskKey = string | number;

/** A shorter opening, such as "Hi", is shared by unrelated conversations. */
const MIN_TASK_TOKENS = 4;

/** Null if `task` is too short to identify a task. */
export function hashTaskText(task: string): number | null {
  return estimateTokens(task.slice(0, 100)) < MIN_TASK_TOKENS ? null : computeStableHash(task);
}

export function getTaskKey({ taskId, task }: Pick<Trajectory, 'taskId' | 'task'>): TaskKey | null {
  return taskId ?? hashTaskText(task);
}

/** For each episode, its task key if it is one of several scored attempts at that task. */
export function findRepeatedTasks(
  taskKeys: readonly (TaskKey | null)[],
  scores: readonly (number | null)[],
): (TaskKey | undefined)[] {
  const scoredKeys = taskKeys.map((key, index) => (scores[index] === null ? null : key));
  const counts = new Map<TaskKey, number>();
  for (const key of scoredKeys) if (key !== null) counts.set(key, (counts.get(key) ?? 0) + 1);
  return scoredKeys.map((key) => (key !== null && counts.get(key) !== 1 ? key : undefined));
}
