import type { Step, Trajectory } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { type EpisodeChange, getStartTime, updateEpisode } from '../queries/episodes.ts';
import {
  type EpisodeCopy,
  findStoredContent,
  type ImportScope,
  type StoredContent,
  takeStagedUpdates,
} from '../queries/imports.ts';
import { listByOrigin } from '../queries/origins.ts';

/** The stored episode that `trajectory` is another copy of: the one it was exported from, or one with its origin. */
export function findSameEpisode(
  db: Db,
  scope: ImportScope,
  trajectory: Trajectory,
  originKey: string,
): StoredContent | undefined {
  const sameOrigin = listByOrigin(db, scope.project, originKey, scope.stagedBy)
    .values()
    .map((id) => findStoredContent(db, scope, id))
    .find((stored) => stored && isOverlapping(stored, trajectory));
  const exportedId = trajectory.metadata?.procgraphEpisode;
  if (sameOrigin || typeof exportedId !== 'number') return sameOrigin;
  // An episode that this import has staged can have the exported id only by coincidence.
  const source = findStoredContent(db, { project: scope.project }, exportedId);
  return source && source.startedAt === trajectory.startedAt && source.task === trajectory.task
    ? source
    : undefined;
}

/** What `copy` adds to `stored`. Undefined if it is the same or older. */
export function planUpdate(
  stored: StoredContent,
  { trajectory, contentKey, importedScore }: EpisodeCopy,
): EpisodeChange | undefined {
  // A run's episodes are evidence for its verdicts, and a running episode is still being written.
  if (stored.run !== null || (stored.status === 'running' && stored.source !== 'otlp')) return undefined;
  const { task, steps, score, feedback, output, usage, model, systemPrompt, tools } = trajectory;
  const isExportOfStored = trajectory.metadata?.procgraphEpisode === stored.id;
  const metadata = isExportOfStored ? stored.metadata : { ...stored.metadata, ...trajectory.metadata };
  // Only a score that an earlier copy brought is replaced.
  const takesScore = score !== null && score !== stored.score && stored.score === stored.importedScore;
  const [before, after] = [
    serializeContent(stored),
    serializeContent({ task, steps, output: output ?? null, metadata }),
  ];
  const growth = steps.length - stored.steps.length || after.length - before.length;
  const isNewer = growth > 0 || (growth === 0 && after !== before);
  if (!isNewer && !(takesScore && (growth === 0 || stored.score === null))) return undefined;
  return {
    ...(takesScore && { score, importedScore }),
    feedback: stored.feedback ?? feedback,
    ...(isNewer && {
      ...{ task, output: output ?? null, usage, model, systemPrompt, tools, metadata, contentKey },
      startedAt: getStartTime(trajectory),
      steps: { all: steps, from: 0 },
    }),
  };
}

/** Applies up to `limit` staged updates, and returns how many there were. */
export function applyStagedUpdates(db: Db, scope: ImportScope, limit: number): number {
  const updates = takeStagedUpdates(db, scope.stagedBy, limit);
  for (const { episode, copy } of updates) {
    // Planned again, because the episode may have been scored or extended since the copy was read.
    const stored = findStoredContent(db, scope, episode);
    const change = stored && planUpdate(stored, copy);
    if (change) updateEpisode(db, episode, change);
  }
  return updates.length;
}

/** Two files can hold different parts of one trace. Neither may then replace the other. */
function isOverlapping(stored: StoredContent, trajectory: Trajectory): boolean {
  if (
    stored.startedAt === getStartTime(trajectory) ||
    stored.steps.length === 0 ||
    trajectory.steps.length === 0
  )
    return true;
  const getKey = ({ action, input }: Step): string => `${action} ${input.replace(/\s+/g, '')}`;
  return !new Set(stored.steps.map(getKey)).isDisjointFrom(new Set(trajectory.steps.map(getKey)));
}

function serializeContent({
  task,
  steps,
  output,
  metadata,
}: Pick<StoredContent, 'task' | 'steps' | 'output' | 'metadata'>): string {
  const texts = steps.map(({ action, input, observation, error, thought }) => [
    action,
    input,
    observation,
    error,
    thought ?? '',
  ]);
  return JSON.stringify([task, texts, output, metadata]);
}
