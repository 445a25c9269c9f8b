import { asName, type JsonObject } from '../values.ts';
import { getContentText, getProseText } from './content.ts';
import { type Call, createCall, createResult, createTextEvents, type Event } from './events.ts';

/** Items have no message boundary: a decision ends at the next result or user message. */
export function parseOpenAiResponsesItem(item: JsonObject): Event[] {
  const type = asName(item.type) ?? 'message';
  if (type === 'reasoning')
    return createTextEvents('think', getProseText(item.content) || getProseText(item.summary));
  if (type.endsWith('_output')) {
    const failed = item.status === 'failed' || undefined;
    return [createResult(item.call_id ?? item.id, item.output ?? item.tools, { failed })];
  }
  if (type.endsWith('_call')) return parseCall(item, type);
  if (item.role === 'user') return createTextEvents('user', getProseText(item.content));
  return item.role === 'assistant' ? createTextEvents('say', getProseText(item.content)) : [];
}

function parseCall(item: JsonObject, type: string): Event[] {
  const input = item.arguments ?? item.input ?? item.action ?? item.operation ?? item.queries ?? item.code;
  const made = createCall(item.call_id ?? item.id, item.name ?? type.slice(0, -'_call'.length), input);
  const isHosted = !item.call_id && type !== 'function_call';
  return isHosted ? [{ ...made, hosted: true }, parseHostedResult(made, item)] : [made];
}

/** The provider ran the tool itself, and the item holds whatever came back. */
function parseHostedResult({ id }: Call, item: JsonObject): Event {
  const failed = Boolean(item.error) || item.status === 'failed';
  return createResult(id, getContentText(item.error ?? item.output ?? item.results ?? item.outputs), {
    failed,
  });
}
