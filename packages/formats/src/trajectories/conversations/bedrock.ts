import { isRecord } from '../../fields.ts';
import { toSourceText } from '../../json-source.ts';
import { asObject, asObjectList, type JsonObject } from '../values.ts';
import { createCall, createResult, createTextEvents, createUnread, DECISION, type Event } from './events.ts';

const MEDIA = ['image', 'document', 'video', 'audio'];

/** A message of Bedrock's Converse API. Each content block has one key, which is its type. */
export function parseBedrockMessage(message: JsonObject): Event[] {
  const isAgent = message.role === 'assistant';
  const events = asObjectList(message.content).flatMap((block) =>
    parseBlock(block, isAgent ? 'say' : 'user'),
  );
  return isAgent ? [DECISION, ...events] : events;
}

function parseBlock(block: JsonObject, textKind: 'say' | 'user'): Event[] {
  const { toolUse, toolResult, reasoningContent } = block;
  if (isRecord(toolUse)) return [createCall(toolUse.toolUseId, toolUse.name, toolUse.input)];
  if (isRecord(toolResult)) {
    const text = asObjectList(toolResult.content).map((part) => getBlockText(part) ?? toSourceText(part));
    const failed = toolResult.status === 'error' || undefined;
    return [createResult(toolResult.toolUseId, text.join('\n'), { failed })];
  }
  if (isRecord(reasoningContent))
    return createTextEvents('think', asObject(reasoningContent.reasoningText).text);
  if (block.cachePoint) return [];
  const text = getBlockText(block);
  return text === undefined
    ? [createUnread('content part', Object.keys(block)[0])]
    : createTextEvents(textKind, text);
}

function getBlockText(block: JsonObject): string | undefined {
  const medium = MEDIA.find((key) => key in block);
  if (medium) return `[${medium}]`;
  const content = block.text ?? block.json ?? asObject(asObject(block.guardContent).text).text;
  return content === undefined ? undefined : toSourceText(content);
}
