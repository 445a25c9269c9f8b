import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { getErrorMessage, RESPOND, type Step } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { type EpisodeChange, updateEpisode } from '../queries/episodes.ts';
import { findIdleEpisode, markEpisodeInactive } from '../queries/live-episodes.ts';
import { readSteps } from '../queries/steps.ts';

const IDLE_TIMEOUT_MINUTES = 10;
/** Packing and indexing read the whole episode, which is wasted between two turns of a conversation. */
const PACK_DELAY_MS = 60_000;
const SWEEP_INTERVAL_MS = 30_000;

/** Calls `closeIdleEpisodes` periodically. Returns a function that stops it. */
export function watchIdleEpisodes(db: Db): () => void {
  const timer = setInterval(() => {
    closeIdleEpisodes(db).catch((error: unknown) =>
      console.error(`Idle episodes could not be ended. ${getErrorMessage(error)}`),
    );
  }, SWEEP_INTERVAL_MS).unref();
  return () => clearInterval(timer);
}

/** Ends the live episodes whose agent has stopped, and packs and indexes those that have ended. */
export async function closeIdleEpisodes(db: Db, now: number = Date.now()): Promise<void> {
  const limits = {
    runningBefore: now - IDLE_TIMEOUT_MINUTES * 60_000,
    endedBefore: now - PACK_DELAY_MS,
    afterId: 0,
  };
  while (db.connection.open && findIdleEpisode(db, limits)) {
    await db.write(() => {
      // Read again under the write lock, because the agent may have continued meanwhile.
      const idle = findIdleEpisode(db, limits);
      if (!idle) return;
      const steps = readSteps(db, idle.id);
      const ending = idle.status === 'running' ? describeEnding(steps.at(-1)) : { failure: idle.failure };
      updateEpisode(db, idle.id, { ...ending, steps: { all: steps, from: 0 } });
      markEpisodeInactive(db, idle.id);
      limits.afterId = idle.id;
    });
    await yieldToEventLoop();
  }
}

function describeEnding(last: Step | undefined): EpisodeChange {
  const isUnanswered = last?.observation === null && last.error === null;
  if (isUnanswered && last.action === RESPOND) return { status: 'finished', output: last.input };
  const failure = isUnanswered
    ? `The agent stopped on a call of "${last.action}": no result arrived within ${IDLE_TIMEOUT_MINUTES} minutes.`
    : `The agent sent nothing for ${IDLE_TIMEOUT_MINUTES} minutes, and did not finish the episode.`;
  return { status: 'failed', failure };
}
