import { graphSchema } from '@procgraph/core';
import { EXPORT_FORMATS } from '@procgraph/formats/graph-files';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';
import { projectSchema } from './projects.ts';

export const versionSummarySchema = z.object({
  number: z.int(),
  parent: z.int().nullable(),
  origin: z.enum(['initial', 'edit', 'evolution', 'override']),
  message: z.string(),
  /** Whether it passed the gate. */
  validated: z.boolean(),
  /** Its first validation score, under the setup of the run that measured it. */
  score: z.number().nullable(),
  /** Whether that score came from a simulated agent. */
  simulated: z.boolean(),
  candidate: z.int().nullable(),
  actor: z.string(),
  createdAt: z.number(),
});

export const versionSchema = versionSummarySchema.extend({ graph: graphSchema });

export const auditEntrySchema = z.object({
  id: z.int(),
  action: z.string(),
  actor: z.string(),
  summary: z.string(),
  details: z.record(z.string(), z.unknown()),
  at: z.number(),
});

export const newVersionSchema = z.object({
  graph: graphSchema,
  /** The version it was edited from. It must still be `head`. */
  parent: z.int(),
  message: z.string().max(2000).default(''),
});

const publicationSchema = z.object({
  version: z.int().optional(),
  /** The percentage of new episodes that get the version. Under 100, `live` stays and a rollout starts. */
  percent: z.number().optional(),
  /** The percentage of new episodes that get no guidance. */
  holdout: z.number().optional(),
});

export type Publication = z.infer<typeof publicationSchema>;
export type VersionSummary = z.infer<typeof versionSummarySchema>;
export type Version = z.infer<typeof versionSchema>;
export type NewVersion = z.infer<typeof newVersionSchema>;
export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const versionsApi = {
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/versions',
    summary: 'List the versions, newest first',
    response: z.array(versionSummarySchema),
    topics: ['project'],
  }),
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/versions/:version',
    summary: 'Get a version with its graph',
    response: versionSchema,
  }),
  save: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/versions',
    summary: 'Save a graph as the next version, unvalidated, and move `head` to it',
    body: newVersionSchema,
    response: versionSchema,
  }),
  publish: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/publish',
    summary: 'Move `live` to a version, by default `head`, or start a rollout of it',
    body: publicationSchema,
    response: projectSchema,
  }),
  rollBack: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/rollback',
    summary: 'Move `head` to another version',
    body: z.object({ version: z.int() }),
    response: projectSchema,
  }),
  audit: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/audit',
    summary: 'Read the audit log, newest first',
    query: z.object({
      before: z.coerce.number().int().optional(),
      limit: z.coerce.number().int().min(1).max(1000).default(200),
    }),
    response: z.array(auditEntrySchema),
    topics: ['project'],
  }),
  export: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/versions/:version/export',
    summary: "Download a version's graph",
    query: z.object({ format: z.enum(EXPORT_FORMATS).default('json') }),
    produces: 'application/json, application/yaml, text/plain, text/markdown',
  }),
};
