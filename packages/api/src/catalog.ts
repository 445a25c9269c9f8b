import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

/** Names only: commands, addresses and keys never reach the browser. */
export const catalogSchema = z.object({
  models: z.array(
    z.object({ name: z.string(), provider: z.string(), model: z.string(), problem: z.string().nullable() }),
  ),
  /** Providers whose key is in the environment, so that any `provider:model-id` works. */
  providers: z.array(z.string()),
  agents: z.array(
    z.object({
      name: z.string(),
      kind: z.enum(['command', 'url', 'mcp', 'environment']),
      environment: z.string().nullable(),
      model: z.string().nullable(),
      simulated: z.boolean(),
    }),
  ),
});

export type Catalog = z.infer<typeof catalogSchema>;

export const catalogApi = {
  get: defineEndpoint({
    method: 'GET',
    path: '/api/catalog',
    summary: 'List the configured models and agents',
    response: catalogSchema,
  }),
};
