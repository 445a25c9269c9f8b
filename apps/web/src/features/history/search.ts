import { z } from 'zod';

export const historySchema = z.object({
  view: z.enum(['versions', 'audit']).default('versions'),
  /** By default `head`. */
  version: z.int().optional(),
  /** By default the version's parent. */
  against: z.union([z.int(), z.literal('none')]).optional(),
  node: z.string().optional(),
  edge: z.string().optional(),
  /** The audit log shows the entries before this one. */
  before: z.int().optional(),
});
