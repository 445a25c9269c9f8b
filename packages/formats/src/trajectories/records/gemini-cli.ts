import { getContentText } from '../conversations/content.ts';
import {
  createCall,
  createResult,
  createTextEvents,
  createUnread,
  createUsageEvents,
  type Event,
} from '../conversations/events.ts';
import { parseGeminiContent } from '../conversations/gemini.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode } from '../episode.ts';
import type { ListReader, RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject, splitList } from '../values.ts';

const MESSAGE_TYPE = /^(?:user|gemini|model|info|error|warning)$/;

/** A session file that is one JSON document. */
export const geminiCliReader: RecordReader = {
  recognises: (record) => 'sessionId' in record && asObjectList(record.messages).some(isSessionMessage),
  read(session) {
    const messages = asObjectList(session.messages);
    return buildEpisode('gemini-cli', messages.flatMap(parseSessionMessage), {
      hasTools: true,
      externalId: asName(session.sessionId),
      startedAt: parseMillis(session.startTime),
      model: asName(messages.find(({ model }) => model)?.model),
    });
  },
};

/** A session file in JSON Lines: a header, then messages, their later versions, `$set` updates and rewinds. */
export const geminiCliLogReader: ListReader = {
  recognises: (line) =>
    ('sessionId' in line && 'startTime' in line) ||
    '$set' in line ||
    '$rewindTo' in line ||
    ('id' in line && isSessionMessage(line)),
  read(lines) {
    const messages: JsonObject[] = [];
    const indexes = new Map<unknown, number>();
    for (const line of lines) {
      const replacement = asObject(line.$set).messages;
      if (replacement) messages.length = 0;
      for (const message of replacement ? asObjectList(replacement) : [line]) {
        const id = message.$rewindTo ?? message.id;
        if (!id) continue;
        const known = indexes.get(id) ?? -1;
        const index = messages[known]?.id === id ? known : messages.length;
        indexes.set(id, index);
        if (message.$rewindTo) messages.length = index;
        else messages[index] = message;
      }
    }
    return geminiCliReader.read({ ...lines.find((line) => 'sessionId' in line), messages });
  },
};

/** The output of `gemini --output-format stream-json`. */
export const geminiCliStreamReader: ListReader = {
  recognises: (line) => line.type === 'init' && 'session_id' in line,
  continues: (line) => typeof line.type === 'string',
  group: (lines) => splitList(lines, ({ type }) => type === 'init'),
  read(lines) {
    const isChunk = (line: JsonObject | undefined): boolean => line?.role === 'assistant';
    const events = splitList(lines, (line, index) => !isChunk(line) || !isChunk(lines[index - 1])).flatMap(
      (chunks) =>
        parseStreamLine({
          ...chunks[0],
          content: chunks.map(({ content }) => getContentText(content)).join(''),
        }),
    );
    return buildEpisode('gemini-cli', events, {
      hasTools: true,
      externalId: asName(lines[0]?.session_id),
      startedAt: parseMillis(lines[0]?.timestamp),
      model: asName(lines[0]?.model),
      usage: parseUsage(lines.at(-1)?.stats),
    });
  },
};

function parseStreamLine(line: JsonObject): Event[] {
  const { type, tool_id: id } = line;
  if (type === 'message') return createTextEvents(line.role === 'user' ? 'user' : 'say', line.content);
  if (type === 'tool_use') return [createCall(id, line.tool_name, line.parameters)];
  if (type === 'tool_result')
    return [
      createResult(id, asObject(line.error).message ?? line.output, { failed: line.status === 'error' }),
    ];
  return type === 'init' || type === 'error' || type === 'result' ? [] : [createUnread('event', type)];
}

function isSessionMessage(message: JsonObject): boolean {
  return MESSAGE_TYPE.test(asName(message.type) ?? '') && !('role' in message);
}

function parseSessionMessage(message: JsonObject): Event[] {
  const { type, content } = message;
  if (type === 'user') {
    const isInjected = asName(asObjectList(content)[0]?.text ?? content)?.startsWith('<session_context>');
    return isInjected ? [] : parseGeminiContent({ role: 'user', parts: message.displayContent ?? content });
  }
  if (type !== 'gemini' && type !== 'model')
    return isSessionMessage(message) ? [] : [createUnread('message', type)];
  const calls = asObjectList(message.toolCalls).map(parseCall);
  const { input, output, thoughts, tool } = asObject(message.tokens);
  const usage = {
    promptTokenCount: input,
    toolUsePromptTokenCount: tool,
    candidatesTokenCount: output,
    thoughtsTokenCount: thoughts,
  };
  return [
    ...parseGeminiContent({ role: 'model', parts: content }).filter(
      ({ kind }) => kind !== 'call' || calls.length === 0,
    ),
    ...asObjectList(message.thoughts).flatMap(({ description }) => createTextEvents('think', description)),
    ...calls,
    ...createUsageEvents(message.tokens ? parseUsage(usage) : undefined),
  ];
}

function parseCall({ id, name, args, result, status }: JsonObject): Event {
  const response = asObject(asObjectList([result].flat())[0]?.functionResponse).response ?? result;
  const { output, error } = asObject(response);
  const failed = status === 'error' || status === 'cancelled';
  const outcome = failed || response ? createResult(id, error ?? output ?? response, { failed }) : undefined;
  return { ...createCall(id, name, args), outcome };
}
