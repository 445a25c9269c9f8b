import type { Host, Workspace } from '../../../platform/workspace.ts';
import { createLiveEpisode, type OpenEpisode } from '../../episodes/index.ts';
import { removeInjectedContext } from '../parse/agent-context.ts';
import type { ProxyRequest } from '../parse/parse-request.ts';
import type { History } from '../parse/read-history.ts';
import type { ConversationKey } from '../queries.ts';
import { ConversationIndex, type KeyHolder } from './conversation-index.ts';
import { ConversationKeys, type KeySet } from './conversation-keys.ts';

/** One request of a conversation, with the episode that it belongs to. */
export interface Turn {
  request: ProxyRequest;
  history: History;
  keys: ConversationKeys;
  episode: OpenEpisode;
  /** True if the episode's earlier requests may have come from another client with an identical conversation. */
  mayHaveSwitchedClient?: boolean;
  /** Lets the next request find the episode. Pass no `keys` if the request has failed. */
  release(keys?: readonly ConversationKey[]): void;
}

const indexes = new WeakMap<Host, ConversationIndex>();

/** Returns the episode that the URL names, or else the one that the request continues, or else a new one. */
export function joinEpisode(workspace: Workspace, request: ProxyRequest, history: History): Turn {
  const index = indexes.getOrInsertComputed(workspace.host, () => new ConversationIndex(workspace));
  const keys = new ConversationKeys(request, history);
  const { episode: named } = request;
  if (named) {
    const release = (offered: readonly ConversationKey[] = []): void => {
      const replyKeys = offered.filter(({ items }) => items);
      if (replyKeys.length > 0 && !named.options.run) index.offerKeys(named, replyKeys);
    };
    return { request, history, keys, episode: named, release };
  }

  const isRetry = Number(request.incoming.headers['x-stainless-retry-count']) > 0;
  const sought = keys.listSoughtKeys();
  const { holders, mayBeResend } = findHolders(index, keys, sought, isRetry);
  const waiting = holders.filter(({ isScored }) => !isScored);
  const found = waiting[0] && index.loadEpisode(waiting[0]);
  // Nothing tells an unmarked retry of a failed opening, which has no metered step, from a new conversation.
  const isAmbiguous =
    holders.length > 1 || mayBeResend || (!isRetry && found?.steps.every(({ usage }) => !usage));
  // Any of their clients may have sent this request, so no id or URL that those hold may lead to one of them now.
  if (isAmbiguous) for (const holder of waiting) index.revokeClaim(holder);
  const episode =
    found ??
    createLiveEpisode(workspace, request.project, {
      task: removeInjectedContext(history.task),
      source: 'proxy',
      user: keys.user,
    });
  const resendKeys = sought.exact.map((key) => ({ key: keys.getResendKey(key) }));
  index.reserveEpisode(episode, resendKeys);
  // The response needs the id. `setImmediate` stores it after the request has been sent, while the model works.
  if (episode.writer.id === undefined) setImmediate(() => episode.writer.tryStoreRow());

  const release = (offered?: readonly ConversationKey[]): void => {
    // Many conversations open alike, so an answered opening is joined again only if its client marks a retry.
    const answeredKey = found && history.steps.length > 0 ? keys.repeatKey : keys.retryKey;
    // After a failure, the agent may resend the request unchanged, or with its history shortened or replayed in full.
    const ownKeys = offered ? [answeredKey] : [keys.failureKey, ...sought.approximate];
    index.offerKeys(episode, [...(offered ?? []), ...resendKeys, ...ownKeys.map((key) => ({ key }))]);
  };
  const mayHaveSwitchedClient = isAmbiguous || waiting[0]?.isUnclaimed;
  return { request, history, keys, episode, mayHaveSwitchedClient, release };
}

/**
 * The episodes that the request may belong to, the most likely first. A scored one is never joined. `mayBeResend` is true
 * if the request continues one episode, and also equals the latest request of another.
 */
function findHolders(
  index: ConversationIndex,
  keys: ConversationKeys,
  { exact, approximate }: KeySet,
  isRetry: boolean,
): { holders: KeyHolder[]; mayBeResend: boolean } {
  const lookUp = index.createLookup();
  const lookUpUnscored = (key: string): KeyHolder[] => lookUp(key).filter(({ isScored }) => !isScored);
  const failed = lookUpUnscored(keys.failureKey);
  const [continuedKey, continued = []] = findFirstMatch(exact, lookUp);
  const holders = isRetry
    ? [...failed, ...[keys.repeatKey, keys.retryKey].flatMap(lookUpUnscored), ...continued]
    : [...continued, ...failed];
  if (holders.length === 0) {
    const [, similar = []] = findFirstMatch([keys.repeatKey, ...approximate], lookUpUnscored);
    return { holders: similar, mayBeResend: false };
  }
  const senders = continuedKey ? lookUpUnscored(keys.getResendKey(continuedKey)) : [];
  return { holders, mayBeResend: senders.some(({ episode }) => episode !== holders[0]?.episode) };
}

function findFirstMatch(
  keys: readonly string[],
  lookUp: (key: string) => KeyHolder[],
): [key?: string, holders?: KeyHolder[]] {
  for (const key of keys) {
    const holders = lookUp(key);
    if (holders.length > 0) return [key, holders];
  }
  return [];
}
