import type { EpisodeSummary } from '@procgraph/api';
import { CircleAlert, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { Score } from './score.tsx';

/** An episode's score, or why it has none. */
export function EpisodeOutcome({
  episode,
}: {
  episode: Pick<EpisodeSummary, 'status' | 'score' | 'failure'>;
}): ReactNode {
  const { status, score, failure } = episode;
  if (score !== null) {
    return (
      <Badge tone={score < 0.5 ? 'bad' : 'good'}>
        <Score value={score} />
      </Badge>
    );
  }
  if (status === 'finished') return <Score value={null} />;
  return status === 'running' ? (
    <Badge tone="accent" icon={Radio}>
      Running
    </Badge>
  ) : (
    <Badge tone="warn" icon={CircleAlert} title={failure ?? undefined}>
      Unscored
    </Badge>
  );
}
