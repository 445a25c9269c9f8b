import { z } from 'zod';

export const SPLITS = ['train', 'validation', 'test', 'safety'] as const;
export const splitSchema = z.enum(SPLITS);

/** The fields that an import maps columns to. Tasks with the same `group` stay in one split. */
export const TASK_FIELDS = ['id', 'input', 'expected', 'split', 'group'] as const;

/** Additional fields are passed to the agent unchanged. */
export const taskSchema = z.looseObject({
  id: z.string().min(1),
  input: z.unknown(),
  expected: z.unknown().optional(),
  split: splitSchema,
});

export const toolSchema = z.object({
  name: z.string(),
  description: z.string(),
  /** JSON Schema of the arguments. */
  parameters: z.record(z.string(), z.unknown()).optional(),
});

export type Split = z.infer<typeof splitSchema>;
export type TaskField = (typeof TASK_FIELDS)[number];
export type Task = z.infer<typeof taskSchema>;
export type Tool = z.infer<typeof toolSchema>;
