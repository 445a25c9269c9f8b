import type { StoredEpisode } from '@procgraph/api';
import { toText } from '@procgraph/core';
import { MASK } from '@procgraph/formats/trajectories';
import { getRedactor } from '../../platform/config/redact.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { hashInput } from './hash-input.ts';
import { getTask, listTaskKeys } from './queries/tasks.ts';

/**
 * Returns a predicate: whether an episode belongs to a validation, test or safety task, by id or by input. The
 * refiner must not see those.
 */
export function createHeldOutPredicate(
  { db, getConfig }: Workspace,
  project: string,
): (episode: Pick<StoredEpisode, 'taskId' | 'task'>) => boolean {
  const tasks = listTaskKeys(db, project).filter(({ split }) => split !== 'train');
  if (tasks.length === 0) return () => false;
  const ids = new Set(tasks.map(({ id }) => id));
  const inputs = new Set(tasks.map(({ inputHash }) => inputHash));
  const redact = getRedactor(getConfig());
  let redactedInputs: Set<string> | undefined;

  return ({ taskId, task }) => {
    if ((taskId !== null && ids.has(taskId)) || inputs.has(hashInput(task))) return true;
    if (!task.includes(MASK)) return false;
    // An episode stores its input with secrets masked, and a task does not.
    redactedInputs ??= new Set(
      tasks.map(({ id }) => hashInput(redact(toText(getTask(db, project, id).input)))),
    );
    return redactedInputs.has(hashInput(redact(task)));
  };
}
