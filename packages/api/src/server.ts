import { z } from 'zod';
import { defineEndpoint, TOPICS } from './endpoint.ts';

/** A caller without access is told that there is an error, but not its text. */
const healthSchema = z.object({
  ok: z.boolean(),
  /** Why the config file cannot be loaded. The last valid config stays in use. */
  configError: z.string().optional(),
  /** Why the last write to the database failed. */
  databaseError: z.string().optional(),
});

export const serverApi = {
  health: defineEndpoint({
    method: 'GET',
    path: '/api/health',
    summary:
      'Responds with 200 once the server is ready; `ok` is false while the config file is invalid or database writes fail',
    response: healthSchema,
    access: 'public',
  }),
  events: defineEndpoint({
    method: 'GET',
    path: '/api/events',
    summary: `Stream changes as server-sent events; each event is a JSON array of the topics that changed: ${TOPICS.join(', ')}`,
    produces: 'text/event-stream',
  }),
  openApi: defineEndpoint({
    method: 'GET',
    path: '/api/openapi.json',
    summary: 'Get this reference as OpenAPI 3.1',
    produces: 'application/json',
  }),
};
