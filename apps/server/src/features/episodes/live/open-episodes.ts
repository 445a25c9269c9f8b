import type { Host } from '../../../platform/workspace.ts';
import type { OpenEpisode } from './open-episode.ts';

/** An evicted episode is reloaded on its next use. */
const MAX_CACHED_EPISODES = 1000;
/** While the database cannot be written, episodes stay in memory. Beyond this many, the oldest is lost. */
const MAX_UNSTORED_EPISODES = 10_000;

const episodesByHost = new WeakMap<Host, Map<string, OpenEpisode>>();

/** The episodes in progress in this process, by the digest of their secret, least recently used first. */
export function getOpenEpisodes(host: Host): Map<string, OpenEpisode> {
  return episodesByHost.getOrInsertComputed(host, () => new Map());
}

export function cacheEpisode(host: Host, secretKey: string, episode: OpenEpisode): void {
  const cache = getOpenEpisodes(host);
  cache.delete(secretKey);
  cache.set(secretKey, episode);
  for (const [key, { options, writer }] of cache) {
    if (cache.size <= MAX_CACHED_EPISODES || key === secretKey) break;
    if (options.run || (writer.hasQueuedChanges && cache.size <= MAX_UNSTORED_EPISODES)) continue;
    if (writer.hasQueuedChanges) writer.cancel();
    cache.delete(key);
  }
}
