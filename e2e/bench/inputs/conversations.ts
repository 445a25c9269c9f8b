import { randomUUID } from 'node:crypto';
import { RESPOND, type Step } from '../../../packages/core/src/index.ts';

/** A unique Chat Completions request to the `instant` model, with each step as a tool call. */
export function buildChatRequest(steps: readonly Step[]): { model: string; messages: object[] } {
  const history = steps.flatMap(({ action, input, observation }) => {
    const id = `call_${randomUUID()}`;
    const call = { name: action.replace(RESPOND, 'ask_user'), arguments: input };
    return [
      { role: 'assistant', content: null, tool_calls: [{ id, type: 'function', function: call }] },
      { role: 'tool', tool_call_id: id, content: observation },
    ];
  });
  const task = { role: 'user', content: `Handle request ${randomUUID()}.` };
  return { model: 'instant', messages: [task, ...history] };
}
