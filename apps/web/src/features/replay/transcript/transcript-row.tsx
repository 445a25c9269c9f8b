import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Replay } from '../replay.ts';
import { EpisodeEnd, EpisodeStart } from './episode-entries.tsx';
import { StepEntries } from './step-entries.tsx';

interface TranscriptRowProps {
  replay: Replay;
  index: number;
  isCurrent: boolean;
  onSeek(index: number): void;
}

/** One step, or the episode's end. The first row also holds what precedes the first step. */
export const TranscriptRow = memo(function TranscriptRow(props: TranscriptRowProps): ReactNode {
  const { replay, index, isCurrent, onSeek } = props;
  const { episode } = replay;
  const step = episode.steps[index];
  return (
    <>
      {index === 0 && <EpisodeStart episode={episode} />}
      {/* biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the arrow keys and the number's button do the same */}
      <div
        className={clsx(
          'grid grid-cols-[2.75rem_minmax(0,1fr)] border-t border-l-2 py-2.5 pr-4',
          isCurrent ? 'border-l-accent bg-accent-soft/50' : 'border-l-transparent hover:bg-canvas',
        )}
        onClick={() => isCurrent || onSeek(index)}
      >
        <button
          type="button"
          aria-label={step ? `Step ${index + 1}` : 'End'}
          tabIndex={isCurrent ? 0 : -1}
          className={clsx(
            'mr-3.5 h-5 cursor-pointer text-right text-[11px] tabular-nums',
            isCurrent ? 'font-semibold text-accent' : 'text-muted',
          )}
        >
          {step && index + 1}
        </button>
        <div className="flex flex-col gap-1.5">
          {step ? (
            <StepEntries replay={replay} index={index} step={step} />
          ) : (
            <EpisodeEnd episode={episode} />
          )}
        </div>
      </div>
    </>
  );
});
