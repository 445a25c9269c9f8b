import { TASK_FIELDS, type TaskField } from '@procgraph/core';
import { findName } from '../fields.ts';

/** The column that each field of a task is read from. The empty string means none. */
export type TaskColumns = Record<TaskField, string>;

/** In order of priority. */
export const COLUMN_ALIASES: Record<TaskField, readonly string[]> = {
  id: ['id'],
  input: [
    'input',
    'question',
    'user_scenario',
    'prompt',
    'query',
    'problem_statement',
    'problem',
    'instruction',
    'task',
  ],
  expected: [
    'expected',
    'expected_output',
    'expected_answer',
    'answer',
    'target',
    'ground_truth',
    'ideal',
    'reference',
  ],
  split: ['split'],
  group: ['group'],
};

/** Maps each field to one of `keys`: the one that `chosen` names, or else one with a known name. */
export function resolveColumns(keys: readonly string[], chosen: Partial<TaskColumns>): TaskColumns {
  const unchosenKeys = keys.filter((key) => !findName(Object.values(chosen), [key]));
  const entries = TASK_FIELDS.map((field) => {
    const name = chosen[field];
    return [
      field,
      (name === undefined ? findName(unchosenKeys, COLUMN_ALIASES[field]) : name && findName(keys, [name])) ??
        '',
    ];
  });
  return Object.fromEntries(entries);
}
