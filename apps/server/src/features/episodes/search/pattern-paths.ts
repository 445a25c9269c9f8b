import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { type Graph, listToolPatterns, matchAction, parseCallPattern, type Step } from '@procgraph/core';
import QuickLRU from 'quick-lru';
import type { Db } from '../../../platform/db/database.ts';
import { getPatternLetter, PATH_MARKERS } from '../queries/episode-paths.ts';
import { selectPaths } from '../queries/episode-search.ts';
import type { PatternPaths, Selection } from '../queries/selection.ts';
import { readSteps } from '../queries/steps.ts';

/** Enough for `head`, `live`, the draft and one more. */
const MAX_CACHED_PATTERN_SETS = 4;
const EPISODES_PER_YIELD = 100;
const STEP_LETTER = new RegExp(`[^${PATH_MARKERS.start}${PATH_MARKERS.parallel}${PATH_MARKERS.end}]`, 'gu');

const caches = new WeakMap<Db, QuickLRU<string, PatternPaths>>();

/**
 * A stored path has tool names only, but a call pattern also reads the input. This rewrites the paths of `selection`
 * so that a call which matches a pattern has the letter of that pattern's node. An episode's steps are read once for
 * each set of patterns, and again if its stored path changes. Null if the graph has no patterns.
 */
export async function loadPatternPaths(
  db: Db,
  project: string,
  graph: Graph,
  select: () => Selection,
): Promise<PatternPaths | null> {
  const patternPaths = getCache(db, project, graph);
  if (!patternPaths) return null;
  const selection = select();
  const letters = [...selection.alphabet.findLetters((action) => listToolPatterns(graph, action).length > 0)];
  const { ids, paths } = selectPaths(db, selection);
  let readCount = 0;
  for (const [index, id] of ids.entries()) {
    const stored = paths[index] ?? '';
    if (patternPaths.byEpisode.get(id)?.stored === stored) continue;
    if (!letters.some((letter) => stored.includes(letter))) continue;
    patternPaths.byEpisode.set(id, {
      stored,
      rewritten: rewritePath(stored, readSteps(db, id), graph, patternPaths.nodes),
    });
    if (++readCount % EPISODES_PER_YIELD === 0) await yieldToEventLoop();
  }
  return patternPaths;
}

function rewritePath(stored: string, steps: readonly Step[], graph: Graph, nodes: readonly string[]): string {
  let index = 0;
  return stored.replace(STEP_LETTER, (letter) => {
    const step = steps[index++];
    const match = step && matchAction(graph, step.action, step.input);
    return match?.pattern ? getPatternLetter(nodes.indexOf(match.node)) : letter;
  });
}

function getCache(db: Db, project: string, graph: Graph): PatternPaths | null {
  const nodes = graph.nodes.filter(({ matches }) => matches?.some(parseCallPattern));
  if (nodes.length === 0) return null;
  const key = JSON.stringify([project, nodes.map(({ id, matches }) => [id, matches])]);
  const cache = caches.getOrInsertComputed(db, () => new QuickLRU({ maxSize: MAX_CACHED_PATTERN_SETS }));
  const patternPaths = cache.get(key) ?? { nodes: nodes.map(({ id }) => id), byEpisode: new Map() };
  cache.set(key, patternPaths);
  return patternPaths;
}
