import { z } from 'zod';
import { type EdgeRef, edgeRefSchema, toEdgeRef } from './graph.ts';

const SEVERITIES = {
  'malformed-edit': 'error',
  'malformed-pattern': 'error',
  'unknown-type': 'error',
  'unknown-relation': 'error',
  'duplicate-node': 'error',
  'duplicate-edge': 'error',
  'missing-node': 'error',
  'missing-start': 'error',
  'no-exit': 'error',
  'locked-node': 'error',
  'locked-edge': 'error',
  'checkpoint-bypassed': 'error',
  'unknown-tool': 'error',
  'too-many-nodes': 'error',
  'too-many-edges': 'error',
  unreachable: 'warning',
  'empty-text': 'warning',
  'ambiguous-match': 'warning',
  'checkpoint-inactive': 'warning',
  'nothing-to-delete': 'note',
  'cycle-cut': 'note',
} as const;

export type ProblemCode = keyof typeof SEVERITIES;

export const problemSchema = z.object({
  code: z.enum(Object.keys(SEVERITIES) as ProblemCode[]),
  severity: z.enum(['error', 'warning', 'note']),
  message: z.string(),
  node: z.string().optional(),
  edge: edgeRefSchema.optional(),
  /** For a bypassed checkpoint: the node ids of a path that bypasses it. */
  path: z.array(z.string()).optional(),
});

export type Problem = z.infer<typeof problemSchema>;

export function createProblem(
  code: ProblemCode,
  message: string,
  { edge, ...rest }: { node?: string; edge?: EdgeRef; path?: string[] } = {},
): Problem {
  return { code, severity: SEVERITIES[code], message, ...rest, ...(edge && { edge: toEdgeRef(edge) }) };
}

export function filterErrors(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ severity }) => severity === 'error');
}
