import { z } from 'zod';
import type { Tool } from '../trajectory/task.ts';
import { getToolName } from './call-pattern.ts';
import { edgeRefSchema, nodeIdSchema } from './graph.ts';

export const checkpointSchema = z.strictObject({ before: nodeIdSchema, require: nodeIdSchema });

/** Strict, because a misspelt key would otherwise silently disable a safeguard. */
export const policySchema = z.strictObject({
  lockedNodes: z.array(nodeIdSchema).default([]),
  lockedEdges: z.array(edgeRefSchema).default([]),
  checkpoints: z.array(checkpointSchema).default([]),
  /** Tool names and call patterns. Empty means any tool. */
  tools: z.array(nodeIdSchema).default([]),
  maxNodes: z.int().positive().default(150),
  maxEdges: z.int().positive().default(300),
  cycles: z.enum(['allow', 'repair']).default('allow'),
});

export type Checkpoint = z.infer<typeof checkpointSchema>;
export type Policy = z.infer<typeof policySchema>;

/** The tools for a refiner when no agent can describe them. The policy has only their names. */
export function listPolicyTools({ tools }: Policy): Tool[] {
  return [...new Set(tools.map(getToolName))].map((name) => ({ name, description: '' }));
}

export const DEFAULT_POLICY: Policy = policySchema.parse({});
