import { graphSchema, nodeIdSchema, toolSchema, usageSchema } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

export const MAX_PROCEDURE_CHARACTERS = 200_000;

/** Pairs, not an object, because `__proto__` is an ordinary id. */
const positionsSchema = z
  .array(z.tuple([nodeIdSchema, z.object({ x: z.number(), y: z.number() })]))
  .max(20_000);

/** Counts the draft's writes. */
const revisionSchema = z.object({ revision: z.int() });

const draftChangeSchema = revisionSchema.extend({
  /** The version it was edited from. It is `head`, unless the two conflict. */
  base: z.int(),
  graph: graphSchema,
  positions: positionsSchema,
});

const draftSchema = draftChangeSchema.extend({ baseGraph: graphSchema });

const procedureSchema = z.object({
  model: z.string().min(1),
  text: z.string().trim().min(1, 'Give the text of the procedure').max(MAX_PROCEDURE_CHARACTERS),
  /** By default the tools that the project's episodes recorded, or else those of its policy. */
  tools: z.array(toolSchema).optional(),
});

export const modelSeedSchema = z.object({
  /** Each edge has `metadata.citations`, and the graph has `metadata.uncitedPassages`. */
  graph: graphSchema,
  warnings: z.array(z.string()),
  usage: usageSchema,
});

export type DraftChange = z.infer<typeof draftChangeSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type ModelSeedResult = z.infer<typeof modelSeedSchema>;
export type Procedure = z.infer<typeof procedureSchema>;

export const draftsApi = {
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/draft',
    summary: 'Get the draft, merged onto `head` unless the two conflict',
    response: draftSchema,
    topics: ['draft', 'project'],
  }),
  revision: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/draft/revision',
    summary: "Get only the draft's revision",
    response: revisionSchema,
    topics: ['draft', 'project'],
  }),
  save: defineEndpoint({
    method: 'PUT',
    path: '/api/projects/:project/draft',
    summary: 'Replace the draft; rejected if it is no longer at `revision`',
    // `baseGraph` is ignored. It is accepted so that a caller can send back the draft that it read.
    body: draftSchema.partial({ baseGraph: true }),
    response: revisionSchema,
  }),
  fromProcedure: defineEndpoint({
    method: 'POST',
    path: '/api/projects/:project/graph-from-procedure',
    summary: 'Have a model turn a written procedure into a graph; nothing is stored',
    body: procedureSchema,
    response: modelSeedSchema,
  }),
  agentTools: defineEndpoint({
    method: 'POST',
    path: '/api/agent-tools',
    summary: "List a configured agent's tools, starting its MCP server if need be",
    body: z.object({ agent: z.string().min(1) }),
    response: z.array(toolSchema),
  }),
};
