import type { Task } from '@procgraph/core';
import type { Model } from '../../../platform/config/find-model.ts';
import type { Attempt, Grade } from '../agent.ts';

export interface Scorer {
  /** Throws, naming the cause, if the output cannot be scored. */
  grade(output: string, attempt: Attempt): Grade | Promise<Grade>;
  /** Throws if `task` lacks what `grade` needs. */
  checkTask?(task: Task): void;
  /** The model that its scores depend on. */
  judge?: Model;
}
