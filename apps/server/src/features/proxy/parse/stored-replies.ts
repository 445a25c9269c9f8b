import { toSourceText } from '@procgraph/formats/conversations';
import QuickLRU from 'quick-lru';
import type { Redact } from '../../../platform/config/redact.ts';
import type { Db } from '../../../platform/db/database.ts';
import { computeDigest } from '../../../platform/hash.ts';
import type { Item, Reply, RequestBody } from '../apis/model-api.ts';
import { type ConversationKey, findReplyItems } from '../queries.ts';

/**
 * With OpenAI's Responses and Anthropic's threads, the provider stores a reply and the next request refers to it by
 * id. The proxy keeps those replies too, to match the request's tool results with their calls.
 */
const repliesByDb = new WeakMap<Db, QuickLRU<string, Item[]>>();

const IDENTIFIER_FIELD = /^(?:type|role|name|id|\w+_id)$/;

/** The id of the stored reply or conversation that the request continues. */
export function getContinuedId(body: RequestBody): string | undefined {
  return body.previous_response_id ?? body.thread?.previous_message_id ?? getConversationId(body);
}

export function computeReplyKey(project: string, id: string | undefined): string {
  return computeDigest(['reply', project, id]);
}

export function recallReply(db: Db, project: string, id: string | undefined): Item[] {
  if (id === undefined) return [];
  const key = computeReplyKey(project, id);
  return getReplies(db).get(key) ?? JSON.parse(findReplyItems(db, key) ?? '[]');
}

/** Returns a key for each id by which a later request can refer to the reply. */
export function rememberReply(
  { db, project, redact }: { db: Db; project: string; redact: Redact },
  body: RequestBody,
  reply: Reply,
): ConversationKey[] {
  const isStored = body.messages ? Boolean(body.thread) : body.store !== false;
  if (!isStored) return [];
  const items = reply.items.filter(({ type }) => type !== 'reasoning' && type !== 'image_generation_call');
  const references: [string | undefined, Item[]][] = [
    [reply.id, items],
    [getConversationId(body), items],
    ...items.map((item): [string | undefined, Item[]] => [item.id, [item]]),
  ];
  return references.flatMap(([id, referenced]) => {
    if (!id) return [];
    const key = computeReplyKey(project, id);
    getReplies(db).set(key, referenced);
    return { key, items: serializeRedacted(referenced, redact) };
  });
}

function serializeRedacted(items: Item[], redact: Redact): string {
  return JSON.stringify(items, (field, value: unknown) => {
    // A tool's arguments are redacted as one text, where a secret is recognized by its key.
    const text = field === 'input' || field === 'action' ? toSourceText(value) : value;
    return typeof text === 'string' && !IDENTIFIER_FIELD.test(field) ? redact(text) : text;
  });
}

function getReplies(db: Db): QuickLRU<string, Item[]> {
  return repliesByDb.getOrInsertComputed(db, () => new QuickLRU({ maxSize: 20_000 }));
}

function getConversationId({ conversation }: RequestBody): string | undefined {
  return typeof conversation === 'string' ? conversation : conversation?.id;
}
