import { z } from 'zod';
import type { GraphEdge } from '../../graph/graph.ts';
import { formatCondition, SCOPES, type SplitFeature } from './split-feature.ts';

/** The data behind the texts that this refiner wrote on an edge, kept in `metadata.refiner` for later rounds. */
const notesSchema = z.object({
  feature: z
    .object({ scope: z.enum(SCOPES), present: z.boolean(), words: z.array(z.string()).readonly() })
    .optional(),
  /** The sentences in `pitfalls`, each with the step that it warns against. */
  warnings: z.array(z.object({ target: z.string(), text: z.string() })).optional(),
});

type Notes = z.infer<typeof notesSchema>;

/** The feature of a condition that this refiner wrote. Null for any other condition, or one that was edited since. */
export function getFeature(edge: GraphEdge): SplitFeature | null {
  const { feature } = getNotes(edge);
  return feature && formatCondition(feature) === edge.condition ? feature : null;
}

export function setFeature(edge: GraphEdge, feature: SplitFeature | null): GraphEdge {
  if (!feature) return { ...edge, condition: null };
  return setNotes({ ...edge, condition: formatCondition(feature) }, { feature });
}

/** Replaces the edge's warning against `target`. Returns `edge` itself if it already has `text`. */
export function setWarning(edge: GraphEdge, target: string, text: string): GraphEdge {
  if (edge.pitfalls?.includes(text)) return edge;
  const cleared = removeWarning(edge, target);
  const pitfalls = `${cleared.pitfalls ?? ''} ${text}`.trim();
  const others = getNotes(edge).warnings?.filter((warning) => warning.target !== target) ?? [];
  return setNotes({ ...edge, pitfalls }, { warnings: [...others, { target, text }] });
}

/** Returns `edge` itself if it has no warning against `target` from this refiner. */
export function removeWarning(edge: GraphEdge, target: string): GraphEdge {
  const { warnings = [] } = getNotes(edge);
  const warning = warnings.find((each) => each.target === target);
  if (!warning || !edge.pitfalls?.includes(warning.text)) return edge;
  const parts = edge.pitfalls.split(warning.text).map((part) => part.trim());
  const pitfalls = parts.filter(Boolean).join(' ') || null;
  return setNotes({ ...edge, pitfalls }, { warnings: warnings.filter((each) => each !== warning) });
}

function getNotes({ metadata }: GraphEdge): Notes {
  return notesSchema.safeParse(metadata?.refiner ?? {}).data ?? {};
}

function setNotes(edge: GraphEdge, notes: Notes): GraphEdge {
  return { ...edge, metadata: { ...edge.metadata, refiner: { ...getNotes(edge), ...notes } } };
}
