import { toText } from '@procgraph/core';
import { asName, asObject, type JsonObject } from '../values.ts';
import { getProseText, toParts } from './content.ts';
import { createCall, createResult, createTextEvents, DECISION, type Event } from './events.ts';

const OUTPUT_TYPE = /^(?:(?:error-)?(?:text|json)|content)$/;

/** Model messages, the prompt that middleware sees, and UI messages, which have `parts` for `content`. */
export function parseAiSdkMessage(message: JsonObject): Event[] {
  const parts = toParts(message.parts ?? message.content);
  if (message.role === 'user') return createTextEvents('user', getProseText(parts));
  if (message.role === 'assistant') return [DECISION, ...parts.flatMap(parsePart)];
  return message.role === 'tool' ? parts.flatMap(parsePart) : [];
}

function parsePart(part: JsonObject): Event[] {
  const { toolCallId: id, toolName: name } = part;
  switch (part.type) {
    case 'step-start':
      return [DECISION];
    case 'reasoning':
      return createTextEvents('think', part.text ?? part.reasoning);
    case 'tool-call':
      return [createCall(id, name, part.input ?? part.args)];
    case 'tool-result':
      return [parseResult(part)];
    case 'tool-error':
      return [createResult(id, getFailureMessage(part.error), { name, failed: true })];
    case 'tool-invocation':
      return [parseUiCall(asObject(part.toolInvocation))];
    default:
      return 'state' in part && id ? [parseUiCall(part)] : createTextEvents('say', getProseText([part]));
  }
}

/** An `Error` serialized as JSON is `{}`, which is treated as no message. */
function getFailureMessage(error: unknown): unknown {
  return asObject(error).message ?? (toText(error) === '{}' ? '' : error);
}

function parseResult({ toolCallId: id, toolName: name, ...part }: JsonObject): Event {
  const output = asObject(part.output);
  if (output.type === 'execution-denied')
    return createResult(id, output.reason ?? 'Denied.', { name, failed: true });
  const type = asName(output.type) ?? '';
  const isTyped = OUTPUT_TYPE.test(type) && 'value' in output;
  const failed = part.isError === true || (isTyped && type.startsWith('error-')) || undefined;
  return createResult(id, isTyped ? output.value : (part.output ?? part.result), { name, failed });
}

/** A UI part holds a call and its result together, and names the tool in its type. */
function parseUiCall(part: JsonObject): Event {
  const name = part.toolName ?? asName(part.type)?.replace(/^tool-/, '');
  const failed = part.state === 'output-error' || part.state === 'output-denied';
  const output = part.errorText ?? part.output ?? part.result;
  const outcome = failed || output !== undefined ? createResult(undefined, output, { failed }) : undefined;
  return { ...createCall(part.toolCallId, name, part.input ?? part.args), outcome };
}
