import { armComparisonSchema, armSchema } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

export const rolloutSchema = z.object({
  /** Counts the project's rollouts from 1. */
  number: z.int(),
  /** The canary's version; null if there is only a holdout. */
  version: z.int().nullable(),
  /** The version that was `live` during it. */
  control: z.int(),
  percent: z.number(),
  holdout: z.number(),
  /** `superseded`: a later publication ended it. */
  status: z.enum(['active', 'promoted', 'aborted', 'superseded']),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
});

const armReportSchema = z.object({
  arm: armSchema,
  percent: z.number(),
  episodes: z.int(),
  unscored: z.int(),
  /** Users, counting each episode with no user as one. */
  units: z.int(),
  /** The mean over units. */
  score: z.number().nullable(),
  /** Means per episode. */
  steps: z.number().nullable(),
  tokens: z.number().nullable(),
  toolErrors: z.number().nullable(),
});

export const rolloutReportSchema = rolloutSchema.extend({
  arms: z.array(armReportSchema),
  comparisons: z.array(armComparisonSchema),
});

export const rolloutDecisionSchema = z.object({
  action: z.enum(['promote', 'abort']),
  reason: z.string().trim().max(2000).default(''),
});

export type Rollout = z.infer<typeof rolloutSchema>;
export type RolloutReport = z.infer<typeof rolloutReportSchema>;
export type RolloutDecision = z.infer<typeof rolloutDecisionSchema>;

export const rolloutsApi = {
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/rollouts',
    summary: 'List the rollouts, newest first',
    response: z.array(rolloutSchema),
    topics: ['project'],
  }),
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/rollouts/:rollout',
    summary: "Compare a rollout's arms",
    response: rolloutReportSchema,
    topics: ['project', 'episodes'],
  }),
  decide: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/rollouts/:rollout/decision',
    summary: 'Promote or abort the active rollout',
    body: rolloutDecisionSchema,
    response: rolloutReportSchema,
  }),
};
