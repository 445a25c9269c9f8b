import { getAgentContext } from '../agent-context.ts';
import { isMessage } from '../conversations/dialects.ts';
import { DECISION } from '../conversations/events.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asObjectList } from '../values.ts';
import { getExchange } from './exchange.ts';
import { normalizeMessages, parseMessages } from './messages.ts';

export const openAiResponsesReader: RecordReader = {
  recognises(record) {
    const { request, response } = getExchange(record);
    if (typeof request.input === 'string' && 'model' in request) return true;
    return asObjectList(request.input).some(isMessage) || asObjectList(response.output).some(isMessage);
  },
  read(record) {
    const { request, response } = getExchange(record);
    const events = [
      ...parseMessages(normalizeMessages(request.input), 'openai-responses'),
      DECISION,
      ...parseMessages(normalizeMessages(response.output, 'assistant'), 'openai-responses'),
    ];
    return buildEpisode('openai-responses', events, {
      ...getRecordIds({ id: response.id, ...record }),
      startedAt: parseMillis(response.created_at),
      usage: parseUsage(response.usage),
      ...getAgentContext({ ...response, ...request, model: response.model ?? request.model }),
      reward: getReward(record),
    });
  },
};
