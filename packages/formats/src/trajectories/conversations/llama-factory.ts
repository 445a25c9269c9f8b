import { parseEmbeddedJson } from '../json.ts';
import { asObject, asObjectList, type JsonObject } from '../values.ts';
import { getProseText } from './content.ts';
import { createCall, createResult, createTextEvents, DECISION, type Event } from './events.ts';

/** A LLaMA-Factory message, whose content parts are `{type, value}`. */
export function parseLlamaFactoryMessage({ role, content }: JsonObject): Event[] {
  const parts = asObjectList(content);
  if (role === 'tool') return parts.map(({ value }) => createResult(undefined, value));
  if (role !== 'assistant') return createTextEvents('user', getProseText(parts));
  return [DECISION, ...parts.flatMap(parsePart)];
}

function parsePart(part: JsonObject): Event[] {
  if (part.type === 'reasoning') return createTextEvents('think', part.value);
  if (part.type !== 'tool_call') return createTextEvents('say', getProseText([part]));
  return [parseEmbeddedJson(part.value)].flat().map((call) => {
    const { name, arguments: input } = asObject(call);
    return createCall(undefined, name, input);
  });
}
