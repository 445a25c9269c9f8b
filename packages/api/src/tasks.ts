import { splitSchema, TASK_FIELDS, taskSchema, toText } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

export const MAX_TASK_FILE_BYTES = 100 * 1024 * 1024;

/** With no split, a stable hash of its input picks one. */
export const newTaskSchema = taskSchema.extend({ split: splitSchema.optional() });
export const splitCountsSchema = z.record(splitSchema, z.int());

const taskInputSchema = z.unknown().refine((input) => toText(input).trim() !== '', 'A task needs an input');

export const taskFilterSchema = z.object({
  split: splitSchema.optional(),
  /** Words that must all be in the id, the input or the expected result. */
  search: z.string().optional(),
});

/** Tasks by id, or all that pass a filter. */
const taskSelectionSchema = z.union([
  z.strictObject({ ids: z.array(z.string()) }),
  z.strictObject({ filter: taskFilterSchema.strict() }),
]);

/** With its texts shortened for a list. */
const taskSummarySchema = z.object({
  id: z.string(),
  split: splitSchema,
  input: z.string(),
  expected: z.string(),
});

/** The column that each field is read from, or the empty string for none. */
const taskColumnsSchema = z.record(z.enum(TASK_FIELDS), z.string());

export const chosenColumnsSchema = z.partialRecord(z.enum(TASK_FIELDS), z.string());

const taskPreviewSchema = z.object({
  recordCount: z.int(),
  /** The file's columns, each with its first value that is not blank. */
  examples: z.array(z.object({ column: z.string(), value: z.string() })),
  columns: taskColumnsSchema,
});

/** The file's name, for its extension and for messages. */
const fileNameSchema = z.string().min(1).max(500).default('tasks');

const taskImportSchema = z.object({
  columns: taskColumnsSchema,
  added: z.int(),
  replaced: z.int(),
  unchanged: z.int(),
  splits: splitCountsSchema,
});

const shareSchema = z.number().min(0).max(1e9);
const sharesSchema = z
  .object({ train: shareSchema, validation: shareSchema, test: shareSchema })
  .refine(({ train, validation, test }) => train + validation + test > 0, 'Give at least one split a share');

const changedSchema = z.object({ changed: z.int() });

export type NewTask = z.infer<typeof newTaskSchema>;
export type SplitCounts = z.infer<typeof splitCountsSchema>;
export type TaskFilter = z.infer<typeof taskFilterSchema>;
export type TaskSelection = z.infer<typeof taskSelectionSchema>;
export type TaskSummary = z.infer<typeof taskSummarySchema>;
export type TaskPreview = z.infer<typeof taskPreviewSchema>;
export type TaskImport = z.infer<typeof taskImportSchema>;
export type Shares = z.infer<typeof sharesSchema>;

export const tasksApi = {
  counts: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/task-counts',
    summary: 'Count the tasks in each split',
    response: splitCountsSchema,
    topics: ['tasks'],
  }),
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/tasks',
    summary: 'List tasks, in the order they were added',
    query: taskFilterSchema.extend({
      offset: z.coerce.number().int().min(0).default(0),
      limit: z.coerce.number().int().min(1).max(1000).default(100),
    }),
    response: z.object({ total: z.int(), tasks: z.array(taskSummarySchema) }),
    topics: ['tasks'],
  }),
  get: defineEndpoint({
    method: 'GET',
    // The id is a query parameter because an id such as ".." is not a valid path segment.
    path: '/api/projects/:project/task',
    summary: 'Get a whole task',
    query: z.object({ id: z.string() }),
    response: taskSchema,
    topics: ['tasks'],
  }),
  save: defineEndpoint({
    method: 'PUT',
    path: '/api/projects/:project/task',
    summary: 'Add a task, or replace `previous`; rejected if that has changed meanwhile',
    body: z.object({ task: taskSchema.extend({ input: taskInputSchema }), previous: taskSchema.optional() }),
    response: taskSchema,
  }),
  preview: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/tasks/preview',
    summary:
      'List the columns of a task file, which is the body, and their default mapping; nothing is stored',
    query: z.object({ name: fileNameSchema }),
    consumes: 'text/*',
    response: taskPreviewSchema,
  }),
  import: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/tasks/import',
    summary: 'Add the tasks in a file, which is the body',
    query: z.object({
      name: fileNameSchema,
      split: splitSchema.optional(),
      /** Lets a task take the id of one with another input. */
      replace: z.stringbool().optional(),
      /** A JSON object that names the column of some fields, such as `{"input": "Prompt", "id": ""}`. */
      columns: z.string().optional(),
    }),
    consumes: 'text/*',
    response: taskImportSchema,
  }),
  move: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/tasks/move',
    summary: 'Move tasks to a split',
    body: z.object({ tasks: taskSelectionSchema, split: splitSchema }),
    response: changedSchema,
  }),
  resplit: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/tasks/resplit',
    summary: 'Reassign all tasks except the safety tasks to splits, in proportion to the shares',
    body: z.object({ shares: sharesSchema, seed: z.int().default(1) }),
    response: changedSchema,
  }),
  delete: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/tasks/delete',
    summary: 'Delete tasks; their episodes stay',
    body: z.object({ tasks: taskSelectionSchema }),
    response: changedSchema,
  }),
  export: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/tasks/export',
    summary: 'Download tasks',
    query: taskFilterSchema,
    produces: 'application/jsonl',
  }),
};
