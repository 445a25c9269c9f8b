import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { EpisodeAnalysis } from '@procgraph/api';
import { OverlayCounter, rankTransitions, TransitionCounter } from '@procgraph/core';
import type { Db } from '../../../platform/db/database.ts';
import type { Filter } from '../queries/selection.ts';
import { readRoutes } from './read-routes.ts';
import { selectEpisodes } from './select-episodes.ts';

const MAX_RANKED_COUNT = 50;
/** Steps counted before yielding to the event loop. */
const STEPS_PER_YIELD = 50_000;

export async function analyseEpisodes(db: Db, project: string, filter: Filter): Promise<EpisodeAnalysis> {
  const selection = await selectEpisodes(db, project, filter, { matchPatterns: true });
  const { routes, simulated } = readRoutes(db, selection);
  const overlay = new OverlayCounter(selection.graph);
  const transitions = new TransitionCounter();
  let stepCount = 0;
  for (const route of routes) {
    overlay.add(route);
    transitions.add(route);
    stepCount += route.steps.length + 1;
    if (stepCount > STEPS_PER_YIELD) stepCount = await yieldToEventLoop(0);
  }
  return {
    ...overlay.getOverlay(),
    graph: selection.graph,
    ranked: rankTransitions(transitions).slice(0, MAX_RANKED_COUNT),
    simulated,
  };
}
