import type { Trajectory } from '@procgraph/core';
import type { TrajectoryFormat } from '@procgraph/formats/trajectories';
import { getStartTime } from './queries/episodes.ts';

/** Sources whose id names one run of an agent. Elsewhere an id may name a task, which has many episodes. */
const SESSION_SOURCES = new Set<TrajectoryFormat | 'otlp'>([
  'otlp',
  'otlp-genai',
  'otlp-openinference',
  'jaeger',
  'langfuse',
  'langsmith',
  'claude-code',
  'codex-cli',
  'gemini-cli',
  'google-adk',
  'inspect',
  'tau2-bench',
]);
const MIN_RANDOM_ID_LENGTH = 16;

/** Equal for all copies of one trace, session or exported episode. Undefined if the source does not identify it. */
export function computeOriginKey(
  source: TrajectoryFormat | 'otlp',
  trajectory: Trajectory,
): string | undefined {
  const startedAt = getStartTime(trajectory);
  const exportedId = trajectory.metadata?.procgraphEpisode;
  if (source === 'procgraph')
    return typeof exportedId === 'number' && startedAt !== undefined
      ? `export ${exportedId}@${startedAt}`
      : undefined;
  const id = trajectory.externalId;
  if (id === undefined || !SESSION_SOURCES.has(source)) return undefined;
  if (id.length >= MIN_RANDOM_ID_LENGTH && /[\da-f]{8}/.test(id)) return id;
  // An id that a person chose, such as `session-1`, may be used again.
  return startedAt === undefined ? undefined : `${id}@${startedAt}`;
}
