import type { CandidateSummary } from '@procgraph/api';

/** Candidates with the same graph, oldest first. The first was evaluated; later ones are usually duplicates. */
export type Repeats = readonly CandidateSummary[];

/** `candidates` and the returned groups are newest first. A candidate with no graph forms its own group. */
export function groupRepeats(candidates: readonly CandidateSummary[]): Repeats[] {
  const groups = Map.groupBy(candidates.toReversed(), ({ fingerprint, id }) => fingerprint ?? id);
  return [...groups.values()].reverse();
}
