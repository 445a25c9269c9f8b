import type { Tool } from '@procgraph/core';
import { isRecord } from './fields.ts';

/** The entries of a list of tools. Gemini nests its declarations one level deeper. */
export function listToolEntries(list: readonly unknown[]): unknown[] {
  return list.flatMap((entry) =>
    isRecord(entry) ? (entry.functionDeclarations ?? entry.function_declarations ?? entry) : entry,
  );
}

/** Maps an OpenAI, Anthropic, Gemini, Bedrock or MCP tool definition to the fields of a `Tool`, unvalidated. */
export function normalizeTool(entry: unknown): Partial<Record<keyof Tool, unknown>> {
  if (!isRecord(entry)) return {};
  const { type } = entry;
  const tool = [entry.function, entry.custom, entry.toolSpec].find(isRecord) ?? entry;
  const schema =
    tool.parameters ??
    tool.input_schema ??
    tool.inputSchema ??
    tool.parametersJsonSchema ??
    tool.parameters_json_schema;
  const parameters = entry.toolSpec && isRecord(schema) ? schema.json : schema;
  // A provider's built-in tool, such as `web_search`, has only a type.
  const builtIn = type === 'function' || type === 'custom' ? undefined : type;
  return {
    name: tool.name || builtIn,
    description: tool.description ?? '',
    ...(parameters ? { parameters } : {}),
  };
}
