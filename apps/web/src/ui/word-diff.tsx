import { diffWordsWithSpace } from 'diff';
import { type ReactNode, useMemo } from 'react';

/** Diffing is quadratic in the edits. Past this many, the whole text is shown as replaced. */
const MAX_EDITS = 600;
/** Below this ratio of common text, a word diff is harder to read than the two whole texts. */
const MIN_SHARED_RATIO = 0.3;

export interface DiffPart {
  value: string;
  added?: boolean;
  removed?: boolean;
}

export function computeDiffParts(before: string, after: string): DiffPart[] {
  const parts = diffWordsWithSpace(before, after, { maxEditLength: MAX_EDITS }) ?? [];
  const sharedLength = parts.reduce(
    (sum, part) => sum + (part.added || part.removed ? 0 : part.value.trim().length),
    0,
  );
  if (sharedLength > 0 && sharedLength >= MIN_SHARED_RATIO * Math.min(before.length, after.length))
    return parts;
  return [
    { value: before, removed: true },
    { value: after, added: true },
  ].filter(({ value }) => value);
}

export function WordDiff({ before, after }: { before: string | null; after: string | null }): ReactNode {
  const parts = useMemo(() => computeDiffParts(before ?? '', after ?? ''), [before, after]);
  return <span className="whitespace-pre-wrap wrap-anywhere">{parts.map(renderDiffPart)}</span>;
}

export function renderDiffPart({ value, added, removed }: DiffPart, index: number): ReactNode {
  if (added) return <ins key={index}>{value}</ins>;
  return removed ? <del key={index}>{value}</del> : value;
}
