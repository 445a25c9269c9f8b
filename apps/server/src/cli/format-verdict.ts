import type { CandidateSummary } from '@procgraph/api';
import { type Flag, truncateText } from '@procgraph/core';

/** Formats a verdict's reason, with a line for each flag. For an empty proposal, the refiner's rationale is appended. */
export function formatVerdict({ reason, changes, edits, flags }: CandidateSummary): string {
  const rationale = changes.length === 0 ? truncateText(edits?.rationale ?? '', 200) : '';
  return [`${reason} ${rationale}`.trim(), ...formatFlags(flags)].join('\n');
}

export function formatFlags(flags: readonly Flag[]): string[] {
  return flags.map(({ code, message }) => `  flag ${code}: ${message}`);
}
