import { z } from 'zod';
import { describeIssue } from '../errors.ts';
import { edgeRefSchema, edgeSchema, nodeIdSchema, nodeSchema } from './graph.ts';
import { createProblem, type Problem, type ProblemCode } from './problem.ts';

/** Strict, because an edit under a misspelt key would otherwise be silently dropped. */
export const editSetSchema = z.strictObject({
  rationale: z.string().nullish(),
  add_nodes: z.array(nodeSchema).default([]),
  delete_nodes: z.array(nodeIdSchema).default([]),
  add_edges: z.array(edgeSchema).default([]),
  delete_edges: z.array(edgeRefSchema.partial({ relation: true })).default([]),
});

export type EditSet = z.infer<typeof editSetSchema>;

export function createEditSet(parts: Partial<EditSet> = {}): EditSet {
  return { add_nodes: [], delete_nodes: [], add_edges: [], delete_edges: [], ...parts };
}

/** Validates an untrusted edit set, such as a model's. `edits` is null when there are problems. */
export function readEdits(value: unknown): { edits: EditSet | null; problems: Problem[] } {
  const result = editSetSchema.safeParse(value);
  if (result.success) return { edits: result.data, problems: [] };
  return {
    edits: null,
    problems: result.error.issues.map((issue) => createProblem(getProblemCode(issue), describeIssue(issue))),
  };
}

function getProblemCode({ path }: z.core.$ZodIssue): ProblemCode {
  if (path.at(-1) === 'type') return 'unknown-type';
  return path.at(-1) === 'relation' ? 'unknown-relation' : 'malformed-edit';
}
