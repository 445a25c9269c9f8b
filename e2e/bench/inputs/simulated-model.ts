import {
  type ChatRequest,
  type ScriptedModel,
  serveScriptedModel,
} from '../../../apps/server/src/testing/scripted-model.ts';
import { RESPOND } from '../../../packages/core/src/index.ts';
import { type AgentInput, simulateDecision } from '../../../packages/environments/src/index.ts';

/** The simulated agent behind a Chat Completions endpoint, so that the built-in solver can call it as a model. */
export async function startSimulatedModel(): Promise<ScriptedModel> {
  const model = await serveScriptedModel((request) => {
    // Hundreds of thousands of requests would fill memory.
    model.requests.length = 0;
    const { action, input } = simulateDecision(parseView(request));
    return action === RESPOND ? String(input) : { calls: [[action, input]] };
  });
  return model;
}

const GUIDANCE_BLOCK = /\n\n<guidance>\n(.*)\n<\/guidance>$/s;

/** After the system prompt and the opening, messages come in pairs. The last one ends with the guidance. */
function parseView({ messages, tools = [], seed = 0 }: ChatRequest): AgentInput {
  const guidance = GUIDANCE_BLOCK.exec(messages.at(-1)?.content ?? '')?.[1];
  const [system, opening, ...rest] = messages.map((message) => ({
    ...message,
    content: message.content?.replace(GUIDANCE_BLOCK, ''),
  }));
  const steps = rest.flatMap(({ content, tool_calls: [call] = [] }, position) => {
    if (position % 2 === 1) return [];
    const { name = RESPOND, arguments: input = content } = call?.function ?? {};
    return [{ action: name, input, observation: rest[position + 1]?.content ?? '', error: null }];
  });
  return {
    instructions: system?.content ?? '',
    opening: opening?.content ?? '',
    tools: tools.map((tool) => tool.function),
    steps,
    guidance: guidance ?? '',
    seed,
  };
}
