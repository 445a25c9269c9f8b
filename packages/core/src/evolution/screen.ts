import type { Graph } from '../graph/graph.ts';
import { listCitedEpisodeIds } from './cited-episodes.ts';
import { TOLERANCE } from './comparison.ts';
import type { Decision, Episode, RoundContext } from './ports.ts';
import type { Scored } from './trials.ts';

export const MAX_SCREENING_TASKS = 4;

/**
 * Runs `candidate` on a few failed training tasks, those that `rationale` cites first, and rejects it if it improves none.
 * Returns null if it goes on to validation.
 */
export async function screenCandidate(
  candidate: Graph,
  rationale: string,
  training: readonly Scored<Episode>[],
  { round, ports }: RoundContext,
): Promise<Decision | null> {
  const citedIds = new Set<number | undefined>(listCitedEpisodeIds(rationale));
  const failures = training
    .flatMap(({ task, trial, seed, id, score }) =>
      score === null || score === 1 ? [] : { task, trial, seed, retained: score, isCited: citedIds.has(id) },
    )
    .sort((a, b) => Number(b.isCited) - Number(a.isCited) || a.retained - b.retained)
    .slice(0, MAX_SCREENING_TASKS);
  await round.enterStage('screen', failures.length);
  // One at a time, since the first improvement makes the others unnecessary.
  for (const { retained, isCited: _isCited, ...trial } of failures) {
    const { score } = await ports.runEpisode(candidate, trial);
    // An unscored episode is no evidence against the candidate.
    if (score === null || score > retained + TOLERANCE) return null;
  }
  if (failures.length === 0) return null;
  return { verdict: 'rejected', reason: { code: 'screened', taskCount: failures.length } };
}
