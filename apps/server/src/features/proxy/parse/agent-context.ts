import { type Tool, toolSchema } from '@procgraph/core';
import { normalizeTool } from '@procgraph/formats/tasks';
import type { Item, RequestBody } from '../apis/model-api.ts';

/** The request's own system field, followed by the system messages that open its conversation. */
export function readSystemPrompt(body: RequestBody, items: readonly Item[]): string {
  const firstTurn = items.findIndex(({ role }) => role !== 'system' && role !== 'developer');
  const messages = firstTurn < 0 ? items : items.slice(0, firstTurn);
  const gemini = body.systemInstruction ?? body.system_instruction;
  return [body.system, body.instructions, gemini?.parts, ...messages.map(({ content }) => content)]
    .flat()
    .map((part) => (typeof part === 'string' ? part : part?.text))
    .filter(Boolean)
    .join('\n\n');
}

/** Codex defines its tools in an `additional_tools` item, and not in the request's `tools`. */
export function listToolDefinitions({ tools, functions }: RequestBody, items: readonly Item[]): unknown[] {
  const added = items.filter(({ type }) => type === 'additional_tools');
  return [...flattenTools(tools ?? functions), ...flattenTools(added)];
}

export function parseTools(definitions: readonly unknown[]): Tool[] {
  return definitions.flatMap((tool) => toolSchema.safeParse(normalizeTool(tool)).data ?? []);
}

/** Removes the context that Claude Code and Codex put before the user's request. */
export function removeInjectedContext(task: string): string {
  return task.replace(/^(?:\s*<(system-reminder|environment_context)>.*?<\/\1>)+\s*/s, '') || task;
}

/** Gemini groups its functions, and the Responses API can group tools in namespaces. */
function flattenTools(tools: unknown): unknown[] {
  if (!Array.isArray(tools)) return [];
  return tools.flatMap((tool) => {
    const group = tool?.functionDeclarations ?? tool?.function_declarations ?? tool?.tools;
    return group ? flattenTools(group) : [tool];
  });
}
