import { buildEpisodeFromSpans, type Span } from '@procgraph/formats/trajectories';
import type { Db } from '../../../platform/db/database.ts';
import { computeOriginKey } from '../origin-key.ts';
import { getStartTime, insertEpisode, updateEpisode } from '../queries/episodes.ts';
import { findImportedStepCount, insertOrigin, listByOrigin } from '../queries/origins.ts';
import { isEpisodeFinished, readSpans, replaceSpans, type Trace, traces } from '../queries/traces.ts';

/** A trace is loaded into memory whole, so its size is limited. */
export const MAX_SPAN_COUNT = 10_000;

export function isRoot({ parentSpanId }: Span): boolean {
  return parentSpanId === null;
}

/**
 * Rebuilds the episode from the stored spans and `batch`, and compacts them into one row. Returns the number of
 * spans over the limit.
 */
export function rebuildEpisode(db: Db, trace: Trace, batch: readonly Span[] = []): number {
  const { project, id } = trace;
  const all = [...new Map([...readSpans(db, trace), ...batch].map((span) => [span.spanId, span])).values()];
  const spans = all.slice(0, MAX_SPAN_COUNT);
  replaceSpans(db, trace, spans);

  // Resent spans do not reopen an episode that timed out.
  const isComplete =
    spans.some(isRoot) || (spans.length === trace.readCount && isEpisodeFinished(db, trace.episode));
  const episode = storeEpisode(db, trace, spans, isComplete ? 'finished' : 'running');
  const waitingSince = episode !== null && isComplete ? null : trace.waitingSince;
  traces.update(db, { project, id }, { episode, waitingSince, readCount: spans.length, unreadCount: 0 });
  return all.length - spans.length;
}

function storeEpisode(
  db: Db,
  { project, episode }: Trace,
  spans: readonly Span[],
  status: 'running' | 'finished',
): number | null {
  const trajectory = buildEpisodeFromSpans(spans)?.trajectory;
  if (!trajectory) return episode;
  const originKey = computeOriginKey('otlp', trajectory);
  // The same trace may also have been imported from a file.
  const id = episode ?? (originKey && listByOrigin(db, project, originKey)[0]);
  if (!id) {
    const inserted = insertEpisode(db, trajectory, { project, source: 'otlp', status });
    if (originKey) insertOrigin(db, inserted, originKey);
    return inserted;
  }
  const importedStepCount = findImportedStepCount(db, id);
  if (importedStepCount !== undefined && trajectory.steps.length <= importedStepCount) {
    if (status === 'finished') updateEpisode(db, id, { status });
    return id;
  }

  // Spans carry no score, so the stored score is kept.
  const { task, steps, output = null, usage, model, systemPrompt, tools } = trajectory;
  const startedAt = getStartTime(trajectory);
  updateEpisode(db, id, {
    task,
    output,
    status,
    usage,
    model,
    systemPrompt,
    tools,
    startedAt,
    steps: { all: steps, from: 0 },
  });
  return id;
}
