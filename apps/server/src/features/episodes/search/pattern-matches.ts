import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PatternMatches } from '@procgraph/api';
import {
  compileGlob,
  createMinimalGraph,
  findPatternError,
  listCallTexts,
  parseCallPattern,
  truncateText,
  UserError,
} from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import { Alphabet } from '../queries/episode-paths.ts';
import { selectEpisodeIds } from '../queries/episode-search.ts';
import { buildSelection } from '../queries/selection.ts';
import { readSteps } from '../queries/steps.ts';
import { flushPendingWrites } from './flush-pending-writes.ts';

/** Each episode must be decompressed, and the editor asks again as the pattern is typed. */
const MAX_EPISODE_COUNT = 200;
const MAX_EXAMPLE_COUNT = 5;
const MAX_EXAMPLE_LENGTH = 200;

export async function findPatternMatches(db: Db, project: string, entry: string): Promise<PatternMatches> {
  const pattern = parseCallPattern(entry);
  if (!pattern)
    throw new UserError('invalid', findPatternError(entry) ?? `"${entry}" has no glob, as in bash(ls*).`);
  const isTool = (action: string): boolean => action.toLowerCase() === pattern.tool.toLowerCase();
  const matchesGlob = compileGlob(pattern.glob);
  await flushPendingWrites(db, project);
  const ids = selectToolEpisodeIds(db, project, isTool);

  const examples = new Map<string, PatternMatches['examples'][number]>();
  let [callCount, matchCount] = [0, 0];
  for (const episode of ids) {
    for (const { action, input } of readSteps(db, episode).filter((step) => isTool(step.action))) {
      callCount++;
      const matched = listCallTexts(action, input).find(matchesGlob);
      if (matched === undefined) continue;
      matchCount++;
      const text = truncateText(matched, MAX_EXAMPLE_LENGTH);
      examples.getOrInsert(text, { text, count: 0, episode }).count++;
    }
    await yieldToEventLoop();
  }
  const frequent = [...examples.values()].sort((a, b) => b.count - a.count).slice(0, MAX_EXAMPLE_COUNT);
  return { episodeCount: ids.length, callCount, matchCount, examples: frequent };
}

/** Newest first. */
function selectToolEpisodeIds(db: Db, project: string, isTool: (action: string) => boolean): number[] {
  const actions = [...new Alphabet(db, project).actions.values()].filter(isTool);
  const ids = actions.flatMap((action) =>
    selectEpisodeIds(db, buildSelection(db, project, { action }, createMinimalGraph())).slice(
      -MAX_EPISODE_COUNT,
    ),
  );
  return [...new Set(ids)].sort((a, b) => b - a).slice(0, MAX_EPISODE_COUNT);
}
