import { setTimeout as sleep } from 'node:timers/promises';
import { toText, type Usage, UserError } from '@procgraph/core';
import { findModel, type Model } from '../../../platform/config/find-model.ts';
import { getRedactor } from '../../../platform/config/redact.ts';
import { computeDigest } from '../../../platform/hash.ts';
import { createUncappedMeter } from '../../../platform/models/meter.ts';
import type { Workspace } from '../../../platform/workspace.ts';
import { getProject, getSharedGraph } from '../../projects/index.ts';
import { type EpisodeRow, episodes, getEpisode, insertEpisode } from '../queries/episodes.ts';
import {
  findEpisodeBySecretKey,
  findLiveEpisode,
  insertEpisodeSecret,
  moveEpisode,
} from '../queries/live-episodes.ts';
import { selectServing } from './assign-arm.ts';
import { createSecret, type EpisodeOptions, OpenEpisode } from './open-episode.ts';
import { cacheEpisode, getOpenEpisodes } from './open-episodes.ts';

/** How long `startEpisode` waits for the write lock before it returns no id. */
const START_TIMEOUT_MS = 2000;

export interface LiveEpisodeRequest {
  /** Text, or an object with `input` and an optional `id`. */
  task?: unknown;
  source: string;
  externalId?: string;
  /** The caller's id for its end user, by which a rollout assigns an arm. */
  user?: string;
}

type EpisodeContent = Omit<EpisodeOptions, 'db' | 'graph' | 'guide' | 'meter' | 'redact' | 'run'>;

/** Starts an episode outside a run, pinned to one version. Its row is inserted by its writer's next flush. */
export function createLiveEpisode(
  workspace: Workspace,
  project: string,
  request: LiveEpisodeRequest,
): OpenEpisode {
  const { db, host } = workspace;
  const { task: given, user, source, externalId } = request;
  const record = typeof given === 'object' && given !== null && 'input' in given ? given : { input: given };
  const task = getRedactor(workspace.getConfig())(toText(record.input));
  const taskId = 'id' in record ? toText(record.id) : undefined;
  const { version, mode, assignment } = selectServing(db, project, user);
  const { secret, secretKey } = createSecret();
  const trajectory = { externalId, taskId, task, steps: [], score: null, startedAt: Date.now() };
  const insertRow = (): number => {
    // Throws `not-found` if the project was deleted while the write was queued.
    getProject(db, project);
    const id = insertEpisode(db, trajectory, {
      project,
      source,
      status: 'running',
      version,
      mode,
      secretKey,
    });
    if (assignment) episodes.update(db, { id }, assignment);
    return id;
  };
  const episode = openEpisode(workspace, { id: insertRow, project, task, version, mode, assignment });
  episode.secret = secret;
  cacheEpisode(host, secretKey, episode);
  episode.writer.queueSteps(0);
  return episode;
}

/** Like `createLiveEpisode`, but waits for the id. The id is null if the database cannot be written now. */
export async function startEpisode(
  workspace: Workspace,
  project: string,
  request: LiveEpisodeRequest,
): Promise<{ id: number | null; secret: string }> {
  const episode = createLiveEpisode(workspace, project, request);
  episode.writer.flushInBackground();
  await Promise.race([workspace.db.flushWrites(), sleep(START_TIMEOUT_MS, undefined, { ref: false })]);
  return { id: episode.writer.id ?? null, secret: getEpisodeSecret(workspace, episode) };
}

/** Gives an episode a new id and secret. Its earlier id and URLs stop working. */
export function reissueEpisode({ db, host }: Workspace, episode: OpenEpisode): void {
  const { secret, secretKey } = createSecret();
  episode.secret = secret;
  episode.isReissued = true;
  episode.writer.queueMove((id) => moveEpisode(db, id, secretKey));
  cacheEpisode(host, secretKey, episode);
}

/** Returns the episode for the secret in an episode URL, inside or outside a run. */
export function getEpisodeBySecret(workspace: Workspace, secret: string): OpenEpisode {
  const secretKey = computeDigest(secret);
  const cached = getOpenEpisodes(workspace.host).get(secretKey);
  const episode =
    cached?.options.run || cached?.writer.hasQueuedChanges
      ? cached
      : loadEpisode(workspace, findEpisodeBySecretKey(workspace.db, secretKey));
  if (!episode || (episode.isReissued && episode.secret !== secret)) {
    throw new UserError(
      'not-found',
      'There is no open episode at this URL. If it came from the proxy, an identical conversation may have made it ambiguous: use the x-procgraph-episode-url of the latest response, or send a unique x-procgraph-conversation header with each conversation.',
    );
  }
  episode.secret ??= secret;
  return episode;
}

export function findOpenEpisode(workspace: Workspace, id: number): OpenEpisode | undefined {
  return loadEpisode(workspace, findLiveEpisode(workspace.db, id));
}

/** Only digests of secrets are stored, so an episode that was loaded by id gets an additional secret. */
export function getEpisodeSecret({ db, host }: Workspace, episode: OpenEpisode): string {
  if (episode.secret) return episode.secret;
  const { secret, secretKey } = createSecret();
  episode.secret = secret;
  episode.writer.queueWrite('secret', (id) => insertEpisodeSecret(db, id, secretKey));
  cacheEpisode(host, secretKey, episode);
  return secret;
}

function loadEpisode(workspace: Workspace, row: EpisodeRow | undefined): OpenEpisode | undefined {
  if (!row?.secretKey) return undefined;
  const { db, host } = workspace;
  const { id, project, secretKey, version, mode, usage, rollout, arm, unitKey } = row;
  let episode = getOpenEpisodes(host).get(secretKey);
  // Another server on the same data may have added steps.
  if (!episode?.writer.hasQueuedChanges && episode?.writer.storedStepCount !== row.stepCount) {
    const { task, steps, tools } = getEpisode(db, project, id);
    const assignment = rollout && arm && unitKey ? { rollout, arm, unitKey } : undefined;
    const content = { id, project, task, steps, tools, version, mode: mode ?? 'local-raw', assignment };
    episode = openEpisode(workspace, content, usage);
  }
  if (episode) cacheEpisode(host, secretKey, episode);
  return episode;
}

function openEpisode(workspace: Workspace, content: EpisodeContent, usage?: Usage): OpenEpisode {
  const { db } = workspace;
  const { live, serving } = getProject(db, content.project);
  return new OpenEpisode({
    ...content,
    db,
    graph: getSharedGraph(db, content.project, content.version ?? live),
    guide: findGuideModel(workspace, serving.guide),
    meter: createUncappedMeter(usage),
    redact: getRedactor(workspace.getConfig()),
  });
}

/** Returns null if the guide model is no longer configured, so that a live agent gets raw text instead of an error. */
function findGuideModel(workspace: Workspace, name: string | null): Model | null {
  try {
    return name ? findModel(workspace.getConfig(), name) : null;
  } catch {
    return null;
  }
}
