import {
  comparisonSchema,
  editSetSchema,
  gateRuleSchema,
  guidanceModeSchema,
  HEURISTICS,
  splitSchema,
  usageSchema,
} from '@procgraph/core';
import { z } from 'zod';
import { candidateSummarySchema, submissionSchema } from './candidates.ts';
import { defineEndpoint } from './endpoint.ts';

export const STATISTICAL_REFINER = 'statistical';

/** Checked before each model call and each episode. Reaching one pauses the run. */
export const capsSchema = z.object({
  tokens: z.int().positive().optional(),
  cost: z.number().positive().optional(),
  minutes: z.number().positive().optional(),
});

/** The agent, its model and its guidance settings. */
export const setupSchema = z.object({
  agent: z.string().min(1),
  /** Overrides the agent's configured model. */
  model: z.string().optional(),
  guide: z.string().optional(),
  /** By default `local-generative` with a guide, and `local-raw` without. */
  mode: guidanceModeSchema.optional(),
});

/** Savings that cannot change a verdict. They are switched off only to measure them. */
export const SAVINGS = ['early-stop', 'reuse'] as const;

const commonSettings = {
  trials: z.int().min(1).max(100).default(1),
  seed: z.int().default(1),
  concurrency: z.int().min(1).max(256).default(4),
  caps: capsSchema.default({}),
  without: z.array(z.enum(SAVINGS)).default([]),
};

export const evolutionSettingsSchema = setupSchema.extend({
  kind: z.literal('evolution'),
  /** A model, or `statistical`. */
  refiner: z.string().min(1).default(STATISTICAL_REFINER),
  rounds: z.int().min(1).max(1000).default(10),
  batch: z.int().min(1).max(10_000).default(20),
  /** `none` adopts every valid candidate, unvalidated. */
  rule: z.enum([...gateRuleSchema.options, 'none']).default('confirmed'),
  review: z.enum(['none', 'before-gate', 'before-adopt']).default('none'),
  /** Departures from the paper's algorithm that save tokens. Each can change a verdict. */
  heuristics: z.array(z.enum(HEURISTICS)).default([]),
  refinerTokens: z.int().min(1000).default(24_000),
  /** Ignore the scores that earlier runs stored, even if the agent's config declares an unchanged `version`. */
  rescore: z.boolean().default(false),
  /** End by comparing the returned graph, the starting graph and no graph on the test split. */
  report: z.boolean().default(true),
  /** Gate this waiting candidate instead of asking the refiner. */
  candidate: z.int().optional(),
  /** Instead of `candidate`: edits to `head`, which become the candidate at launch. */
  submission: submissionSchema.optional(),
  /** Record an acceptance without making a version. Only with `candidate` or `submission`. */
  keepHead: z.boolean().optional(),
  ...commonSettings,
});

export const armSchema = setupSchema.extend({
  /** By default `head`. */
  version: z.int().optional(),
  /** Applied to `version` for this arm only. No version is created. */
  edits: editSetSchema.optional(),
  label: z.string().max(200).optional(),
});

/** The `metadata.variant` of an episode whose graph was neither a version nor a candidate: `version` with `edits`. */
export const variantSchema = z.object({ version: z.int(), edits: editSetSchema });

export const experimentSettingsSchema = z.object({
  kind: z.literal('experiment'),
  /** Each is compared with the first. */
  arms: z.array(armSchema).min(1).max(50),
  split: splitSchema.default('validation'),
  /** The candidate that the experiment adds evidence to. Its finished trials are reused where that is a fair comparison. */
  candidate: z.int().optional(),
  ...commonSettings,
});

export const runSettingsSchema = z.discriminatedUnion('kind', [
  evolutionSettingsSchema,
  experimentSettingsSchema,
]);

