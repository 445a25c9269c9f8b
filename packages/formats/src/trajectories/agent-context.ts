import type { Tool, Trajectory } from '@procgraph/core';
import { isRecord } from '../fields.ts';
import { listToolEntries, normalizeTool } from '../tools.ts';
import { getProseText } from './conversations/content.ts';
import { parseEmbeddedJson } from './json.ts';
import { asName, asObject, type JsonObject, undefinedIfEmpty } from './values.ts';

export type AgentContext = Pick<Trajectory, 'model' | 'systemPrompt' | 'tools'>;

/** The model, system prompt and tools that a request to any provider states outside its messages. */
export function getAgentContext(request: JsonObject): AgentContext {
  const config = asObject(request.config);
  return {
    model: asName(request.model ?? request.modelId ?? request.model_name),
    systemPrompt: parseSystemPrompt(
      request.system ??
        request.instructions ??
        request.systemInstruction ??
        request.system_instruction ??
        config.systemInstruction ??
        config.system_instruction,
    ),
    tools: parseTools(
      request.tools ?? request.functions ?? asObject(request.toolConfig).tools ?? config.tools,
    ),
  };
}

export function parseSystemPrompt(prompt: unknown): string | undefined {
  return getProseText(asObject(prompt).parts ?? prompt) || undefined;
}

/** Takes a list or its JSON text. Entries that name no tool, such as a cache point, are left out. */
export function parseTools(definitions: unknown): Tool[] | undefined {
  const list = parseEmbeddedJson(definitions);
  if (!Array.isArray(list)) return undefined;
  const tools = listToolEntries(list.map(parseEmbeddedJson)).flatMap((entry) => {
    const { name, description, parameters: schema } = normalizeTool(entry);
    const parameters = parseEmbeddedJson(schema);
    if (typeof name !== 'string') return [];
    return { name, description: asName(description) ?? '', ...(isRecord(parameters) && { parameters }) };
  });
  return undefinedIfEmpty(tools);
}
