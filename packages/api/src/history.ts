import { EDGE_TEXTS, edgeSchema, edgeUsageSchema } from '@procgraph/core';
import { z } from 'zod';
import { candidateSummarySchema } from './candidates.ts';
import { defineEndpoint } from './endpoint.ts';
import { versionSummarySchema } from './versions.ts';

const edgeRevisionSchema = z.object({
  version: versionSummarySchema,
  /** `moved` keeps its texts under a renamed node, another end or another relation. */
  status: z.enum(['added', 'changed', 'moved', 'removed']),
  before: edgeSchema.nullable(),
  after: edgeSchema.nullable(),
  /** The text fields that this version wrote and that no later version changed. */
  wrote: z.array(z.enum(EDGE_TEXTS)),
  /** The proposal behind the version, with its rationale and the gate's figures. */
  candidate: candidateSummarySchema
    .extend({
      /** How many episodes its refiner saw. */
      episodes: z.int(),
      /** Whether a reviewer changed what the refiner wrote for this edge. */
      reworded: z.boolean(),
    })
    .nullable(),
});

const edgeHistorySchema = z.object({
  /** Newest first, along the version's line of parents. */
  revisions: z.array(edgeRevisionSchema),
  refused: z.array(candidateSummarySchema),
});

const graphUsageSchema = z.object({
  /** The number of episodes counted: the latest that the graph guided, up to 1,000. */
  episodes: z.int(),
  simulated: z.boolean(),
  edges: z.array(edgeUsageSchema),
});

export type GraphUsage = z.infer<typeof graphUsageSchema>;
export type EdgeRevision = z.infer<typeof edgeRevisionSchema>;
export type EdgeHistory = z.infer<typeof edgeHistorySchema>;

export const historyApi = {
  edge: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/edge-history',
    summary: "Get the authors of an edge's texts, and the rejected candidates that edited it",
    query: z.object({
      /** A key from `getEdgeKey`. */
      edge: z.string(),
      /** By default `head`. */
      version: z.coerce.number().int().optional(),
    }),
    response: edgeHistorySchema,
    topics: ['project'],
  }),
  versionUsage: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/versions/:version/usage',
    summary: 'Count how often each edge of a version was served and followed',
    response: graphUsageSchema,
  }),
  candidateUsage: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/candidates/:candidate/usage',
    summary: 'Count how often each edge of a candidate was served and followed',
    response: graphUsageSchema,
  }),
};
