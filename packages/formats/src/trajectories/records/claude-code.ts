import { isRecord } from '../../fields.ts';
import { parseMessage } from '../conversations/dialects.ts';
import { createTextEvents, DECISION, type Event } from '../conversations/events.ts';
import { buildEpisode } from '../episode.ts';
import type { FragmentReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';

const BOOKKEEPING = /^(?:summary|file-history-snapshot)$/;
/** Slash commands and shell escapes that the client handled itself. */
const LOCAL_ECHO = /^\s*<(?:local-command-|bash-|command-name>)/;
/** A slash command that is a prompt for the model. */
const PROMPT_COMMAND =
  /^\s*<command-message>[^<]*<\/command-message>\s*<command-name>([^<]*)<\/command-name>\s*(?:<command-args>(.*)<\/command-args>)?/s;

/** A transcript, or the stream of a headless run: one line a content block. A sub-agent's are an episode of their own. */
export const claudeCodeReader: FragmentReader<JsonObject> = {
  recognises: (line) =>
    typeof line.type === 'string' &&
    // Gemini CLI's stream opens with a line of this type.
    line.type !== 'init' &&
    (getSessionId(line) !== undefined || BOOKKEEPING.test(line.type)),
  split(line) {
    const isTurn = (line.type === 'user' || line.type === 'assistant') && isRecord(line.message);
    // The client writes its own notices, such as API errors, as replies of this model.
    const isNotice = asObject(line.message).model === '<synthetic>';
    if (!isTurn || isNotice || line.isMeta || line.isCompactSummary) return [];
    const agent = line.isSidechain ? (asName(line.agentId) ?? 'sidechain') : asName(line.parent_tool_use_id);
    return [[`${getSessionId(line)}${agent ? `/${agent}` : ''}`, line]];
  },
  assemble(lines, externalId) {
    // A resumed transcript repeats earlier lines.
    const distinct = [...new Map(lines.map((line) => [line.uuid ?? line, line])).values()];
    const messages = removeRewoundLines(distinct).map((line) => asObject(line.message));
    return buildEpisode('claude-code', mergeReplies(messages).flatMap(parseTranscriptMessage), {
      externalId,
      startedAt: parseMillis(lines[0]?.timestamp),
      model: asName(messages.find(({ model }) => model)?.model),
      hasTools: true,
    });
  },
};

function getSessionId(line: JsonObject): string | undefined {
  return asName(line.sessionId ?? line.session_id);
}

/** A prompt with the same parent as an earlier one replaces that prompt and every line after it. */
function removeRewoundLines(lines: JsonObject[]): JsonObject[] {
  const kept: JsonObject[] = [];
  const positions = new Map<unknown, number>();
  for (const line of lines) {
    const { parentUuid: parent, type, message } = line;
    const isResult = asObjectList(asObject(message).content).some(({ type }) => type === 'tool_result');
    if (parent && type === 'user' && !isResult) {
      const earlier = positions.get(parent) ?? -1;
      if (kept[earlier]?.parentUuid === parent) kept.length = earlier;
      positions.set(parent, kept.length);
    }
    kept.push(line);
  }
  return kept;
}

/** Joins the lines of each reply. Every line repeats the usage so far, and results can come between them. */
function mergeReplies(messages: JsonObject[]): JsonObject[] {
  return [...Map.groupBy(messages, (message) => message.id ?? message).values()].map((parts) =>
    parts.length === 1
      ? { ...parts[0] }
      : { ...parts.at(-1), content: parts.flatMap(({ content }) => content) },
  );
}

function parseTranscriptMessage(message: JsonObject): Event[] {
  const events = parseMessage(message, 'anthropic-messages');
  if (message.role === 'assistant') return [DECISION, ...events];
  return events.flatMap((event) => {
    if (event.kind !== 'user') return event;
    const [, command, input = ''] = PROMPT_COMMAND.exec(event.text) ?? [];
    if (command) return createTextEvents('user', `${command} ${input}`.trim());
    return LOCAL_ECHO.test(event.text) ? [] : event;
  });
}
