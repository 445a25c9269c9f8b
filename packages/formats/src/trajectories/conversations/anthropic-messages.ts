import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import { getProseText, toParts } from './content.ts';
import { createCall, createResult, createTextEvents, createUsageEvents, type Event } from './events.ts';
import { parseUsage } from './usage.ts';

/** The API merges consecutive assistant messages into one turn, so a message does not start a new decision. */
export function parseAnthropicMessage(message: JsonObject): Event[] {
  const blocks = toParts(message.content);
  if (message.role === 'assistant')
    return [...createUsageEvents(parseUsage(message.usage)), ...blocks.flatMap(parseAssistantBlock)];
  if (message.role !== 'user') return [];
  return [...blocks.filter(isResult).map(parseResult), ...createTextEvents('user', getProseText(blocks))];
}

function parseAssistantBlock(block: JsonObject): Event[] {
  if (block.type === 'thinking') return createTextEvents('think', block.thinking);
  if (asName(block.type)?.endsWith('tool_use'))
    return [{ ...createCall(block.id, block.name, block.input), hosted: block.type !== 'tool_use' }];
  return isResult(block) ? [parseResult(block)] : createTextEvents('say', getProseText([block]));
}

/** Server and MCP tools have result types of their own, such as `web_search_tool_result`. */
function isResult(block: JsonObject): boolean {
  return asName(block.type)?.endsWith('tool_result') ?? false;
}

function parseResult(block: JsonObject): Event {
  const serverError = asName(asObject(block.content).type)?.endsWith('_error') || undefined;
  const failed = typeof block.is_error === 'boolean' ? block.is_error : serverError;
  // A search result includes kilobytes of encrypted page content, which is dropped.
  const isSearch = block.type === 'web_search_tool_result' && Array.isArray(block.content);
  const content = isSearch
    ? asObjectList(block.content).map(({ title, url }) => ({ title, url }))
    : block.content;
  return createResult(block.tool_use_id, content, { failed });
}
