import { z } from 'zod';

/**
 * The fields that precede the edits in a reply that repairs a graph. A small model can choose the right step from a list
 * even when it cannot write the edge, so the edge from `tool_before_it` to `better_action` is implied.
 */
export const diagnosisSchema = z.object({
  mistake: z.string(),
  first_wrong_action: z.string(),
  tool_before_it: z.string(),
  better_action: z.string(),
});

export type Diagnosis = z.infer<typeof diagnosisSchema>;
