import { graphSchema, guidanceModeSchema, policySchema } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

export const projectIdSchema = z
  .string()
  .regex(
    /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,63}$/u,
    'Use up to 64 letters, digits, dots, dashes and underscores',
  );

/** How agents outside a run are guided. */
const servingSchema = z.object({ mode: guidanceModeSchema, guide: z.string().nullable() });

export const projectSchema = z.object({
  id: projectIdSchema,
  /** The agent's job, as described to the refiner. */
  description: z.string(),
  example: z.string().nullable(),
  head: z.int(),
  live: z.int(),
  policy: policySchema,
  serving: servingSchema,
  createdAt: z.number(),
});

export const newProjectSchema = z.object({
  id: projectIdSchema,
  description: z.string().max(20_000).optional(),
  example: z.string().optional(),
  graph: graphSchema.optional(),
  policy: policySchema.optional(),
});

export const projectChangeSchema = z.object({
  description: z.string().max(20_000).optional(),
  serving: servingSchema.optional(),
});

export type Project = z.infer<typeof projectSchema>;
export type NewProject = z.infer<typeof newProjectSchema>;
export type ProjectChange = z.infer<typeof projectChangeSchema>;

export const projectsApi = {
  list: defineEndpoint({
    method: 'GET',
    path: '/api/projects',
    summary: 'List the projects',
    response: z.array(projectSchema),
    topics: ['project'],
  }),
  create: defineEndpoint({
    method: 'POST',
    path: '/api/projects',
    summary: 'Create a project from an example, a graph or the minimal graph',
    body: newProjectSchema,
    response: projectSchema,
  }),
  get: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project',
    summary: 'Get a project',
    response: projectSchema,
    topics: ['project'],
  }),
  update: defineEndpoint({
    method: 'PATCH',
    path: '/api/projects/:project',
    summary: "Change a project's description, or how its live agents are guided",
    body: projectChangeSchema,
    response: projectSchema,
  }),
  setPolicy: defineEndpoint({
    method: 'PUT',
    path: '/api/projects/:project/policy',
    summary:
      'Replace the policy; if `previous` is given and differs from the stored policy, the response is 409',
    body: z.object({ policy: policySchema, previous: policySchema.optional() }),
    response: projectSchema,
  }),
  examples: defineEndpoint({
    method: 'GET',
    path: '/api/examples',
    summary: 'List the built-in examples',
    response: z.array(z.object({ name: z.string(), title: z.string(), summary: z.string() })),
  }),
};
