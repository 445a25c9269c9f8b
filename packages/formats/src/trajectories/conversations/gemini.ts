import { isRecord } from '../../fields.ts';
import { asName, asObject, type JsonObject } from '../values.ts';
import { formatMediaPlaceholder, toParts } from './content.ts';
import { createCall, createResult, createTextEvents, createUnread, DECISION, type Event } from './events.ts';

const CODE_TOOL = 'code_execution';

/** A Gemini `Content`, with keys in camel case (REST, JavaScript) or snake case (Python). */
export function parseGeminiContent(content: JsonObject): Event[] {
  if (content.role === 'system') return [];
  const isAgent = content.role === 'model' || content.role === 'assistant';
  const events = toParts(content.parts).flatMap((part) => parseGeminiPart(part, isAgent ? 'say' : 'user'));
  return isAgent ? [DECISION, ...events] : events;
}

function parseGeminiPart(part: JsonObject, textKind: 'say' | 'user'): Event[] {
  const call = part.functionCall ?? part.function_call;
  if (isRecord(call)) return [createCall(call.id, call.name, call.args ?? {})];
  const result = part.functionResponse ?? part.function_response ?? part.toolResponse ?? part.tool_response;
  if (isRecord(result)) return [createResult(result.id, result.response, { name: result.name })];
  const hostedCall = part.toolCall ?? part.tool_call;
  if (isRecord(hostedCall)) {
    const name = asName(hostedCall.toolType ?? hostedCall.tool_type)?.toLowerCase();
    return [{ ...createCall(hostedCall.id, name, hostedCall.args), hosted: true }];
  }
  const code = part.executableCode ?? part.executable_code;
  if (isRecord(code)) return [{ ...createCall(undefined, CODE_TOOL, code), hosted: true }];
  const run = part.codeExecutionResult ?? part.code_execution_result;
  if (isRecord(run))
    return [createResult(undefined, run.output, { name: CODE_TOOL, failed: run.outcome !== 'OUTCOME_OK' })];
  const text = part.text ?? getMediaPlaceholder(part);
  if (text !== undefined) return createTextEvents(part.thought === true ? 'think' : textKind, text);
  const type = Object.keys(part).find((key) => part[key] !== null && !key.startsWith('thought'));
  return type ? [createUnread('content part', type)] : [];
}

function getMediaPlaceholder(part: JsonObject): string | undefined {
  const media = part.inlineData ?? part.inline_data ?? part.fileData ?? part.file_data;
  if (!media) return undefined;
  const { mimeType, mime_type } = asObject(media);
  return formatMediaPlaceholder(mimeType ?? mime_type);
}
