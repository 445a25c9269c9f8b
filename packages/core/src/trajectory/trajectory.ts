import { z } from 'zod';
import { RESPOND } from '../graph/actions.ts';
import { guidanceSchema } from './served-guidance.ts';
import { toolSchema } from './task.ts';
import { usageSchema } from './usage.ts';

export const scoreSchema = z.number().min(0).max(1);

export const stepSchema = z.object({
  /** A tool's name, or `respond` for a plain reply. */
  action: z.string(),
  /** The call's arguments as JSON, or the reply's text. */
  input: z.string(),
  /** The tool's result, or what the user said next. Null if none came. */
  observation: z.string().nullable(),
  error: z.string().nullable(),
  /** Set when the call was made in the same decision as the step before it. */
  parallel: z.boolean().optional(),
  /** What the agent wrote or reasoned alongside the call. */
  thought: z.string().optional(),
  /** The guidance that was served before this step. Never backfilled. */
  guidance: guidanceSchema.optional(),
  usage: usageSchema.optional(),
});

/** The common episode format, which every reader produces and every analysis consumes. */
export const trajectorySchema = z.object({
  /** The id in the source system, such as a trace id. */
  externalId: z.string().optional(),
  taskId: z.string().optional(),
  /** What the agent was asked. */
  task: z.string(),
  steps: z.array(stepSchema),
  score: scoreSchema.nullable(),
  output: z.string().optional(),
  /** Why the score is what it is, from the agent, a scorer or a person. */
  feedback: z.string().optional(),
  model: z.string().optional(),
  systemPrompt: z.string().optional(),
  /** The tool definitions that the agent's model was given. */
  tools: z.array(toolSchema).optional(),
  /** Milliseconds since the epoch. */
  startedAt: z.number().optional(),
  usage: usageSchema.optional(),
  metadata: z.record(z.string(), z.unknown()).optional(),
});

export type Step = z.infer<typeof stepSchema>;
export type Trajectory = z.infer<typeof trajectorySchema>;

export function countToolCalls(steps: readonly Pick<Step, 'action'>[]): number {
  return steps.filter(({ action }) => action !== RESPOND).length;
}
