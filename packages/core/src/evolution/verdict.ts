import { z } from 'zod';

export const VERDICTS = [
  'accepted',
  'rejected',
  'invalid',
  'unsafe',
  'duplicate',
  'declined',
  'inconclusive',
] as const;
export const verdictSchema = z.enum(VERDICTS);
export type Verdict = z.infer<typeof verdictSchema>;

/** The verdicts kept in the rejection memory. An inconclusive round says nothing about its candidate. */
export const REJECTION_VERDICTS: readonly Verdict[] = VERDICTS.filter(
  (verdict) => verdict !== 'accepted' && verdict !== 'inconclusive',
);
