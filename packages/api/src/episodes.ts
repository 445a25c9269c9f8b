import {
  guidanceModeSchema,
  guidanceSchema,
  scoreSchema,
  splitSchema,
  stepSchema,
  toolSchema,
  usageSchema,
} from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint, doneSchema } from './endpoint.ts';

export const episodeSummarySchema = z.object({
  id: z.int(),
  /** `run`, `api`, `proxy`, `mcp`, `otlp`, or the format of the file it was imported from. */
  source: z.string(),
  externalId: z.string().nullable(),
  taskId: z.string().nullable(),
  /** The start of the task's text. */
  title: z.string(),
  status: z.enum(['running', 'finished', 'failed']),
  score: z.number().nullable(),
  /** Why a failed episode has no score. */
  failure: z.string().nullable(),
  simulated: z.boolean(),
  /** The graph that guided it: a version, a candidate, or neither if it was imported. */
  version: z.int().nullable(),
  candidate: z.int().nullable(),
  mode: guidanceModeSchema.nullable(),
  run: z.int().nullable(),
  split: splitSchema.nullable(),
  trial: z.int().nullable(),
  stepCount: z.int(),
  toolCalls: z.int(),
  /** Includes reused replies, so it is what the episode would cost on its own. */
  usage: usageSchema,
  startedAt: z.number(),
});

export const episodeSchema = episodeSummarySchema.extend({
  task: z.string(),
  steps: z.array(stepSchema),
  output: z.string().nullable(),
  feedback: z.string().nullable(),
  model: z.string().nullable(),
  systemPrompt: z.string().nullable(),
  tools: z.array(toolSchema).nullable(),
  metadata: z.record(z.string(), z.unknown()),
});

const servedGuidanceSchema = guidanceSchema.extend({
  /** Null under a candidate, which is not a version yet. */
  version: z.int().nullable(),
});

export const stepReportSchema = z.object({
  action: z.string().min(1).max(500),
  input: z.unknown().optional(),
  observation: z.unknown().optional(),
  error: z.unknown().optional(),
  parallel: z.boolean().optional(),
  thought: z.string().optional(),
});

export const episodeResultSchema = z.object({
  score: scoreSchema.nullish(),
  output: z.unknown().optional(),
  /** The reason for the score. A value that is not text is stored as JSON. */
  feedback: z.unknown().optional(),
});

const episodeUpdateSchema = z.object({ score: scoreSchema.nullish(), feedback: z.string().nullish() });

const agentStepsSchema = z.array(stepReportSchema);

export type EpisodeSummary = z.infer<typeof episodeSummarySchema>;
export type StoredEpisode = z.infer<typeof episodeSchema>;
export type ServedGuidance = z.infer<typeof servedGuidanceSchema>;
export type StepReport = z.infer<typeof stepReportSchema>;
export type EpisodeResult = z.infer<typeof episodeResultSchema>;

export type EpisodeUpdate = z.infer<typeof episodeUpdateSchema>;

/** The key in an episode's `metadata` that is set when it holds conversations with different system prompts. */
export const MIXED_PROMPTS_FLAG = 'hasMixedSystemPrompts';

export function getEpisodeWarning({ metadata }: Pick<StoredEpisode, 'metadata'>): string | undefined {
  if (!metadata[MIXED_PROMPTS_FLAG]) return undefined;
  return "This episode holds conversations with different system prompts, and all were guided and recorded as the agent's. Send other model calls, such as a user simulator's, to {episodeUrl}/unguided/v1. A command agent finds that URL in PROCGRAPH_UNGUIDED_BASE_URL.";
}

export const episodesApi = {
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/episodes/:episode',
    summary: 'Get an episode with its steps',
    response: episodeSchema,
    topics: ['episodes'],
  }),
  update: defineEndpoint({
    method: 'PATCH',
    path: '/api/projects/:project/episodes/:episode',
    summary: 'Set the score or feedback of an episode outside a run; null removes it',
    body: episodeUpdateSchema,
    response: doneSchema,
  }),
  end: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/episodes/:episode/end',
    summary: 'Mark a running episode outside a run as finished',
    response: doneSchema,
  }),
  delete: defineEndpoint({
    method: 'DELETE',
    path: '/api/projects/:project/episodes/:episode',
    summary: 'Delete an episode outside a run',
    response: doneSchema,
  }),
  start: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/episodes',
    summary: 'Start an episode on the live version; `id` is null while the database cannot be written',
    body: z.object({
      task: z.unknown().optional(),
      /** A rollout keeps all episodes of one user in one arm. */
      user: z.string().max(1000).optional(),
    }),
    response: z.object({ id: z.int().nullable(), episodeUrl: z.string() }),
    access: 'agent',
  }),
  guidance: defineEndpoint({
    method: 'GET',
    path: '/episodes/:secret/guidance',
    summary: 'Get the guidance for the next decision',
    response: servedGuidanceSchema,
    access: 'public',
  }),
  step: defineEndpoint({
    method: 'POST',
    path: '/episodes/:secret/steps',
    summary: 'Record a step, and get the next guidance',
    body: stepReportSchema,
    response: servedGuidanceSchema,
    access: 'public',
  }),
  history: defineEndpoint({
    method: 'POST',
    path: '/episodes/:secret/history',
    summary: "Record what is new in a conversation's steps, and get the next guidance",
    body: z.object({ task: z.string().optional(), steps: agentStepsSchema }),
    response: servedGuidanceSchema,
    access: 'public',
  }),
  reply: defineEndpoint({
    method: 'POST',
    path: '/episodes/:secret/reply',
    summary: "Record a model's decision, whose outcomes the next history will bring",
    body: z.object({ steps: agentStepsSchema, usage: usageSchema.omit({ cost: true }).optional() }),
    response: doneSchema,
    access: 'public',
  }),
  finish: defineEndpoint({
    method: 'POST',
    path: '/episodes/:secret/finish',
    summary: 'Finish an episode outside a run; call it again to attach a score later',
    body: episodeResultSchema,
    response: doneSchema,
    access: 'public',
  }),
};
