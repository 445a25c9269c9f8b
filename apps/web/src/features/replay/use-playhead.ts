import type { StoredEpisode } from '@procgraph/api';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { z } from 'zod';
import { useDebounced } from '../../ui/use-debounced.ts';
import { useSearchState } from '../../ui/use-search-state.ts';
import { canContinue } from './replay.ts';

const searchSchema = z.object({ step: z.coerce.number().int().min(1).optional() });
const PLAY_INTERVAL_MS = 900;
/** Browsers rate-limit URL changes, and routing costs a frame. */
const URL_DEBOUNCE_MS = 250;
/** A conversation that started longer ago opens at its first step, unless it is running. */
const RECENT_CONVERSATION_MS = 60 * 60_000;

export interface Playhead {
  /** From 0 to the step count, which selects the episode's end. */
  index: number;
  mode: 'paused' | 'playing' | 'following';
  controls: PlayheadControls;
}

/** The same object at every step, so that a step does not render the buttons again. */
export interface PlayheadControls {
  /** Takes an index, or a function of the current one, and clamps it. Undefined keeps the current index. */
  seek(target: number | ((index: number) => number | undefined)): void;
  togglePlay(): void;
  toggleFollow(): void;
}

/** Follows a live episode, unless the URL names a step or the user seeks. */
export function usePlayhead(episode: StoredEpisode): Playhead {
  const end = episode.steps.length;
  const isRunning = episode.status === 'running';
  const isLive = canContinue(episode);
  const [{ step }, setSearch] = useSearchState(searchSchema);
  const [opened] = useState(() => ({
    end,
    isActive: isRunning || (isLive && Date.now() - episode.startedAt < RECENT_CONVERSATION_MS),
  }));
  const [position, setPosition] = useState((step ?? 1) - 1);
  const [chosenMode, setMode] = useState<Playhead['mode'] | null>(step === undefined ? null : 'paused');
  const mode = chosenMode ?? (opened.isActive || end > opened.end ? 'following' : 'paused');
  const latest = isRunning ? Math.max(0, end - 1) : end;
  const index = mode === 'following' ? latest : Math.min(position, end);

  const current = useRef({ index, end, mode });
  useLayoutEffect(() => {
    current.current = { index, end, mode };
  });
  const [controls] = useState((): PlayheadControls => {
    const moveTo = (target: number, nextMode: Playhead['mode']): void => {
      setPosition(Math.max(0, Math.min(target, current.current.end)));
      setMode(nextMode);
    };
    const toggleMode = (toggled: Playhead['mode'], target: number): void =>
      moveTo(target, current.current.mode === toggled ? 'paused' : toggled);
    return {
      seek(target) {
        const next = typeof target === 'number' ? target : target(current.current.index);
        if (next !== undefined) moveTo(next, 'paused');
      },
      togglePlay: () =>
        toggleMode('playing', current.current.index === current.current.end ? 0 : current.current.index),
      toggleFollow: () => toggleMode('following', current.current.index),
    };
  });

  useEffect(() => {
    if (mode !== 'playing') return;
    if (index === end) return setMode(isLive ? 'following' : 'paused');
    const timer = setTimeout(setPosition, PLAY_INTERVAL_MS, index + 1);
    return () => clearTimeout(timer);
  }, [mode, index, end, isLive]);

  const urlStep = useDebounced(mode === 'following' || index === 0 ? undefined : index + 1, URL_DEBOUNCE_MS);
  const writeUrl = useEffectEvent((next: number | undefined) => next !== step && setSearch({ step: next }));
  useEffect(() => void writeUrl(urlStep), [urlStep]);

  return { index, mode, controls };
}
