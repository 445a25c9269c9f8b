import { callPatternsApi, type PatternMatches } from '@procgraph/api';
import { findPatternError, formatCount, nodeIdSchema, parseCallPattern } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../../api/use-api.ts';
import { EpisodeLink } from '../../../components/links.tsx';
import { useDebounced } from '../../../ui/use-debounced.ts';
import { CommitField, parseNames } from '../controls/commit-field.tsx';

const DEBOUNCE_MS = 200;
const MAX_PREVIEW_COUNT = 5;

interface MatchesFieldProps {
  matches: readonly string[];
  onChange(matches: string[] | undefined): void;
}

/** A node's `matches`, with the recorded calls that each pattern matches as it is typed. */
export function MatchesField({ matches, onChange }: MatchesFieldProps): ReactNode {
  const value = matches.join(', ');
  const [typed, setTyped] = useState<string | null>(null);
  const text = useDebounced(typed ?? value, DEBOUNCE_MS);
  // An open parenthesis is closed, so that there is a preview before the pattern is finished.
  const entries = parseNames(text).map((entry) => (parseCallPattern(`${entry})`) ? `${entry})` : entry));
  const patterns = [...new Set(entries)].filter(parseCallPattern).slice(-MAX_PREVIEW_COUNT);

  const commitMatches = (committed: string): string | undefined => {
    const names = parseNames(committed);
    if (!nodeIdSchema.array().safeParse(names).success) return 'Each entry must have at most 500 characters.';
    const error = names.map(findPatternError).find(Boolean);
    if (error) return error;
    onChange(names.length > 0 ? names : undefined);
    return undefined;
  };
  return (
    <div className="grid grid-cols-1 gap-2">
      <CommitField
        label="Matches"
        placeholder="Tool names, or bash(pytest*)"
        value={value}
        onEdit={setTyped}
        onCommit={commitMatches}
      />
      {patterns.map((pattern, index) => (
        <PatternPreview key={index} pattern={pattern} />
      ))}
    </div>
  );
}

function PatternPreview({ pattern }: { pattern: string }): ReactNode {
  const { data, error } = useApi(
    callPatternsApi.matches,
    { query: { pattern } },
    { keepPrevious: true, fresh: true },
  );
  return (
    <div
      role="status"
      aria-label={`Calls that match ${pattern}`}
      className="grid grid-cols-1 gap-0.5 text-xs"
    >
      <p className="text-muted wrap-anywhere">
        <code>{pattern}</code> {error?.message ?? (data ? describeMatches(data) : 'is being matched…')}
      </p>
      {data?.examples.map(({ text, count, episode }) => (
        <p key={text} className="flex gap-2">
          <EpisodeLink id={episode} title={text} className="link min-w-0 grow truncate py-1 font-mono">
            {text}
          </EpisodeLink>
          <span className="shrink-0 py-1 text-muted tabular-nums">×{count}</span>
        </p>
      ))}
    </div>
  );
}

function describeMatches({ episodeCount, callCount, matchCount }: PatternMatches): string {
  if (callCount === 0) return 'has no recorded calls of its tool to match.';
  return `matches ${matchCount.toLocaleString('en-US')} of ${formatCount(callCount, 'call')} in the latest ${formatCount(episodeCount, 'episode')}.`;
}
