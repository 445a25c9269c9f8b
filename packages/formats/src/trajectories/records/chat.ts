import { getAgentContext } from '../agent-context.ts';
import { detectDialect, isMessage } from '../conversations/dialects.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { ListReader, RecordReader, TrajectoryFormat } from '../format.ts';
import { parseEmbeddedJson } from '../json.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject, splitList } from '../values.ts';
import { getExchange } from './exchange.ts';
import { isShareGptMessage, normalizeMessages, parseMessages } from './messages.ts';
import { smolagentsReader } from './smolagents.ts';
import { isSmolagentsMessage, toMemorySteps } from './smolagents-messages.ts';

/** The dialects that are also formats, from most to least distinctive. */
const DIALECT_FORMATS = [
  'pydantic-ai',
  'llama-factory',
  'gemini',
  'anthropic-messages',
  'vercel-ai-sdk',
  'openai-responses',
  'bedrock-converse',
] as const;

/** Any record with messages: a request body, a fine-tuning example, or a request logged with its response. */
export const chatReader: RecordReader = {
  recognises: (record) => Array.isArray(getMessages(getExchange(record).request)),
  read(record) {
    const { request, response } = getExchange(record);
    const source = asObjectList(getMessages(request));
    if (source.some(isSmolagentsMessage))
      return smolagentsReader.read({ ...record, steps: toMemorySteps(source) });
    const messages = normalizeMessages([...source, ...getReply(response, source.at(-1))]);
    const context = getAgentContext(request);
    const format = source.some(isShareGptMessage) ? 'sharegpt' : detectFormat(request, messages);
    return buildEpisode(format, parseMessages(messages), {
      ...getRecordIds({ id: response.id, ...record }),
      ...context,
      model: context.model ?? asName(response.model ?? messages.find((each) => each.model_name)?.model_name),
      startedAt: parseMillis(response.created),
      usage: parseUsage(record.usage ?? response.usage ?? response.usageMetadata),
      metadata: asObject(record.metadata),
      reward: getReward(record),
    });
  },
};

/** A bare list of messages, or one message a line. */
export const messageListReader: ListReader = {
  recognises: (item) => isMessage(item) || isShareGptMessage(item),
  // A log that conversations are appended to repeats its system prompt at the start of each.
  group: (items) =>
    [...Map.groupBy(items, getConversationId).values()].flatMap((messages) =>
      splitList(messages, ({ role, content }) => role === 'system' && content === messages[0]?.content),
    ),
  read: (messages) => chatReader.read({ id: getConversationId(messages[0] ?? {}), messages }),
};

function getMessages(request: JsonObject): unknown {
  return parseEmbeddedJson(
    request.messages ?? request.contents ?? request.conversations ?? request.conversation,
  );
}

function getConversationId(message: JsonObject): unknown {
  return message.conversation_id ?? message.session_id ?? message.thread_id;
}

/** The response's message, unless the logger has already appended it to the request's. */
function getReply(response: JsonObject, lastMessage: JsonObject | undefined): JsonObject[] {
  const [reply] = asObjectList([
    response.role === 'assistant' && response,
    asObjectList(response.choices)[0]?.message,
    asObjectList(response.candidates)[0]?.content,
    asObject(response.output).message,
    response.message,
    response.chosen,
  ]);
  return reply && JSON.stringify(reply) !== JSON.stringify(lastMessage)
    ? [{ role: 'assistant', ...reply }]
    : [];
}

function detectFormat(request: JsonObject, messages: JsonObject[]): TrajectoryFormat {
  const dialects = new Set(messages.map((message) => detectDialect(message)));
  const distinctive = DIALECT_FORMATS.find((name) => dialects.has(name));
  return distinctive ?? (request.system && request.max_tokens ? 'anthropic-messages' : 'openai-chat');
}
