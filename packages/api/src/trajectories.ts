import {
  armSchema,
  DEFAULT_SEED_EDGES,
  graphSchema,
  overlaySchema,
  rankedTransitionSchema,
  toolSchema,
} from '@procgraph/core';
import { z } from 'zod';
import { modelSeedSchema } from './drafts.ts';
import { defineEndpoint } from './endpoint.ts';
import { episodeSummarySchema } from './episodes.ts';

/** As a `source`, every source but `run`. */
export const OUTSIDE_RUNS = 'outside-runs';

const wholeNumber = z.coerce.number().int().min(0);
const time = z.union(
  [z.iso.date(), z.iso.datetime({ offset: true })],
  'Use a date or time such as 2026-05-31 or 2026-05-31T12:00:00Z',
);
const score = z.coerce.number().min(0).max(1);

/** `1..5`, the lowest and the highest score possible. */
export const scaleSchema = z
  .string()
  .regex(/^-?\d+(\.\d+)?\.\.-?\d+(\.\d+)?$/, 'Write the scale as MIN..MAX, such as 1..5');

/** The `details` of an error that a `scale` would resolve: the range of the scores found. */
export const scaleQuestionSchema = z.object({ needs: z.literal('scale'), min: z.number(), max: z.number() });

/** An episode must pass every filter that is given. */
export const episodeFilterSchema = z.object({
  search: z.string().max(500).optional(),
  minScore: score.optional(),
  maxScore: score.optional(),
  scored: z.enum(['yes', 'no']).optional(),
  source: z.string().optional(),
  version: wholeNumber.optional(),
  run: wholeNumber.optional(),
  model: z.string().optional(),
  /** Bounds of the start time, both inclusive. A date stands for that whole day in UTC. */
  since: time.optional(),
  until: time.optional(),
  rollout: wholeNumber.optional(),
  arm: armSchema.optional(),
  /** One tool call right after another, with `Start` before the first and `End` after the last. */
  from: z.string().optional(),
  to: z.string().optional(),
  action: z.string().optional(),
  /** The graph that `node`, `edge` and `miss` refer to: a version or the draft. By default `head`. */
  graph: z.union([z.literal('draft'), wholeNumber]).optional(),
  node: z.string().optional(),
  /** A key from `getEdgeKey`. For a ghost edge, its relation is `LEADS_TO`. */
  edge: z.string().optional(),
  /** Whether it has an action that matches no node. */
  miss: z.enum(['yes', 'no']).optional(),
});

export const importReportSchema = z.object({
  /** What the files hold, whether or not it was stored before. */
  episodes: z.int(),
  toolCalls: z.int(),
  meanScore: z.number().nullable(),
  formats: z.array(z.string()),
  added: z.int(),
  /** Stored episodes that were replaced by a newer copy of the same trace or session. */
  updated: z.int(),
  duplicates: z.int(),
  /** The duplicates whose score changed, since they were first imported under another scale. */
  rescored: z.int(),
  /** The first bad records, of `skippedCount`. */
  skipped: z.array(z.object({ file: z.string(), place: z.string(), reason: z.string() })),
  skippedCount: z.int(),
  /** The parts of imported records that could not be read, counted by kind. */
  unread: z.array(z.object({ file: z.string(), reason: z.string(), count: z.int() })),
});

export const scoreReportSchema = z.object({
  /** The episodes that were given a score, and those of them that had another before. */
  scored: z.int(),
  replaced: z.int(),
  unmatched: z.array(z.string()),
  /** Task ids that several episodes share, and that therefore scored none. */
  ambiguous: z.array(z.string()),
});

const analysisSchema = overlaySchema.extend({
  graph: graphSchema,
  /** Those that most separate low scores from high come first. */
  ranked: z.array(rankedTransitionSchema),
  /** Whether any of the episodes is a simulated agent's. */
  simulated: z.boolean(),
});

const seedSchema = z.object({
  graph: graphSchema,
  /** The share of the episodes' transitions that the graph has an edge for. */
  coverage: z.number(),
  episodes: z.int(),
  /** The most edges that a draft could have. */
  mostEdges: z.int(),
  simulated: z.boolean(),
});

const seedQuerySchema = episodeFilterSchema.extend({
  maxEdges: wholeNumber.min(1).default(DEFAULT_SEED_EDGES),
});

