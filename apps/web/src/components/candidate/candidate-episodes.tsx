import type { Candidate, EpisodeSummary, Evidence } from '@procgraph/api';
import { FileQuestion } from 'lucide-react';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Section } from '../../ui/layout.tsx';
import { Empty } from '../../ui/states.tsx';
import { TableCard } from '../../ui/table.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { EpisodeLink } from '../links.tsx';
import { Score } from '../score.tsx';
import { EpisodePairDialog } from './episode-pair.tsx';
import { OutcomeButton } from './outcome-button.tsx';
import { Rationale } from './rationale.tsx';
import { computeTaskOutcomes } from './task-outcomes.ts';

const INITIAL_ROW_COUNT = 25;
const DENSE_TABLE_CLASS = '[&_td]:h-8 [&_td]:py-0 [&_td]:align-middle [&_th]:static';

const searchSchema = z.object({ task: z.string().optional() });

/** A candidate's validation, safety and training episodes. */
export function CandidateEpisodes({ candidate }: { candidate: Candidate }): ReactNode {
  const { pairs, safetyPairs, training } = candidate;
  if (pairs.length + training.length === 0) {
    return (
      <Empty icon={FileQuestion} title="No episodes">
        No refiner saw episodes for this candidate, and it has not been run.
      </Empty>
    );
  }
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(24rem,100%),1fr))] items-start gap-5">
      {pairs.length > 0 && (
        <div className="flex flex-col gap-5">
          <PairTable title="Safety" pairs={safetyPairs} />
          <PairTable title="Validation" pairs={pairs} />
        </div>
      )}
      {training.length > 0 && (
        <div className="flex min-w-0 flex-col gap-5">
          <Rationale candidate={candidate} />
          <TrainingTable episodes={training} />
        </div>
      )}
    </div>
  );
}

function PairTable({ title, pairs }: { title: string; pairs: readonly Evidence[] }): ReactNode {
  const [{ task }, setSearch] = useSearchState(searchSchema);
  const outcomes = computeTaskOutcomes(pairs);
  const selectedOutcome = outcomes.find((each) => each.task === task);
  if (outcomes.length === 0) return null;
  return (
    <Section title={title} description="Losses first. A result opens both episodes.">
      <TableCard
        className={DENSE_TABLE_CLASS}
        label={`${title} tasks`}
        columns={{ Task: '', Retained: 'numeric w-24', Candidate: 'numeric w-28' }}
        items={outcomes}
        size={INITIAL_ROW_COUNT}
      >
        {(outcome) => (
          <tr key={outcome.task}>
            <td className="wrap-anywhere">{outcome.task}</td>
            <td className="numeric">
              <Score value={outcome.retained} />
            </td>
            <td className="numeric">
              <OutcomeButton outcome={outcome} onClick={() => setSearch({ task: outcome.task })} />
            </td>
          </tr>
        )}
      </TableCard>
      {selectedOutcome && (
        <EpisodePairDialog outcome={selectedOutcome} onClose={() => setSearch({ task: undefined })} />
      )}
    </Section>
  );
}

function TrainingTable({ episodes }: { episodes: readonly EpisodeSummary[] }): ReactNode {
  return (
    <Section title="Training" description="What the refiner saw. Each opens its replay.">
      <TableCard
        className={DENSE_TABLE_CLASS}
        label="Training episodes"
        columns={{ Episode: 'w-20', Task: '', Steps: 'numeric w-16', Score: 'numeric w-18' }}
        items={episodes}
        size={INITIAL_ROW_COUNT}
      >
        {({ id, title, stepCount, score }) => (
          <tr key={id}>
            <td className="text-muted tabular-nums">#{id}</td>
            <td className="truncate">
              <EpisodeLink id={id} className="row-link">
                {title || undefined}
              </EpisodeLink>
            </td>
            <td className="numeric">{stepCount}</td>
            <td className="numeric">
              <Score value={score} />
            </td>
          </tr>
        )}
      </TableCard>
    </Section>
  );
}
