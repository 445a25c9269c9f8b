import { z } from 'zod';
import { computeContrast, contrastSchema, describeContrast, getDistanceFromZero } from './contrast.ts';
import { compareTransitions, type TransitionCounter } from './transitions.ts';

export const rankedTransitionSchema = contrastSchema.extend({
  source: z.string(),
  target: z.string(),
  /** The evidence in one sentence. */
  summary: z.string(),
});

export type RankedTransition = z.infer<typeof rankedTransitionSchema>;

/**
 * Every transition, sorted by the distance of its score difference's interval from zero. Sorting by the interval
 * prevents a large difference in a small sample from ranking first.
 */
export function rankTransitions(counter: TransitionCounter): RankedTransition[] {
  return counter
    .listTransitions()
    .map(({ source, target, ...traffic }) => {
      const contrast = computeContrast(traffic, counter.total);
      return { source, target, ...contrast, summary: describeContrast(contrast) };
    })
    .sort(
      (a, b) =>
        Number(a.tooFew) - Number(b.tooFew) ||
        getDistanceFromZero(b) - getDistanceFromZero(a) ||
        b.episodes - a.episodes ||
        compareTransitions(a, b),
    );
}
