import { z } from 'zod';

export const NODE_TYPES = ['ACTION', 'SKILL', 'REASONING', 'STATE'] as const;
export const RELATIONS = [
  'LEADS_TO',
  'TRIGGERS',
  'PROVIDES_INPUT_FOR',
  'CONVERGES_TO',
  'DEPENDS_ON',
] as const;
export const EDGE_TEXTS = ['condition', 'guidance', 'pitfalls'] as const;

export const START = 'Start';
export const END = 'End';
export const ENTRY_IDS: readonly string[] = [START, 'START'];

export const nodeIdSchema = z.string().min(1).max(500);
const textSchema = z.string().max(100_000);
const metadataSchema = z.record(z.string(), z.unknown()).optional();

export const nodeSchema = z.object({
  id: nodeIdSchema,
  type: z.enum(NODE_TYPES),
  description: textSchema.nullish().transform((text) => text ?? ''),
  /** Further action names, and call patterns such as `bash(pytest*)`, that locate at this node. */
  matches: z.array(nodeIdSchema).optional(),
  metadata: metadataSchema,
});

export const edgeRefSchema = z.object({
  source: nodeIdSchema,
  target: nodeIdSchema,
  relation: z.enum(RELATIONS),
});

export const edgeSchema = edgeRefSchema.extend({
  condition: textSchema.nullable().default(null),
  guidance: textSchema.nullable().default(null),
  pitfalls: textSchema.nullable().default(null),
  metadata: metadataSchema,
});

export const graphSchema = z.object({
  nodes: z.array(nodeSchema).max(20_000),
  edges: z.array(edgeSchema).max(100_000),
  metadata: metadataSchema,
});

export type NodeType = (typeof NODE_TYPES)[number];
export type Relation = (typeof RELATIONS)[number];
export type EdgeText = (typeof EDGE_TEXTS)[number];
export type GraphNode = z.infer<typeof nodeSchema>;
export type EdgeRef = z.infer<typeof edgeRefSchema>;
export type GraphEdge = z.infer<typeof edgeSchema>;
/** Treated as immutable everywhere: an edit makes a new graph. */
export type Graph = z.infer<typeof graphSchema>;

export function getEdgeKey({ source, relation, target }: EdgeRef): string {
  return JSON.stringify([source, relation, target]);
}

export function toEdgeRef({ source, relation, target }: EdgeRef): EdgeRef {
  return { source, target, relation };
}

export function formatEdgeName({ source, target }: Pick<EdgeRef, 'source' | 'target'>): string {
  return `${source} → ${target}`;
}

export function hasText(edge: GraphEdge): boolean {
  return EDGE_TEXTS.some((field) => edge[field]?.trim());
}

export function makeEdge(source: string, target: string, fields: Partial<GraphEdge> = {}): GraphEdge {
  return { source, target, relation: 'LEADS_TO', condition: null, guidance: null, pitfalls: null, ...fields };
}

export function createMinimalGraph(): Graph {
  return {
    nodes: [START, END].map((id) => ({ id, type: 'STATE', description: '' })),
    edges: [makeEdge(START, END)],
  };
}
