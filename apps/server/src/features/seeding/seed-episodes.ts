import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { type EpisodeFilter, OUTSIDE_RUNS } from '@procgraph/api';
import {
  createSeededRandom,
  type EpisodeRoute,
  type SampledEpisode,
  type SeedInput,
  shuffleItems,
  UserError,
} from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import type { Workspace } from '../../platform/workspace.ts';
import { findEpisodeIds, getEpisodeTasks, readRoutes, readSteps, selectEpisodes } from '../episodes/index.ts';
import { createHeldOutPredicate } from '../tasks/index.ts';

/** Reading steps is the cost of seeding, so the texts come from a sample within both limits. */
const MAX_SAMPLED_EPISODES = 1000;
const MAX_SAMPLED_STEPS = 20_000;
const EPISODES_PER_YIELD = 100;

/** Unless the filter names a source, episodes from outside runs are used if there are any. Held-out ones never are. */
export async function loadSeedEpisodes(
  workspace: Workspace,
  project: string,
  filter: EpisodeFilter,
): Promise<SeedInput & { simulated: boolean }> {
  const { db } = workspace;
  for (const source of filter.source || filter.run ? [filter.source] : [OUTSIDE_RUNS, undefined]) {
    const selection = await selectEpisodes(db, project, { ...filter, source, excludeHeldOut: true });
    // A seed finds its own patterns, so it reads the stored paths even if the filter used a graph's.
    const { routes: selected, simulated } = readRoutes(db, { ...selection, path: 'path' });
    const all = selected.toArray();
    const isHeldOut = createHeldOutPredicate(workspace, project);
    const tasks = new Map(
      getEpisodeTasks(
        db,
        all.map(({ id }) => id),
      ).flatMap((episode) => (isHeldOut(episode) ? [] : [[episode.id, episode.task]])),
    );
    const routes = all.filter(({ id }) => tasks.has(id));
    if (routes.length > 0) return { routes, sample: await readSample(db, routes, tasks), simulated };
  }
  throw new UserError('invalid', await explainEmptySelection(db, project, filter));
}

/** Whole tasks in a seeded random order, so that attempts at one task can still be compared. */
async function readSample(
  db: Db,
  routes: readonly EpisodeRoute[],
  tasks: ReadonlyMap<number, string>,
): Promise<SampledEpisode[]> {
  const byTask = [...Map.groupBy(routes, (route) => route.repeatedTask ?? route).values()];
  const sample: SampledEpisode[] = [];
  let stepCount = 0;
  for (const route of shuffleItems(byTask, createSeededRandom(0)).flat()) {
    if (sample.length === MAX_SAMPLED_EPISODES || stepCount >= MAX_SAMPLED_STEPS) break;
    sample.push({ ...route, task: tasks.get(route.id) ?? '', steps: readSteps(db, route.id) });
    stepCount += route.steps.length;
    if (sample.length % EPISODES_PER_YIELD === 0) await yieldToEventLoop();
  }
  return sample.sort((a, b) => a.id - b.id);
}

async function explainEmptySelection(db: Db, project: string, filter: EpisodeFilter): Promise<string> {
  if ((await findEpisodeIds(db, project, filter)).length > 0) {
    return 'The selected episodes all belong to validation, test or safety tasks, which seeding never reads.';
  }
  return (await findEpisodeIds(db, project, {})).length > 0
    ? 'No episode matches the filter. Change or clear it to seed a graph.'
    : `The project "${project}" has no episodes to seed a graph from. Import some first.`;
}
