import { nodeIdSchema } from '@procgraph/core';
import { z } from 'zod';
import { defineEndpoint } from './endpoint.ts';

const patternMatchesSchema = z.object({
  /** How many episodes were searched: the newest that call the pattern's tool. */
  episodeCount: z.int(),
  /** Their calls of that tool. */
  callCount: z.int(),
  matchCount: z.int(),
  /** The most frequent texts that the glob matched, each with the newest episode that has it. */
  examples: z.array(z.object({ text: z.string(), count: z.int(), episode: z.int() })),
});

export type PatternMatches = z.infer<typeof patternMatchesSchema>;

export const callPatternsApi = {
  matches: defineEndpoint({
    method: 'GET',
    path: '/api/projects/:project/pattern-matches',
    summary: 'Find the recorded calls that a call pattern matches',
    query: z.object({ pattern: nodeIdSchema }),
    response: patternMatchesSchema,
  }),
};
