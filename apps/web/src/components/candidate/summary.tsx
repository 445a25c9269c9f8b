import type { CandidateSummary } from '@procgraph/api';
import { capitalize, type Problem } from '@procgraph/core';
import { Flag, PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge.tsx';
import type { ButtonVariant } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { RunLink, ScreenLink } from '../links.tsx';

interface CandidateProps {
  candidate: CandidateSummary;
}

/** A candidate's author, reviser, run and round. */
export function CandidateOrigin({
  candidate: { run, round, author, revisedBy },
  className,
}: CandidateProps & { className: string }): ReactNode {
  const proposer = author === 'person' ? 'by hand' : `by ${author}`;
  const attribution = revisedBy === null ? proposer : `${proposer}, revised by ${revisedBy}`;
  return (
    <p className={`truncate text-muted ${className}`} title={capitalize(attribution)}>
      {run === null ? (
        capitalize(attribution)
      ) : (
        <>
          <RunLink id={run} className="link relative z-1" />, round {round}, {attribution}
        </>
      )}
    </p>
  );
}

/** The first few changes in words, for a row of a table. */
export function ChangeSummary({
  candidate: { changes, flags, stage, edits, revisedBy },
  maxCount = 2,
}: CandidateProps & { maxCount?: number }): ReactNode {
  const hiddenCount = changes.length - maxCount;
  return (
    <div className="min-w-0">
      {changes.length === 0 && !stage && (
        <p className="line-clamp-2 text-muted wrap-anywhere" title={edits?.rationale ?? undefined}>
          {edits?.rationale || 'No changes.'}
        </p>
      )}
      {[...new Set(changes.slice(0, maxCount))].map((change) => (
        <p key={change} className="truncate">
          {capitalize(change)}
        </p>
      ))}
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        {hiddenCount > 0 && `and ${hiddenCount} more`}
        {revisedBy !== null && (
          <Badge tone="accent" icon={PencilLine}>
            Revised
          </Badge>
        )}
        {flags.map(({ code, message }) => (
          <Badge key={code} tone="warn" icon={Flag} title={message} className="relative z-1">
            {capitalize(code.replace('-', ' '))}
          </Badge>
        ))}
      </p>
    </div>
  );
}

/** A candidate's errors, flags and collapsed warnings. */
export function CandidateProblems({
  candidate,
  problems,
}: CandidateProps & { problems: readonly Problem[] }): ReactNode {
  const getMessages = (isError: boolean): string[] => [
    ...new Set(
      problems.filter(({ severity }) => (severity === 'error') === isError).map(({ message }) => message),
    ),
  ];
  const warnings = getMessages(false);
  return (
    <>
      {getMessages(true).map((message) => (
        <Notice key={message} tone="bad">
          {message}
        </Notice>
      ))}
      {candidate.flags.map(({ code, message }) => (
        <Notice key={code} tone="warn">
          {message}
        </Notice>
      ))}
      {warnings.length > 0 && (
        <details className="text-xs text-muted">
          <summary className="cursor-pointer font-medium">Warnings and notes ({warnings.length})</summary>
          <ul className="mt-1 list-disc pl-4">
            {warnings.map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

/** Opens the candidate's graph in the editor. */
export function ReopenLink({ id, variant }: { id: number; variant: ButtonVariant }): ReactNode {
  return (
    <ScreenLink screen="graph" search={{ candidate: id }} variant={variant}>
      <PencilLine /> Reopen as a draft
    </ScreenLink>
  );
}
