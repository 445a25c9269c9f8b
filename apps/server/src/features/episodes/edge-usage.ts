import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { GraphUsage } from '@procgraph/api';
import { EdgeUsageCounter, findRepeatedTasks, type Graph, getTaskKey } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import { getEpisodeTasks } from './queries/episodes.ts';
import { type GuidingGraph, selectGuidedEpisodes } from './queries/guided-episodes.ts';
import { readSteps } from './queries/steps.ts';

/** The served guidance is stored with the steps, so each episode must be decompressed. */
const MAX_EPISODE_COUNT = 1000;

/** Counts how often each edge was served and followed. `graph` is the graph of `guide`. */
export async function computeGraphUsage(
  db: Db,
  project: string,
  guide: GuidingGraph,
  graph: Graph,
): Promise<GraphUsage> {
  const rows = selectGuidedEpisodes(db, project, guide, MAX_EPISODE_COUNT).reverse();
  const tasks = getEpisodeTasks(
    db,
    rows.map(({ id }) => id),
  );
  const repeatedTasks = findRepeatedTasks(
    tasks.map(({ taskId, task }) => getTaskKey({ taskId: taskId ?? undefined, task })),
    rows.map(({ score }) => score),
  );
  const counter = new EdgeUsageCounter(graph);
  for (const [index, { id, score, status }] of rows.entries()) {
    const steps = readSteps(db, id);
    counter.add({ steps, score, unfinished: status !== 'finished', repeatedTask: repeatedTasks[index] });
    await yieldToEventLoop();
  }
  return { episodes: rows.length, simulated: rows.some((row) => row.simulated), edges: counter.listUsage() };
}
