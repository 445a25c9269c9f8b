import { getProseText } from '../conversations/content.ts';
import { parsePythonLiteral } from '../python-literal.ts';
import type { JsonObject } from '../values.ts';

const AFTER_PLAN = 'Now proceed and carry out this plan.';
const ERROR_LABEL = /^(?:Call id: .*\n)?Error:\n/;
const RETRY_ADVICE = /\nNow let's retry: take care[^\n]*\n?$/;

export function isSmolagentsMessage({ role }: JsonObject): boolean {
  return role === 'tool-call' || role === 'tool-response';
}

/** Converts the result of `write_memory_to_messages()` back to the memory's steps. */
export function toMemorySteps(messages: readonly JsonObject[]): JsonObject[] {
  const steps: JsonObject[] = [];
  const addActionStep = (): JsonObject => {
    const step = { observations: null };
    steps.push(step);
    return step;
  };
  let step: JsonObject = {};
  for (const [index, { role, content }] of messages.entries()) {
    const text = getProseText(content);
    const previousRole = messages[index - 1]?.role;
    if (role === 'system') steps.push({ system_prompt: text });
    else if (role === 'assistant') step = Object.assign(addActionStep(), { model_output: text });
    else if (role === 'tool-call') {
      if (previousRole !== 'assistant') step = addActionStep();
      const calls = parsePythonLiteral(text.replace('Calling tools:\n', ''));
      // A call with no name is reported as unread.
      step.tool_calls = Array.isArray(calls) ? calls : [{}];
    } else if (role === 'tool-response') {
      const isError = ERROR_LABEL.test(text);
      // A step that failed before the model wrote any text has only this message.
      const isOwnError = text.startsWith('Call id:') || previousRole === 'assistant';
      if (isError && !isOwnError) step = addActionStep();
      if (isError) step.error = text.replace(ERROR_LABEL, '').replace(RETRY_ADVICE, '');
      else step.observations = text.replace(/^(?:Call id: .*\n)?Observation:\n/, '');
    } else if (text === AFTER_PLAN) step.plan = step.model_output;
    // A user message directly after a call holds the images of its result.
    else if (previousRole !== 'tool-call') steps.push({ task: text.replace(/^New task:\n/, '') });
  }
  return steps;
}
