import type { Candidate } from '@procgraph/api';
import type { ReactNode } from 'react';
import { EpisodeOutcome } from '../episode-outcome.tsx';
import { EpisodeLink } from '../links.tsx';
import { findCitations } from './citations.ts';

/** The refiner's rationale. Each passage has the training episodes that it cites beside it, or below it if narrow. */
export function Rationale({
  candidate: { edits, training, revisedBy },
}: {
  candidate: Candidate;
}): ReactNode {
  if (!edits?.rationale) return null;
  return (
    <section aria-label="Rationale" className="@container flex shrink-0 flex-col gap-2">
      <h2 className="font-semibold">
        Rationale{' '}
        {revisedBy !== null && (
          <span className="font-normal text-muted">
            for the original proposal, before {revisedBy} revised it
          </span>
        )}
      </h2>
      {findCitations(edits.rationale, training).map(({ text, cited }) => (
        <div key={text} className="grid items-start gap-x-5 gap-y-1.5 @3xl:grid-cols-2">
          <p className="wrap-anywhere">{text}</p>
          {cited.length > 0 && (
            <ul aria-label="Cited episodes" className="card min-w-0 divide-y overflow-clip text-xs">
              {cited.map((episode) => (
                <li key={episode.id} className="relative flex items-center gap-2 px-2 py-1 hover:bg-canvas">
                  <EpisodeLink id={episode.id} className="row-link shrink-0 font-medium text-accent" />
                  <span className="grow truncate text-muted">{episode.title}</span>
                  <EpisodeOutcome episode={episode} />
                </li>
              ))}
            </ul>
          )}
        </div>
      ))}
    </section>
  );
}
