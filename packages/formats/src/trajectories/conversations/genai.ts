import { asObjectList, type JsonObject } from '../values.ts';
import { getProseText } from './content.ts';
import { createCall, createResult, createTextEvents, DECISION, type Event } from './events.ts';

/** A message of OpenTelemetry's GenAI convention, which is a list of typed `parts`. */
export function parseGenAiMessage(message: JsonObject): Event[] {
  const isAgent = message.role === 'assistant' || message.role === 'model';
  const events = asObjectList(message.parts).flatMap((part) => parsePart(part, isAgent ? 'say' : 'user'));
  return isAgent ? [DECISION, ...events] : events;
}

function parsePart(part: JsonObject, textKind: 'say' | 'user'): Event[] {
  if (part.type === 'tool_call') return [createCall(part.id, part.name, part.arguments)];
  if (part.type === 'tool_call_response')
    return [createResult(part.id, part.response ?? part.result, { name: part.name })];
  if (part.type === 'server_tool_call')
    return [{ ...createCall(part.id, part.name, part.server_tool_call), hosted: true }];
  if (part.type === 'server_tool_call_response')
    return [createResult(part.id, part.server_tool_call_response)];
  if (part.type === 'reasoning' || part.type === 'thinking')
    return createTextEvents('think', part.content ?? part.text);
  return createTextEvents(textKind, getProseText([part]));
}
