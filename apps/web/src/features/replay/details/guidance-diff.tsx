import { formatCount } from '@procgraph/core';
import { diffArrays } from 'diff';
import { type ReactNode, useMemo } from 'react';
import { WordDiff } from '../../../ui/word-diff.tsx';

const MAX_EDIT_LENGTH = 400;
/** Unchanged lines that stay visible above a change; they usually name its edge. */
const CONTEXT_LINE_COUNT = 2;

interface Hunk {
  /** Index of the hunk's first diff part, which is unique. */
  key: number;
  unchanged: string[];
  before: string[];
  after: string[];
}

/** Splits two texts into runs of unchanged lines, each followed by the changed lines after it. */
function computeHunks(before: string[], after: string[]): Hunk[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return [{ key: 0, unchanged: [], before, after }];
  const hunks: Hunk[] = [];
  for (const [key, { value, added, removed }] of parts.entries()) {
    const previous = added || removed ? hunks.at(-1) : undefined;
    const hunk = previous ?? { key, unchanged: [], before: [], after: [] };
    hunk[added ? 'after' : removed ? 'before' : 'unchanged'] = value;
    if (!previous) hunks.push(hunk);
  }
  return hunks;
}

/** A word diff with distant unchanged lines collapsed, so that a change late in a long text is in view. */
export function GuidanceDiff({ before, after }: { before: string; after: string }): ReactNode {
  const hunks = useMemo(() => computeHunks(before.split('\n'), after.split('\n')), [before, after]);
  return hunks.map((hunk) => {
    const distantCount = hunk.unchanged.length - CONTEXT_LINE_COUNT;
    const collapsed = hunk.unchanged.slice(0, distantCount > 1 ? distantCount : 0);
    return (
      <div key={hunk.key}>
        {collapsed.length > 0 && (
          <details className="text-muted">
            <summary className="cursor-pointer">{formatCount(collapsed.length, 'unchanged line')}</summary>
            {collapsed.join('\n')}
          </details>
        )}
        <p className="text-muted">{hunk.unchanged.slice(collapsed.length).join('\n')}</p>
        <WordDiff before={hunk.before.join('\n')} after={hunk.after.join('\n')} />
      </div>
    );
  });
}
