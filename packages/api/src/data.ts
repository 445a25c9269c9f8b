import { z } from 'zod';
import { defineEndpoint, doneSchema } from './endpoint.ts';
import { projectIdSchema, projectSchema } from './projects.ts';

const deletionSchema = z.object({
  deleted: z.int(),
  /** Old episodes that a verdict or an unfinished run depends on, or that are still running. */
  kept: z.int(),
});

/** In milliseconds since 1970. */
const beforeSchema = z.object({ before: z.coerce.number().int().positive() });

export type Deletion = z.infer<typeof deletionSchema>;

const SQLITE = 'application/vnd.sqlite3';

export const dataApi = {
  exportProject: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/project-export',
    summary: 'Download a whole project, as a file that can be imported or restored',
    produces: SQLITE,
  }),
  importProject: defineEndpoint({
    method: 'POST',
    path: '/api/project-imports',
    summary: 'Import a project export, sent as the body; `as` gives it another name',
    query: z.object({ as: projectIdSchema.optional() }),
    consumes: SQLITE,
    response: projectSchema,
  }),
  deleteProject: defineEndpoint({
    method: 'DELETE',
    path: '/api/projects/:project',
    summary: 'Delete a project and erase the text of its audit log; `confirm` must repeat its name',
    query: z.object({ confirm: z.string() }),
    response: doneSchema,
  }),
  oldEpisodes: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/old-episodes',
    summary: 'Count the episodes that a DELETE with the same `before` would delete and keep',
    query: beforeSchema,
    response: deletionSchema,
    topics: ['episodes', 'runs'],
  }),
  deleteOldEpisodes: defineEndpoint({
    method: 'DELETE',
    path: '/api/projects/:project/old-episodes',
    summary:
      'Delete the episodes that started before the time `before`, except those that a verdict or a run depends on',
    query: beforeSchema,
    response: deletionSchema,
  }),
};
