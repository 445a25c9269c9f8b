import type { Candidate } from '@procgraph/api';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { Segmented } from '../../ui/segmented.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { CandidateEpisodes } from './candidate-episodes.tsx';
import { Exchanges } from './exchanges.tsx';

const searchSchema = z.object({ view: z.enum(['changes', 'episodes', 'prompt']).default('changes') });

const VIEWS = [
  { value: 'changes', label: 'Changes' },
  { value: 'episodes', label: 'Episodes' },
  { value: 'prompt', label: 'Prompt and reply' },
] as const;

export function CandidateViewPicker(): ReactNode {
  const [{ view }, setSearch] = useSearchState(searchSchema);
  return <Segmented label="View" value={view} options={VIEWS} onChange={(view) => setSearch({ view })} />;
}

interface CandidateViewProps {
  candidate: Candidate;
  /** The content of the Changes view, which differs between screens. */
  changes: ReactNode;
  /** Classes for the container of the other views. */
  className?: string;
}

/** The view that the picker has chosen. */
export function CandidateView({ candidate, changes, className }: CandidateViewProps): ReactNode {
  const [{ view }] = useSearchState(searchSchema);
  if (view === 'changes') return changes;
  const View = view === 'episodes' ? CandidateEpisodes : Exchanges;
  return (
    <div key={view} className={className}>
      <View candidate={candidate} />
    </div>
  );
}
