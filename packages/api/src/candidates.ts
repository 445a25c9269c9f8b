import {
  comparisonSchema,
  editSetSchema,
  flagSchema,
  graphSchema,
  pairSchema,
  problemSchema,
  STAGES,
  usageSchema,
  verdictSchema,
} from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';
import { episodeSummarySchema } from './episodes.ts';

export const candidateSummarySchema = z.object({
  id: z.int(),
  run: z.int().nullable(),
  round: z.int().nullable(),
  /** The refiner's name, or `person`. */
  author: z.string(),
  /** The version it edits, and the one it became if adopted. */
  base: z.int(),
  version: z.int().nullable(),
  /** Null once decided. `review` waits for a person before the gate, and `approval` after passing it. */
  stage: z.enum([...STAGES, 'review', 'approval']).nullable(),
  verdict: verdictSchema.nullable(),
  /** Why it has its verdict, as a sentence and as a stable code. */
  reason: z.string().nullable(),
  reasonCode: z.string().nullable(),
  edits: editSetSchema.nullable(),
  /** The reviewer who last changed `edits`. */
  revisedBy: z.string().nullable(),
  /** Each change in words. */
  changes: z.array(z.string()),
  /** Equal for candidates with the same graph. */
  fingerprint: z.string().nullable(),
  flags: z.array(flagSchema),
  retainedScore: z.number().nullable(),
  comparison: comparisonSchema.nullable(),
  simulated: z.boolean(),
  usage: usageSchema,
  createdAt: z.number(),
});

const evidenceSchema = pairSchema.extend({
  retainedEpisode: z.int().nullable(),
  candidateEpisode: z.int().nullable(),
});

export const candidateSchema = candidateSummarySchema.extend({
  /** Null until proposed, or if the refiner's reply could not be read. */
  graph: graphSchema.nullable(),
  problems: z.array(problemSchema),
  /** What the refiner wrote, if a reviewer has changed `edits` since. */
  originalEdits: editSetSchema.nullable(),
  exchanges: z.array(z.object({ prompt: z.string(), reply: z.string() })),
  pairs: z.array(evidenceSchema),
  safetyPairs: z.array(evidenceSchema),
  /** The episodes that the refiner saw. */
  training: z.array(episodeSummarySchema),
});

const reasonSchema = z.string().trim().min(1, 'Give a reason').max(2000);

export const reviewSchema = z.discriminatedUnion('action', [
  /** Continues the waiting run: to the gate, or after the gate to adoption. Changed edits are gated again. */
  z.object({ action: z.literal('continue'), edits: editSetSchema.optional() }),
  /** Replaces a waiting candidate's edits with edits made on `head`. The candidate keeps waiting. */
  z.object({ action: z.literal('revise'), edits: editSetSchema, base: z.int() }),
  z.object({ action: z.literal('decline'), reason: reasonSchema }),
  /** Adopts without the gate or against its verdict. The version is unvalidated, and the policy still applies. */
  z.object({ action: z.literal('adopt'), reason: reasonSchema, edits: editSetSchema.optional() }),
]);

export const candidateFilterSchema = z.object({
  /** `refused` leaves out rounds that proposed nothing. */
  state: z.enum(['all', 'waiting', 'refused']).default('all'),
  verdict: verdictSchema.optional(),
  run: z.coerce.number().int().optional(),
  node: z.string().optional(),
  /** A key from `getEdgeKey`. */
  edge: z.string().optional(),
  search: z.string().optional(),
});

export type CandidateSummary = z.infer<typeof candidateSummarySchema>;
export type Candidate = z.infer<typeof candidateSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type CandidateFilter = z.infer<typeof candidateFilterSchema>;

/** A person's edits to the version `base`, which must be `head`. */
export const submissionSchema = z.object({
  base: z.int(),
  edits: editSetSchema,
  /** The candidate that they revise. The new candidate keeps its author, prompts and training episodes. */
  revises: z.int().optional(),
});

export type Submission = z.infer<typeof submissionSchema>;

export const candidatesApi = {
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/candidates',
    summary: 'List candidates, newest first',
    query: candidateFilterSchema,
    response: z.array(candidateSummarySchema),
    topics: ['runs'],
  }),
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/candidates/:candidate',
    summary: 'Get a candidate with its graph and evidence',
    response: candidateSchema,
    topics: ['runs'],
  }),
  submit: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/candidates',
    summary: "Make a person's edits to `head` a waiting candidate, which a run can then gate",
    body: submissionSchema,
    response: candidateSchema,
  }),
  propose: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/proposals',
    summary:
      'Have a refiner propose from the imported and live scored episodes; the candidate waits for review',
    body: z.object({ refiner: z.string().min(1), episodes: z.int().min(2).max(5000).default(200) }),
    response: candidateSchema,
  }),
  review: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/candidates/:candidate/review',
    summary: 'Continue, revise, decline or adopt a candidate',
    body: reviewSchema,
    response: candidateSchema,
  }),
  grid: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/runs/:run/grid',
    summary: "Get every validation pair of a run's candidates",
    response: z.array(z.object({ candidate: z.int(), pairs: z.array(evidenceSchema) })),
    topics: ['runs'],
  }),
  export: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/candidates-export',
    summary: 'Download candidates: whole as JSON, or a row each as CSV',
    query: candidateFilterSchema.extend({ format: z.enum(['json', 'csv']).default('json') }),
    produces: 'application/json, text/csv',
  }),
};
