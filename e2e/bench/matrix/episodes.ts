import { basename } from 'node:path';
import { episodesApi } from '../../../packages/api/src/index.ts';
import type { Step } from '../../../packages/core/src/index.ts';
import { createStepGenerator } from '../inputs/episodes.ts';
import { getActionName } from '../inputs/graphs.ts';
import type { Dataset, ServerContext } from './context.ts';

/** Guidance that is located here has taken in every step. */
export const LAST_STEP = { action: getActionName(3), input: '{}', observation: 'Done', error: null };

export function generateSteps({ graph, size }: Dataset): Step[] {
  return [...createStepGenerator(graph)(size - 1), LAST_STEP];
}

/** Starts a live episode, and returns its secret. */
export async function startLiveEpisode({ callApi }: ServerContext): Promise<string> {
  return basename((await callApi(episodesApi.start, { body: { task: 'Handle a request' } })).episodeUrl);
}
