import { STEP_FLAGS } from '@procgraph/core';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Pause, Play, Radio } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Tooltip } from '../../ui/tooltip.tsx';
import { canContinue, FLAG_STYLES, findNextFlagged, type Replay } from './replay.ts';
import type { Playhead, PlayheadControls } from './use-playhead.ts';

export function PlaybackBar({ replay, playhead }: { replay: Replay; playhead: Playhead }): ReactNode {
  const { index, mode, controls } = playhead;
  const end = replay.steps.length;
  return (
    <div className="flex items-center gap-0.5 border-t px-2 py-2 [grid-area:playback]">
      <StepButtons isPlaying={mode === 'playing'} {...controls} />
      <div className="relative mx-2 flex min-w-16 grow">
        <FlagMarks replay={replay} />
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={index < end ? `Step ${index + 1} of ${end}` : 'End'}
          className="w-full accent-accent"
          min={1}
          max={end + 1}
          value={index + 1}
          onChange={({ target }) => controls.seek(target.valueAsNumber - 1)}
        />
      </div>
      {canContinue(replay.episode) && (
        <Button
          variant="ghost"
          icon={Radio}
          aria-pressed={mode === 'following'}
          onClick={controls.toggleFollow}
        >
          Follow
        </Button>
      )}
      <FlagButtons replay={replay} {...controls} />
    </div>
  );
}

const StepButtons = memo(function StepButtons({
  isPlaying,
  seek,
  togglePlay,
}: PlayheadControls & { isPlaying: boolean }): ReactNode {
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label="Previous step"
        shortcut="←"
        onClick={() => seek((index) => index - 1)}
      />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play'}
        shortcut="Space"
        variant="secondary"
        onClick={togglePlay}
      />
      <IconButton
        icon={ChevronRight}
        label="Next step"
        shortcut="→"
        onClick={() => seek((index) => index + 1)}
      />
    </>
  );
});

const FlagButtons = memo(function FlagButtons({
  replay,
  seek,
}: PlayheadControls & { replay: Replay }): ReactNode {
  return STEP_FLAGS.map((flag) => {
    const { name, icon: Icon, key, color } = FLAG_STYLES[flag];
    const count = replay.steps.filter(({ flags }) => flags.includes(flag)).length;
    return (
      <Tooltip key={flag} content={`Next ${name}`} shortcut={key.toUpperCase()}>
        <Button
          variant="ghost"
          aria-label={`Next ${name}, of ${count}`}
          className={clsx('px-1.5! tabular-nums', count === 0 && 'max-sm:hidden')}
          disabled={count === 0}
          onClick={() => seek((index) => findNextFlagged(replay, flag, index))}
        >
          <Icon className={count > 0 ? color : undefined} />
          {count}
        </Button>
      </Tooltip>
    );
  });
});

/** Marks the flagged steps above the scrubber. */
const FlagMarks = memo(function FlagMarks({ replay: { steps } }: { replay: Replay }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${steps.length || 1} 1`}
      preserveAspectRatio="none"
      className="absolute -top-1.5 left-2 h-1.5 w-[calc(100%-1rem)] overflow-visible"
    >
      {STEP_FLAGS.map((flag) => (
        <path
          key={flag}
          d={steps.flatMap(({ flags }, index) => (flags.includes(flag) ? `M${index} 0v1` : [])).join('')}
          className={`stroke-current stroke-2 ${FLAG_STYLES[flag].color}`}
          vectorEffect="non-scaling-stroke"
        />
      ))}
    </svg>
  );
});
