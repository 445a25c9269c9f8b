import { parseOrThrow, type Tool, toolSchema } from '@procgraph/core';
import { createFileError, parseDocument } from '../document.ts';
import { isRecord } from '../fields.ts';
import { listToolEntries, normalizeTool } from '../tools.ts';

/** Reads OpenAI (Chat or Responses), Anthropic, Gemini, Bedrock or MCP tools: a list, or a request or reply that holds one. */
export async function readTools(text: string, fileName = 'The tool list'): Promise<Tool[]> {
  const list = findToolList(await parseDocument(text, fileName));
  if (!Array.isArray(list) || list.length === 0)
    throw createFileError(fileName, null, 'Expected a list of tools.');

  const tools = new Map<string, Tool>();
  for (const [at, entry] of listToolEntries(list).entries()) {
    const location = `tool ${at + 1}`;
    const tool = parseOrThrow(toolSchema, normalizeTool(entry), `${fileName}, ${location}`);
    if (tools.has(tool.name))
      throw createFileError(fileName, location, `Two tools are named "${tool.name}".`);
    tools.set(tool.name, tool);
  }
  return [...tools.values()];
}

function findToolList(document: unknown): unknown {
  if (!isRecord(document)) return document;
  const inner = document.tools ?? document.functions ?? document.toolConfig ?? document.result;
  return inner === undefined ? [document] : findToolList(inner);
}
