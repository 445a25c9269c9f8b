import type { CandidateSummary } from '@procgraph/api';
import { getEstimate } from '@procgraph/core';
import { writeCsv } from '@procgraph/formats/tables';

export function formatCandidatesCsv(candidates: readonly CandidateSummary[]): string {
  return writeCsv(candidates.map(toCsvRow));
}

function toCsvRow(candidate: CandidateSummary): Record<string, string | number | boolean | null> {
  const { id, run, round, author, base, verdict, reason, retainedScore, comparison, edits } = candidate;
  const estimate = comparison && getEstimate(comparison);
  return {
    id,
    run,
    round,
    author,
    base,
    verdict,
    reason,
    retainedScore,
    score: estimate?.score ?? null,
    bound: estimate?.bound ?? null,
    simulated: candidate.simulated,
    changes: candidate.changes.join('; '),
    rationale: edits?.rationale ?? null,
    edits: edits && JSON.stringify(edits),
    createdAt: new Date(candidate.createdAt).toISOString(),
  };
}
