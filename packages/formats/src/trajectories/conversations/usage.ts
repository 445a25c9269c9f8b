import { addUsage, type Usage } from '@procgraph/core';
import { asNumber, asObject, type JsonObject } from '../values.ts';

/** Token counts under any provider's names. Cached input and thinking are included. */
export function parseUsage(value: unknown): Usage | undefined {
  return sumKnownUsage(listIterations(value).map(parseIterationUsage));
}

export function sumKnownUsage(usages: (Usage | undefined)[]): Usage | undefined {
  const known = usages.filter((usage) => usage !== undefined);
  return known.length > 0 ? known.reduce(addUsage) : undefined;
}

function parseIterationUsage(usage: JsonObject): Usage | undefined {
  if ('promptTokenCount' in usage || 'prompt_token_count' in usage) return parseGeminiUsage(usage);
  const input = parseTokenCount(
    usage.input_tokens ?? usage.prompt_tokens ?? usage.inputTokens ?? usage.promptTokens,
  );
  const output = parseTokenCount(
    usage.output_tokens ?? usage.completion_tokens ?? usage.outputTokens ?? usage.completionTokens,
  );
  const cached =
    'prompt_tokens' in usage
      ? 0
      : parseTokenCount(usage.cache_read_input_tokens) + parseTokenCount(usage.cache_creation_input_tokens);
  // Gemini's and xAI's Chat Completions count thinking only in the total.
  const thinking = 'prompt_tokens' in usage ? parseTokenCount(usage.total_tokens) - input - output : 0;
  const inputTokens = input + cached;
  const outputTokens = output + Math.max(thinking, 0);
  return inputTokens || outputTokens ? { inputTokens, outputTokens, cost: 0 } : undefined;
}

/** How many of the input tokens were read from the prompt cache, and how many were written to it. */
export function parseCacheUsage(value: unknown): { readTokens: number; writeTokens: number } {
  const total = { readTokens: 0, writeTokens: 0 };
  for (const usage of listIterations(value)) {
    const details = asObject(usage.prompt_tokens_details ?? usage.input_tokens_details);
    total.readTokens += parseTokenCount(
      usage.cache_read_input_tokens ?? details.cached_tokens ?? usage.cachedContentTokenCount,
    );
    total.writeTokens += parseTokenCount(usage.cache_creation_input_tokens ?? details.cache_write_tokens);
  }
  return total;
}

/** Anthropic's top-level counts omit compaction and advisor calls, which `iterations` lists with all others. */
function listIterations(value: unknown): JsonObject[] {
  const usage = asObject(value);
  return Array.isArray(usage.iterations) && usage.iterations.length > 0
    ? usage.iterations.map(asObject)
    : [usage];
}

/** Gemini counts thinking apart from the reply, and the results of its own tools apart from the prompt. */
function parseGeminiUsage(usage: JsonObject): Usage {
  return {
    inputTokens:
      parseTokenCount(usage.promptTokenCount ?? usage.prompt_token_count) +
      parseTokenCount(usage.toolUsePromptTokenCount ?? usage.tool_use_prompt_token_count),
    outputTokens:
      parseTokenCount(usage.candidatesTokenCount ?? usage.candidates_token_count) +
      parseTokenCount(usage.thoughtsTokenCount ?? usage.thoughts_token_count),
    cost: 0,
  };
}

function parseTokenCount(tokens: unknown): number {
  return Math.min(Math.max(asNumber(asObject(tokens).total ?? tokens) ?? 0, 0), Number.MAX_SAFE_INTEGER);
}
