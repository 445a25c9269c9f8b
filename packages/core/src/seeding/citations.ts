import { z } from 'zod';
import type { Graph, GraphEdge } from '../graph/graph.ts';

/** A rule or statement of a document, and the line on which it starts. */
const passageSchema = z.object({ line: z.int(), text: z.string() });

const citationSchema = z.union([z.object({ episode: z.int() }), passageSchema]);

export type Passage = z.infer<typeof passageSchema>;
export type Citation = z.infer<typeof citationSchema>;

/** What a seeded edge came from. A graph file may hold anything in `metadata`, so other values give none. */
export function getCitations({ metadata }: GraphEdge): Citation[] {
  return z.array(citationSchema).safeParse(metadata?.citations).data ?? [];
}

/** The passages of the document that a graph was seeded from which no edge cites. */
export function getUncitedPassages({ metadata }: Pick<Graph, 'metadata'>): Passage[] {
  return z.array(passageSchema).safeParse(metadata?.uncitedPassages).data ?? [];
}
