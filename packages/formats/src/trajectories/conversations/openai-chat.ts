import { isRecord } from '../../fields.ts';
import { parseEmbeddedJson } from '../json.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import { getProseText } from './content.ts';
import {
  type Call,
  createCall,
  createResult,
  createTextEvents,
  createUsageEvents,
  DECISION,
  type Event,
} from './events.ts';
import { parseUsage } from './usage.ts';

export function parseOpenAiChatMessage(message: JsonObject): Event[] {
  switch (asName(message.role)?.toLowerCase()) {
    case 'system':
      return createTextEvents('system', getProseText(message.content));
    case 'user':
      return createTextEvents('user', getProseText(message.content));
    case 'assistant':
      return [
        DECISION,
        ...createTextEvents('think', message.reasoning_content ?? message.reasoning),
        ...asObjectList(message.content).flatMap(parseReasoningPart),
        ...createTextEvents('say', getProseText(message.content) || message.refusal),
        ...parseToolCalls(message),
        ...createUsageEvents(parseUsage(message.usage)),
      ];
    case 'tool':
    case 'function': {
      const error = asObject(message.error).message;
      const failed = error !== undefined || message.error === true || message.status === 'error' || undefined;
      const id = message.tool_call_id ?? [message.tool_call_ids].flat()[0];
      return [
        createResult(id, error ?? message.content, { name: message.name ?? message.tool_name, failed }),
      ];
    }
    default:
      return [];
  }
}

function parseReasoningPart({ type, thinking, reasoning, text, redacted }: JsonObject): Event[] {
  const isReadable = (type === 'thinking' || type === 'reasoning') && !redacted;
  return isReadable ? createTextEvents('think', thinking ?? reasoning ?? text) : [];
}

/** Function calls, custom tool calls, the older single `function_call`, and the flat shape that libraries log. */
export function parseToolCalls(message: JsonObject): Call[] {
  const calls = asObjectList(parseEmbeddedJson(message.tool_calls));
  if (calls.length === 0 && isRecord(message.function_call)) calls.push(message.function_call);
  return calls.map((toolCall) => {
    const body = [toolCall.function, toolCall.custom].find(isRecord) ?? toolCall;
    // Inspect puts the name itself in `function`.
    const name = body.name ?? body.function ?? body.tool_name;
    return createCall(toolCall.id, name, body.arguments ?? body.args ?? body.input ?? body.parameters);
  });
}