const seedWithModelSchema = seedQuerySchema.pick({ maxEdges: true }).extend({
  model: z.string().min(1),
  filter: episodeFilterSchema.default({}),
  /** By default the tools that the episodes recorded. */
  tools: z.array(toolSchema).optional(),
});

const facetsSchema = z.object({
  sources: z.array(z.object({ value: z.string(), count: z.int() })),
  versions: z.array(z.object({ value: z.int(), count: z.int() })),
  runs: z.array(z.object({ value: z.int(), count: z.int() })),
  models: z.array(z.string()),
});

const trendSchema = z.object({
  /** The UTC days that have episodes, oldest first. */
  days: z.array(
    z.object({
      day: z.string(),
      episodes: z.int(),
      scored: z.int(),
      score: z.number().nullable(),
      /** On the filter's `graph`. */
      locatedShare: z.number().nullable(),
    }),
  ),
  events: z.array(z.object({ day: z.string(), kind: z.enum(['publication', 'model']), label: z.string() })),
  simulated: z.boolean(),
});

export type EpisodeFilter = z.infer<typeof episodeFilterSchema>;
export type ImportReport = z.infer<typeof importReportSchema>;
export type ScoreReport = z.infer<typeof scoreReportSchema>;
export type EpisodeAnalysis = z.infer<typeof analysisSchema>;
export type SeedWithModel = z.infer<typeof seedWithModelSchema>;
export type EpisodeTrend = z.infer<typeof trendSchema>;
export type Seed = z.infer<typeof seedSchema>;
export type EpisodeFacets = z.infer<typeof facetsSchema>;

export const trajectoriesApi = {
  import: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/imports',
    summary: 'Import trajectory files, sent as multipart/form-data: all of them, or none if one is invalid',
    query: z.object({ scale: scaleSchema.optional() }),
    consumes: 'multipart/form-data',
    response: importReportSchema,
  }),
  score: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/scores',
    summary: "Set episodes' scores from a table, joined by id",
    body: z.object({ name: z.string(), text: z.string(), scale: scaleSchema.optional() }),
    response: scoreReportSchema,
  }),
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/episodes',
    summary: 'List, filter and search the episodes, newest first',
    query: episodeFilterSchema.extend({
      offset: wholeNumber.default(0),
      limit: wholeNumber.max(1000).default(100),
    }),
    response: z.object({ total: z.int(), episodes: z.array(episodeSummarySchema) }),
    topics: ['episodes', 'project', 'draft'],
  }),
  facets: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/episode-counts',
    summary: 'Count the episodes by source, version and run, and list their models',
    response: facetsSchema,
    topics: ['episodes'],
  }),
  overlay: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/overlay',
    summary: 'Overlay the episodes on a graph, and rank their transitions',
    query: episodeFilterSchema,
    response: analysisSchema,
    topics: ['episodes', 'project', 'draft'],
  }),
  trend: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/episode-trend',
    summary: 'Get the score and located share by day, with publications and model changes',
    query: episodeFilterSchema,
    response: trendSchema,
    // Not `episodes`: it reads every episode, so live traffic must not refetch it on each write.
    topics: ['project', 'draft'],
  }),
  seed: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/seed',
    summary: 'Seed a graph from the episodes, changing nothing',
    query: seedQuerySchema,
    response: seedSchema,
    topics: ['episodes', 'project'],
  }),
  seedWithModel: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/graph-from-episodes',
    summary: 'Seed a graph from the episodes, with texts written by a model; nothing is stored',
    body: seedWithModelSchema,
    response: seedSchema.extend(modelSeedSchema.shape),
  }),
  export: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/episodes.jsonl',
    summary: 'Download the episodes as JSON Lines, in a format that can be imported',
    query: episodeFilterSchema,
    produces: 'application/jsonl',
  }),
  otlpLogs: defineEndpoint({
    method: 'POST',
    path: '/v1/logs',
    summary: 'Receive the GenAI events of OpenTelemetry traces, which some instrumentations send as logs',
    consumes: 'application/x-protobuf, application/json',
    produces: 'application/x-protobuf, application/json',
    access: 'agent',
  }),
  otlp: defineEndpoint({
    method: 'POST',
    path: '/v1/traces',
    summary: 'Receive OpenTelemetry traces for the project in the header `x-procgraph-project`',
    consumes: 'application/x-protobuf, application/json',
    produces: 'application/x-protobuf, application/json',
    access: 'agent',
  }),
};
