import type { Workspace } from '../../../platform/workspace.ts';
import {
  findEpisodeState,
  findOpenEpisode,
  getLiveScoreFlags,
  type OpenEpisode,
  reissueEpisode,
} from '../../episodes/index.ts';
import {
  type ConversationKey,
  findEpisodesByKey,
  listConversationKeys,
  replaceConversationKeys,
  UNCLAIMED_KEY,
} from '../queries.ts';

/** The keys of an episode whose rows in the database are out of date. */
interface UnstoredKeys {
  keys: readonly ConversationKey[];
  /** True while a request of the conversation is in flight. */
  isReserved: boolean;
  offeredAt: number;
  /** The id that those rows have. It changes later if the episode has been reissued. */
  storedId: number | undefined;
}

/** An episode that has offered a key. */
export interface KeyHolder {
  /** The episode, or its id if it has yet to be loaded. */
  episode: OpenEpisode | number;
  offeredAt: number;
  isScored: boolean;
  /** True if no client holds its id and URL. */
  isUnclaimed: boolean;
}

/** Finds the episodes that are waiting for a request. The keys are stored, so a conversation survives a restart. */
export class ConversationIndex {
  readonly #workspace: Workspace;
  readonly #unstored = new Map<OpenEpisode, UnstoredKeys>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** Returns a function that lists the holders of a key, most recent offer first. It is valid until the next change. */
  createLookup(): (key: string) => KeyHolder[] {
    const { db } = this.#workspace;
    for (const [episode, { isReserved }] of this.#unstored)
      if (!isReserved && !episode.writer.hasQueuedChanges) this.#unstored.delete(episode);

    return (key) => {
      const holders: KeyHolder[] = [];
      const rows = new Map(findEpisodesByKey(db, key).map((row) => [row.id, row]));
      for (const [episode, { keys, offeredAt, storedId }] of this.#unstored) {
        const { id } = episode.writer;
        if (rows.size > 0) for (const outdatedId of [id, storedId]) rows.delete(outdatedId ?? 0);
        if (!keys.some((each) => each.key === key)) continue;
        const state = id === undefined ? { score: null } : findEpisodeState(db, id);
        const isUnclaimed = keys.some((each) => each.key === UNCLAIMED_KEY);
        if (state) holders.push({ episode, offeredAt, isScored: state.score !== null, isUnclaimed });
      }
      const scoreFlags = getLiveScoreFlags(db, [...rows.keys()]);
      for (const { id, offeredAt, isUnclaimed } of rows.values()) {
        const isScored = scoreFlags.get(id);
        if (isScored !== undefined)
          holders.push({ episode: id, offeredAt, isScored, isUnclaimed: isUnclaimed === 1 });
      }
      return holders.sort((a, b) => b.offeredAt - a.offeredAt);
    };
  }

  loadEpisode({ episode }: KeyHolder): OpenEpisode | undefined {
    return typeof episode === 'number' ? findOpenEpisode(this.#workspace, episode) : episode;
  }

  /** Gives the episode an id and a URL that no client holds. It keeps its keys. */
  revokeClaim(holder: KeyHolder): void {
    const episode = !holder.isUnclaimed && this.loadEpisode(holder);
    if (!episode) return;
    const keys =
      this.#unstored.get(episode)?.keys ?? listConversationKeys(this.#workspace.db, episode.writer.id ?? 0);
    this.offerKeys(episode, [...keys, { key: UNCLAIMED_KEY }], holder.offeredAt);
    reissueEpisode(this.#workspace, episode);
  }

  /** Keeps other requests from joining the episode until `offerKeys` is called. Meanwhile it has only `keys`. */
  reserveEpisode(episode: OpenEpisode, keys: readonly ConversationKey[]): void {
    this.#setUnstoredKeys(episode, { keys, isReserved: true, offeredAt: 0 });
  }

  offerKeys(episode: OpenEpisode, keys: readonly ConversationKey[], offeredAt: number = Date.now()): void {
    this.#setUnstoredKeys(episode, { keys, isReserved: false, offeredAt });
    episode.writer.queueWrite('keys', (id) =>
      replaceConversationKeys(this.#workspace.db, id, keys, offeredAt),
    );
  }

  #setUnstoredKeys(episode: OpenEpisode, entry: Omit<UnstoredKeys, 'storedId'>): void {
    const storedId = episode.writer.id ?? this.#unstored.get(episode)?.storedId;
    this.#unstored.set(episode, { ...entry, storedId });
  }
}
