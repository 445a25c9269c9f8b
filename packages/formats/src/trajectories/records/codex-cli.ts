import { isRecord } from '../../fields.ts';
import { parseSystemPrompt } from '../agent-context.ts';
import { toParts } from '../conversations/content.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode } from '../episode.ts';
import type { ListReader, RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asNumber, asObject, asObjectList, type JsonObject, splitList } from '../values.ts';
import { parseMessages } from './messages.ts';

/** Context that the client sends in the user's name, such as `<environment_context>`. */
const INJECTED_CONTEXT = /^\s*(?:<(?:[a-z]+_[a-z_]+|skill)>|# AGENTS\.md instructions)/;
/** Later releases also label each content part, as in `user.text` and `environments.environment_context`. */
const USER_KIND = /^(?:user\.|unknown$)/;
const HEADER_KEY = /^(?:id|timestamp|instructions|git|cwd|model|originator|cli_version)$/;
const BOOKKEEPING = /^(?:ghost_snapshot|compaction|compaction_summary)$/;

/** A rollout file. Its `response_item` lines are the conversation, which its `event_msg` lines repeat. */
export const codexCliReader: ListReader = {
  recognises: (line) => isEnvelope(line) || isBareHeader(line),
  continues: (line) => typeof line.type === 'string' || 'record_type' in line,
  // A fork's header is directly followed by that of its parent.
  group: (lines) =>
    splitList(
      lines.map(toEnvelope),
      ({ type }, index) => type === 'session_meta' && lines[index - 1]?.type !== type,
    ),
  read(lines) {
    const listPayloads = (type: string): JsonObject[] =>
      lines.filter((line) => line.type === type).map(({ payload }) => asObject(payload));
    const [session = {}] = listPayloads('session_meta');
    const tokens = listPayloads('event_msg').findLast(({ type, info }) => type === 'token_count' && info);
    return buildEpisode('codex-cli', parseMessages(listItems(lines), 'openai-responses'), {
      hasTools: true,
      externalId: asName(session.id),
      startedAt: parseMillis(session.timestamp ?? lines[0]?.timestamp),
      model: asName(listPayloads('turn_context')[0]?.model),
      systemPrompt: parseSystemPrompt(asObject(session.base_instructions).text ?? session.instructions),
      usage: parseUsage(asObject(tokens?.info).total_token_usage),
    });
  },
};

/** The one JSON document that the first, TypeScript releases saved. */
export const codexCliDocumentReader: RecordReader = {
  recognises: (record) => isBareHeader(asObject(record.session)) && Array.isArray(record.items),
  read: ({ session, items }) => codexCliReader.read(asObjectList([session, items].flat()).map(toEnvelope)),
};

function isEnvelope(line: JsonObject): boolean {
  const isRolloutLine = 'timestamp' in line || line.type === 'session_meta';
  return isRolloutLine && typeof line.type === 'string' && isRecord(line.payload);
}

function isBareHeader(line: JsonObject): boolean {
  return 'id' in line && 'timestamp' in line && Object.keys(line).every((key) => HEADER_KEY.test(key));
}

/** Until September 2025, a rollout had a bare header and bare items, with `record_type` lines between them. */
function toEnvelope(line: JsonObject): JsonObject {
  if (isRecord(line.payload) || 'record_type' in line) return line;
  return { type: isBareHeader(line) ? 'session_meta' : 'response_item', payload: line };
}

/** The conversation's items, without injected context and without the turns that the user rolled back. */
function listItems(lines: JsonObject[]): JsonObject[] {
  const items: JsonObject[] = [];
  const turnStarts: number[] = [];
  for (const line of lines) {
    const item = asObject(line.payload);
    if (item.type === 'thread_rolled_back') {
      const [start] = turnStarts.splice(Math.max(0, turnStarts.length - (asNumber(item.num_turns) ?? 0)));
      items.length = start ?? items.length;
    }
    if (line.type !== 'response_item' || BOOKKEEPING.test(asName(item.type) ?? '')) continue;
    if (item.role !== 'user') {
      // A sub-agent gets its task as a message from another agent.
      items.push(item.type === 'agent_message' ? { ...item, role: 'user' } : item);
      continue;
    }
    const kinds = [asObject(item.internal_chat_message_metadata_passthrough).content_item_kinds].flat();
    const content = toParts(item.content).filter(
      ({ text }, index) =>
        USER_KIND.test(asName(kinds[index]) ?? 'unknown') && !INJECTED_CONTEXT.test(asName(text) ?? ''),
    );
    if (content.length > 0) turnStarts.push(items.push({ ...item, content }) - 1);
  }
  return items;
}
