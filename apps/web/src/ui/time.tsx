import { type ReactNode, useSyncExternalStore } from 'react';
import { formatAge } from './format.ts';

const TICK_MS = 20_000;

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, TICK_MS);
  return () => clearInterval(timer);
}

/** How long ago, kept current, with the exact time on hover. */
export function Time({ at }: { at: number }): ReactNode {
  const age = useSyncExternalStore(subscribeToClock, () => formatAge(at, Date.now()));
  const date = new Date(at);
  return (
    <time dateTime={date.toJSON()} title={date.toLocaleString()} className="whitespace-nowrap">
      {age}
    </time>
  );
}
