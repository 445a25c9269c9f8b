import { isRecord } from '../../fields.ts';
import { getAgentContext } from '../agent-context.ts';
import { parseAiSdkMessage } from '../conversations/ai-sdk.ts';
import { createUsageEvents, type Event } from '../conversations/events.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';
import { getExchange } from './exchange.ts';
import { normalizeMessages, parseMessages } from './messages.ts';

/** A `generateText` or `streamText` result, alone or beside the call's options. */
export const aiSdkReader: RecordReader = {
  recognises(record) {
    const outcome = getGenerationResult(record);
    return (
      Array.isArray(asObject(outcome.response).messages) ||
      asObjectList(outcome.steps).some((step) => 'finishReason' in step) ||
      asObjectList(getExchange(record).request.prompt).some(
        (message) => 'role' in message && !('completion' in record),
      )
    );
  },
  read(record) {
    const { request } = getExchange(record);
    const outcome = getGenerationResult(record);
    const response = asObject(outcome.response);
    const prompt = record.messages ?? record.prompt ?? request.messages ?? request.prompt ?? request.input;
    const events = [
      ...parseMessages(normalizeMessages(prompt), 'vercel-ai-sdk'),
      ...parseGeneratedMessages(outcome),
    ];
    return buildEpisode('vercel-ai-sdk', events, {
      ...getRecordIds({ id: response.id, ...record }),
      startedAt: parseMillis(
        asObject(asObjectList(outcome.steps)[0]?.response).timestamp ?? response.timestamp,
      ),
      // When `steps` is present, `usage` covers only the last step in some SDK versions.
      usage: parseUsage(outcome.totalUsage ?? (outcome.steps ? undefined : outcome.usage)),
      ...getAgentContext(request),
      model: asName(response.modelId),
      reward: getReward(record),
    });
  },
};

function getGenerationResult(record: JsonObject): JsonObject {
  return 'steps' in record ? record : ([record.output, record.result].find(isRecord) ?? record);
}

/** Steps and response messages have the same content, but steps also have the usage of each decision. */
function parseGeneratedMessages(outcome: JsonObject): Event[] {
  const steps = asObjectList(outcome.steps);
  if (steps.length === 0) return asObjectList(asObject(outcome.response).messages).flatMap(parseAiSdkMessage);
  return steps.flatMap((step) => {
    const content = step.content ?? [
      step.text,
      ...asObjectList(step.toolCalls).map((part) => ({ ...part, type: 'tool-call' })),
      ...asObjectList(step.toolResults).map((part) => ({ ...part, type: 'tool-result' })),
    ];
    return parseAiSdkMessage({ role: 'assistant', content }).toSpliced(
      1,
      0,
      ...createUsageEvents(parseUsage(step.usage)),
    );
  });
}
