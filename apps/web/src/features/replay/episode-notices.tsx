import { getEpisodeWarning, type StoredEpisode } from '@procgraph/api';
import { MessageSquareQuote } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReasonNotice } from '../../components/reason-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Entry } from './transcript/entry.tsx';
import { RecordedText } from './transcript/recorded-text.tsx';

/** Why the episode has its score, or why it has none, and any warning about how it was recorded. */
export function EpisodeNotices({ episode }: { episode: StoredEpisode }): ReactNode {
  const { feedback, failure } = episode;
  const warning = getEpisodeWarning(episode);
  return (
    <div className="flex max-h-[30dvh] basis-full flex-col gap-2 overflow-auto pl-1 empty:hidden">
      {warning && <Notice tone="warn">{warning}</Notice>}
      {failure && <ReasonNotice tone="warn">{failure}</ReasonNotice>}
      {feedback && (
        <Entry icon={MessageSquareQuote} label="Feedback" className="rounded-lg bg-raised px-3 py-1.5">
          <div className="flex gap-2">
            <b className="font-semibold">Feedback</b>
            <RecordedText kind="message" text={feedback} />
          </div>
        </Entry>
      )}
    </div>
  );
}
