import { parseSystemPrompt } from '../agent-context.ts';
import {
  createResult,
  createTextEvents,
  createUnread,
  createUsageEvents,
  DECISION,
  type Event,
} from '../conversations/events.ts';
import { parseToolCalls } from '../conversations/openai-chat.ts';
import { parseUsage } from '../conversations/usage.ts';
import { buildEpisode, getRecordIds, getReward } from '../episode.ts';
import type { ListReader, RecordReader } from '../format.ts';
import { parseMillis } from '../time.ts';
import { asName, asObject, asObjectList, type JsonObject } from '../values.ts';

/** A `RunResult`, or any record whose `steps` are an agent's memory. */
export const smolagentsReader: RecordReader = {
  recognises: (record) => asObjectList(record.steps).some(isMemoryStep),
  read(record) {
    const steps = asObjectList(record.steps);
    const prompt = asObjectList(steps.find((step) => step.model_input_messages)?.model_input_messages);
    return buildEpisode('smolagents', steps.flatMap(parseStep), {
      ...getRecordIds(record),
      hasTools: true,
      startedAt: parseMillis(asObject(steps.find((step) => step.timing)?.timing).start_time),
      systemPrompt: parseSystemPrompt(prompt.find(({ role }) => role === 'system')?.content),
      output: asName(record.output ?? steps.findLast((step) => step.is_final_answer)?.action_output),
      reward: getReward(record),
    });
  },
};

/** The list that `memory.get_full_steps()` and `get_succinct_steps()` return. */
export const smolagentsStepsReader: ListReader = {
  recognises: isMemoryStep,
  read: (steps) => smolagentsReader.read({ steps }),
};

function isMemoryStep(step: JsonObject): boolean {
  return (
    'task_images' in step || ('model_output_message' in step && ('plan' in step || 'observations' in step))
  );
}

function parseStep(step: JsonObject): Event[] {
  if ('task' in step) return createTextEvents('user', step.task);
  if ('system_prompt' in step) return createTextEvents('system', step.system_prompt);
  const opening = [DECISION, ...createUsageEvents(parseUsage(step.token_usage))];
  if ('plan' in step) return [...opening, ...createTextEvents('think', step.plan)];
  if (!('tool_calls' in step || 'observations' in step)) return [createUnread('memory step')];
  // A step whose call failed has no `tool_calls` of its own.
  const calls = [step, asObject(step.model_output_message)]
    .map(parseToolCalls)
    .find((list) => list.length > 0);
  const error = asObject(step.error).message ?? step.error;
  if (!calls && asName(error)?.startsWith('Error executing tool'))
    return [...opening, createUnread('failed tool call whose request was not logged')];
  // A reply that could not be parsed as an action did nothing, and the error went back to the model.
  if (!calls)
    return [
      ...opening,
      ...createTextEvents('say', step.model_output ?? step.action_output),
      ...createTextEvents('user', error),
    ];
  const results = splitObservations(asName(step.observations) ?? '', calls.length);
  return [
    ...opening,
    ...createTextEvents('think', step.model_output),
    ...calls.map((call, index) => ({
      ...call,
      outcome: createResult(undefined, error ?? results[index], { failed: error ? true : undefined }),
    })),
  ];
}

/** The results of parallel calls are joined with line breaks. If that cannot be undone, each call gets all of them. */
function splitObservations(text: string, callCount: number): string[] {
  const lines = text.split('\n');
  return lines.length === callCount ? lines : Array(callCount).fill(text);
}