export const armResultSchema = z.object({
  label: z.string(),
  version: z.int(),
  agent: z.string(),
  mode: guidanceModeSchema,
  simulated: z.boolean(),
  /** `mean`, `interval` and the figures below cover only the trials that every arm has a score for. */
  mean: z.number().nullable(),
  interval: z.tuple([z.number(), z.number()]),
  /** How many tasks those trials belong to. Absent in results stored before format 3. */
  comparedTasks: z.int().optional(),
  /** This arm's own episodes. */
  scored: z.int(),
  unscored: z.int(),
  /** The cause of one of the unscored episodes. */
  failure: z.string().nullable(),
  /** Means per episode. */
  tokens: z.number(),
  cost: z.number(),
  steps: z.number(),
  /** Against the first arm. */
  comparison: comparisonSchema.nullable(),
});

export const runSummarySchema = z.object({
  id: z.int(),
  settings: runSettingsSchema,
  /** The providers' ids of the models in each role at launch. It is empty for a run that did not record them. */
  modelIds: z.partialRecord(z.enum(['solver', 'guide', 'refiner']), z.array(z.string())),
  /** `waiting` is for a reviewer. A `paused`, `interrupted` or `failed` run can be resumed. */
  status: z.enum(['running', 'waiting', 'paused', 'interrupted', 'failed', 'cancelled', 'finished']),
  /** Why it is not running. */
  reason: z.string().nullable(),
  simulated: z.boolean(),
  /** If someone else moves `head` during the run, this becomes the version that they made. */
  startVersion: z.int(),
  /** The retained version after its latest round. */
  head: z.int(),
  /** Validation scores of the starting and the retained graph, over the `comparedTasks` that both have a score for. */
  baseline: z.number().nullable(),
  score: z.number().nullable(),
  comparedTasks: z.int().nullable(),
  /** Test tasks left out of the closing comparison, because a refiner or the gate has seen them. */
  seenTestTasks: z.int(),
  /** Episodes finished in the present stage. */
  progress: z.object({ stage: z.string(), done: z.int(), total: z.int() }).nullable(),
  /** `usage` was spent, and `saved` is what reused replies would have cost. */
  usage: usageSchema,
  saved: usageSchema,
  elapsedMs: z.number(),
  actor: z.string(),
  createdAt: z.number(),
});

export const runSchema = runSummarySchema.extend({
  rounds: z.array(candidateSummarySchema),
  /** An experiment's arms so far, or an evolution's closing comparison on the test split. */
  results: z.array(armResultSchema),
});

export const runEstimateSchema = z.object({
  /** If nothing is stopped early, reused or already stored. */
  episodes: z.int(),
  tokens: z.number().nullable(),
  cost: z.number().nullable(),
  /** The assumptions behind the estimate, as a sentence. */
  basis: z.string(),
});

export type Caps = z.infer<typeof capsSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Arm = z.infer<typeof armSchema>;
export type Variant = z.infer<typeof variantSchema>;
export type ArmResult = z.infer<typeof armResultSchema>;
export type EvolutionSettings = z.infer<typeof evolutionSettingsSchema>;
export type ExperimentSettings = z.infer<typeof experimentSettingsSchema>;
export type RunSettings = z.infer<typeof runSettingsSchema>;
export type RunSummary = z.infer<typeof runSummarySchema>;
export type Run = z.infer<typeof runSchema>;
export type RunEstimate = z.infer<typeof runEstimateSchema>;

export const runsApi = {
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/runs',
    summary: 'List the runs, newest first',
    response: z.array(runSummarySchema),
    topics: ['runs'],
  }),
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/runs/:run',
    summary: 'Get a run with its rounds and results',
    response: runSchema,
    topics: ['runs'],
  }),
  estimate: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/runs/estimate',
    summary: 'Estimate the episodes, tokens and cost of a run, or say why it could not start',
    body: runSettingsSchema,
    response: runEstimateSchema,
  }),
  launch: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/runs',
    summary: 'Launch an evolution or an experiment',
    body: runSettingsSchema,
    response: runSchema,
  }),
  pause: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/runs/:run/pause',
    summary: 'Pause a run',
    response: runSchema,
  }),
  resume: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/runs/:run/resume',
    summary: 'Resume a run, under new caps if given',
    body: z.object({ caps: capsSchema.optional() }),
    response: runSchema,
  }),
  cancel: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/runs/:run/cancel',
    summary: 'Cancel a run permanently; the versions it made stay',
    response: runSchema,
  }),
};
