import { isRecord } from '../../fields.ts';
import { isMessage, parseMessage } from '../conversations/dialects.ts';
import { createCall, createTextEvents, type Event } from '../conversations/events.ts';
import { parseEmbeddedJson } from '../json.ts';
import { asObject, asObjectList, type JsonObject } from '../values.ts';

/** Where SDKs and frameworks keep the messages of a request and of a response. */
const MESSAGE_KEYS = {
  user: ['messages', 'contents', 'new_message', 'message', 'input', 'prompt', 'question', 'query', 'task'],
  say: [
    'generations',
    'choices',
    'candidates',
    'messages',
    'message',
    'output',
    'outputs',
    'content',
    'text',
  ],
};

/** LangChain takes `[role, content]` for a message. */
const PAIR_ROLE = /^(?:system|user|human|assistant|ai)$/;

/** OpenLIT flattens a prompt to lines such as `user: Hello`. */
const FLAT_PROMPT = /^(?:system|developer|user): /;
const FLAT_MESSAGE_START = /^(?=(?:system|developer|user|assistant|tool): )/m;

/** The messages in a traced input (`user`) or output (`say`), whatever wraps them. Bare text is one message. */
export function parsePayload(payload: unknown, textKind: keyof typeof MESSAGE_KEYS): Event[] {
  const value = parseEmbeddedJson(payload);
  if (typeof value === 'string')
    return textKind === 'user' && FLAT_PROMPT.test(value)
      ? parseFlatPrompt(value)
      : createTextEvents(textKind, value);
  if (Array.isArray(value)) {
    const [role, content] = value;
    const isPair = value.length === 2 && typeof role === 'string' && PAIR_ROLE.test(role);
    return isPair
      ? parseMessage({ type: role, role, content })
      : value.flatMap((item) => parsePayload(item, textKind));
  }
  if (!isRecord(value)) return [];
  // The AI SDK's calls, as Langfuse stores them.
  if (value.toolCallId && value.toolName && !value.type)
    return [createCall(value.toolCallId, value.toolName, value.input ?? value.args)];
  // Langfuse's LangChain handler appends the tool definitions to a prompt as tool messages.
  if (value.role === 'tool' && asObject(value.content).type === 'function') return [];
  if (isMessage(value)) return parseMessage(expandCallList(value));
  const messageKey = MESSAGE_KEYS[textKind].find((key) => value[key]);
  if (messageKey === undefined) return [];
  const nested = value[messageKey];
  if (typeof nested === 'string' && messageKey !== 'messages') return createTextEvents(textKind, nested);
  // Further choices are alternatives to the first, not later turns.
  const isChoice = (messageKey === 'choices' || messageKey === 'candidates') && Array.isArray(nested);
  return parsePayload(isChoice ? nested[0] : nested, textKind);
}

/** A model's output. JSON with no message in it is the reply itself: a structured answer. */
export function parseReply(output: unknown): Event[] {
  const events = parsePayload(output, 'say');
  const value = parseEmbeddedJson(output);
  const isAnswer =
    isRecord(value) && Object.keys(value).length > 0 && !MESSAGE_KEYS.say.some((key) => key in value);
  return events.length === 0 && isAnswer ? createTextEvents('say', output) : events;
}

function parseFlatPrompt(prompt: string): Event[] {
  return prompt.split(FLAT_MESSAGE_START).flatMap((message) => {
    const role = message.slice(0, message.indexOf(':'));
    return parseMessage({ role, content: message.slice(role.length + 1).trim() });
  });
}

/** Koog records a model's calls as a message's content, in a list or its JSON text. */
function expandCallList(message: JsonObject): JsonObject {
  const { content } = message;
  if (typeof content === 'string' && !(content.startsWith('[{') && content.includes('"function"')))
    return message;
  const calls = asObjectList(parseEmbeddedJson(content));
  const isCallList = calls.length > 0 && calls.every((call) => call.id && isRecord(call.function));
  return isCallList ? { role: 'assistant', tool_calls: calls } : message;
}
