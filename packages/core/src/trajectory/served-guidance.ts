import { z } from 'zod';

export const matchSchema = z.enum(['start', 'exact', 'alias', 'held', 'miss']);

/** What an agent is told before a decision. Each step records it. */
export const guidanceSchema = z.object({
  text: z.string(),
  node: z.string().nullable(),
  match: matchSchema,
  /** The error message, if generating guidance failed and the raw text, or nothing, was served instead. */
  failure: z.string().optional(),
});

export type Match = z.infer<typeof matchSchema>;
export type Guidance = z.infer<typeof guidanceSchema>;
