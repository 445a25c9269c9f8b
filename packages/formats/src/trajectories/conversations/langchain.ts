import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import { toParts } from './content.ts';
import { createCall, createResult, type Event } from './events.ts';
import { parseOpenAiChatMessage } from './openai-chat.ts';

const ROLES = new Map([
  ['human', 'user'],
  ['ai', 'assistant'],
  ['tool', 'tool'],
  ['function', 'function'],
  ['system', 'system'],
]);

const CALL_BLOCK = /^(?:server_)?tool_call$/;

export function isLangChainMessage(message: JsonObject): boolean {
  if (
    'additional_kwargs' in message ||
    ('content' in getMessageBody(message) && getRole(message) !== undefined)
  )
    return true;
  return (
    'role' in message && asObjectList(message.content).some(({ type }) => CALL_BLOCK.test(asName(type) ?? ''))
  );
}

/** Unwrapped, a LangChain message is an OpenAI Chat message with additional content block types. */
export function parseLangChainMessage(message: JsonObject): Event[] {
  const body = getMessageBody(message);
  const extra = asObject(body.additional_kwargs);
  const blocks = toParts(body.content);
  const calls = [body.tool_calls, extra.tool_calls, blocks.filter(({ type }) => type === 'tool_call')];
  const events = parseOpenAiChatMessage({
    ...extra,
    ...body,
    role: getRole(message) ?? body.role,
    tool_calls: calls.find((list) => asObjectList(list).length > 0),
    usage: body.usage_metadata,
  });
  // After the event that opens the decision.
  return events.toSpliced(1, 0, ...blocks.flatMap(parseBlock));
}

function parseBlock(block: JsonObject): Event[] {
  if (block.type === 'server_tool_call')
    return [{ ...createCall(block.id, block.name, block.args), hosted: true }];
  if (block.type === 'server_tool_result')
    return [createResult(block.tool_call_id, block.output, { failed: block.status === 'error' })];
  return [];
}

function getMessageBody(message: JsonObject): JsonObject {
  return asObject(message.kwargs ?? message.data ?? message);
}

/** From `type`, or from the class name that ends a serialised message's `id`. */
function getRole(message: JsonObject): string | undefined {
  const type = asName(Array.isArray(message.id) ? message.id.at(-1) : message.type);
  return ROLES.get(type?.replace(/Message(?:Chunk)?$/, '').toLowerCase() ?? '');
}
