import { parseTools } from '../agent-context.ts';
import { createUnread } from '../conversations/events.ts';
import { parseUsage, sumKnownUsage } from '../conversations/usage.ts';
import { buildEpisode } from '../episode.ts';
import type { RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asNumber, asObject, asObjectList, type JsonObject } from '../values.ts';
import { normalizeMessages, parseMessages } from './messages.ts';

/** Correct, partial, incorrect and no answer, and the words that Inspect's metrics accept. */
const GRADES = new Map<unknown, boolean | number>(
  Object.entries({ C: true, P: 0.5, I: false, N: false, yes: true, true: true, no: false, false: false }),
);

/** One epoch of one sample of an Inspect log. Its score is that of its first scorer. */
export const inspectReader: RecordReader = {
  recognises: (record) => 'epoch' in record && 'target' in record && Array.isArray(record.messages),
  read(sample) {
    const scores = Object.entries(asObject(sample.scores ?? (sample.score && { score: sample.score })));
    const { value, explanation } = asObject(scores[0]?.[1]);
    const reward = parseGrade(value);
    // A sample that failed during its setup has only its input.
    const messages = asObjectList(sample.messages).length > 0 ? sample.messages : sample.input;
    const events = parseMessages(normalizeMessages(messages), 'openai-chat');
    if (value != null && reward === undefined)
      events.push(createUnread('score that is not a grade or a number'));
    const log = asObjectList(sample.events);
    return buildEpisode('inspect', events, {
      externalId: asName(sample.uuid),
      taskId: asName(sample.id),
      model: asName(asObject(sample.output).model),
      tools: parseTools(resolveAttachments(log.find(({ event }) => event === 'model')?.tools, sample)),
      feedback: asName(explanation),
      startedAt: parseMillis(sample.started_at ?? log[0]?.timestamp),
      usage: sumKnownUsage(Object.values(asObject(sample.model_usage)).map(parseUsage)),
      metadata: {
        epoch: sample.epoch,
        target: sample.target,
        scores: Object.fromEntries(scores.map(([name, score]) => [name, asObject(score).value])),
        error: asObject(sample.error).message,
      },
      reward,
    });
  },
};

/** In a sample's events, each long text is replaced by a reference to one of its `attachments`. */
function resolveAttachments(value: unknown, { attachments }: JsonObject): string | undefined {
  const texts = new Map(
    Object.entries(asObject(attachments)).map(([id, text]) => [`attachment://${id}`, text]),
  );
  return JSON.stringify(value, (_, item) => texts.get(item) ?? item);
}

function parseGrade(value: unknown): boolean | number | undefined {
  if (typeof value === 'boolean') return value;
  return GRADES.get(value) ?? GRADES.get(asName(value)?.toLowerCase()) ?? asNumber(value);
}
