import { RESPOND, type Trajectory } from '@procgraph/core';
import { buildSteps } from './conversations/build-steps.ts';
import type { Event } from './conversations/events.ts';
import { sumKnownUsage } from './conversations/usage.ts';
import type { RawEpisode, TrajectoryFormat } from './format.ts';
import { asName, asObject, type JsonObject } from './values.ts';

export interface EpisodeFields
  extends Omit<Trajectory, 'task' | 'steps' | 'score'>,
    Pick<RawEpisode, 'reward'> {
  /** True for an agent that calls tools natively, even if the source does not list them. */
  hasTools?: boolean;
}

/**
 * Builds an unscored episode. By default its output is the final reply, its usage is the sum of the usage events,
 * and its system prompt is the system messages before the first decision.
 */
export function buildEpisode(
  format: TrajectoryFormat,
  events: Event[],
  { reward, hasTools, ...fields }: EpisodeFields,
): RawEpisode {
  const unread: string[] = [];
  const textActions = !hasTools && (!fields.tools || hasTextProtocol(events));
  const { task, steps } = buildSteps(events, { textActions }, (reason) => unread.push(reason));
  const last = steps.at(-1);
  const metadata = omitNullish(fields.metadata ?? {});
  const optionalFields = omitNullish({
    ...fields,
    systemPrompt: fields.systemPrompt ?? getSystemPrompt(events),
    output: fields.output ?? (last?.action === RESPOND ? last.input : undefined),
    usage:
      fields.usage ??
      sumKnownUsage(events.map((event) => (event.kind === 'usage' ? event.usage : undefined))),
    metadata: Object.keys(metadata).length > 0 ? metadata : undefined,
  });
  return { format, trajectory: { task, steps, score: null, ...optionalFields }, reward, unread };
}

/** An agent that was given tools and shows a shell block is only replying, unless it also states calls in text. */
export function hasTextProtocol(events: Event[]): boolean {
  return events.some((event) => event.kind === 'say' && /<tool_call>|<function=|^Action\b/m.test(event.text));
}

function getSystemPrompt(events: Event[]): string | undefined {
  const end = events.findIndex(({ kind }) => kind === 'say' || kind === 'call');
  const opening = end === -1 ? events : events.slice(0, end);
  return opening.flatMap((event) => (event.kind === 'system' ? event.text : [])).join('\n\n') || undefined;
}

/** The ids that datasets and rollout logs put beside a conversation. */
export function getRecordIds(record: JsonObject): Pick<EpisodeFields, 'externalId' | 'taskId'> {
  return {
    externalId: asName(record.id ?? record.episode_id ?? record.trace_id ?? record.custom_id),
    taskId: asName(
      record.task_id ?? record.taskId ?? record.instance_id ?? asObject(record.metadata).task_id,
    ),
  };
}

export function getReward(record: JsonObject): unknown {
  return record.reward ?? record.score;
}

function omitNullish(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== null),
  );
}
