import { createUsageEvents, type Event } from '../conversations/events.ts';
import { parseGeminiContent } from '../conversations/gemini.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { ListReader, RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject, toCamelCaseKeys } from '../values.ts';

const EVAL_CONTENT = ['conversation', 'session_details', 'sessionDetails'];
/** By `EvalStatus`: passed and failed. */
const EVAL_REWARDS = new Map<unknown, boolean>([
  [1, true],
  [2, false],
]);

/** A session of Google's Agent Development Kit, with keys in camel case or snake case. */
export const googleAdkReader: RecordReader = {
  recognises: (record) => asObjectList(record.events).some(isAdkEvent),
  read(session) {
    // The chunks of a streamed reply are followed by the whole reply.
    const events = asObjectList(session.events).filter(({ partial }) => !partial);
    return buildEpisode('google-adk', removeConfirmations(events.flatMap(parseEvent)), {
      ...getRecordIds(session),
      startedAt: parseMillis(events[0]?.timestamp),
      model: events.map((event) => asName(event.modelVersion ?? event.model_version)).find(Boolean),
      metadata: { app: session.appName ?? session.app_name },
      reward: getReward(session),
    });
  },
};

/** The events alone, as the `/run` endpoint returns them. */
export const googleAdkEventsReader: ListReader = {
  recognises: isAdkEvent,
  read: (events) => googleAdkReader.read({ events }),
};

/** A case of an eval set, with the conversation that it expects, or of an eval result, with the session that ran. */
export const googleAdkEvalReader: RecordReader = {
  recognises: (record) =>
    ('eval_id' in record || 'evalId' in record) && EVAL_CONTENT.some((key) => key in record),
  read(record) {
    const { evalId, sessionDetails, conversation, finalEvalStatus } = toCamelCaseKeys(record);
    const session = sessionDetails ?? { events: asObjectList(conversation).flatMap(listInvocationEvents) };
    return googleAdkReader.read({ ...session, task_id: evalId, reward: EVAL_REWARDS.get(finalEvalStatus) });
  },
};

function listInvocationEvents(invocation: JsonObject): JsonObject[] {
  const { userContent, intermediateData, finalResponse } = toCamelCaseKeys(invocation);
  const { toolUses, toolResponses, invocationEvents } = toCamelCaseKeys(asObject(intermediateData));
  const responses = asObjectList(toolResponses);
  return [
    { author: 'user', content: userContent },
    ...asObjectList(invocationEvents),
    // Each response follows the call with its index, so that repeated calls of one tool get their own.
    ...asObjectList(toolUses).map((functionCall, index) => ({
      content: { parts: [{ functionCall }, { functionResponse: responses[index] ?? null }] },
    })),
    { content: { parts: asObject(finalResponse).parts } },
  ];
}

function isAdkEvent(event: JsonObject): boolean {
  return (
    typeof event.author === 'string' &&
    ('invocationId' in event || 'invocation_id' in event || 'actions' in event)
  );
}

function parseEvent(event: JsonObject): Event[] {
  const { role, parts } = asObject(event.content);
  if (!parts) return [];
  const events = parseGeminiContent({ role: role ?? (event.author === 'user' ? 'user' : 'model'), parts });
  return [
    // A workflow's own messages have the role `user` too.
    ...events.map((each) =>
      each.kind === 'user' && event.author !== 'user' ? { ...each, kind: 'think' as const } : each,
    ),
    ...createUsageEvents(parseUsage(event.usageMetadata ?? event.usage_metadata)),
  ];
}

/**
 * A tool that needs confirmation first returns a placeholder error, and the framework makes a call of its own to ask
 * the user. Only the tool's last result is kept.
 */
function removeConfirmations(events: Event[]): Event[] {
  const isConfirmation = (event: Event): boolean =>
    'name' in event && event.name === 'adk_request_confirmation';
  if (!events.some(isConfirmation)) return events;
  const lastResults = new Map(
    events.flatMap((event) => (event.kind === 'result' ? [[event.id, event]] : [])),
  );
  const isReplaced = (event: Event): boolean =>
    event.kind === 'result' && event.id !== undefined && lastResults.get(event.id) !== event;
  return events.filter((event) => !isConfirmation(event) && !isReplaced(event));
}
