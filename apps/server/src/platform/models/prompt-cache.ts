import { markCacheBreakpoint, OPENAI_CACHE_MARK } from '@procgraph/core';
import type { ModelMessage, SystemModelMessage } from 'ai';
import { isClaude, type Model } from '../config/find-model.ts';
import { getQuirks, usesResponsesApi } from './server-quirks.ts';

const ANTHROPIC_MARK = { anthropic: { cacheControl: { type: 'ephemeral' } } };

interface Prompt {
  instructions: string | SystemModelMessage;
  messages: ModelMessage[];
}

/** Marks cache breakpoints in the instructions and the first `stableMessageCount` messages. */
export function markCacheBreakpoints(
  model: Model,
  instructions: string,
  messages: ModelMessage[],
  stableMessageCount: number | undefined,
): Prompt {
  const providerOptions = isClaude(model) ? ANTHROPIC_MARK : usesResponsesApi(model) && OPENAI_CACHE_MARK;
  if (!providerOptions || stableMessageCount === undefined || getQuirks(model).has('rejectsCacheMarks')) {
    return { instructions, messages };
  }
  const candidates = messages
    .slice(0, stableMessageCount)
    .filter(({ role }) => role === 'user' || role === 'tool');
  // Anthropic allows four breakpoints. OpenAI reads only at breakpoints that the request repeats.
  const marked = new Set(isClaude(model) ? candidates.slice(-2) : candidates);
  return {
    instructions: instructions && { role: 'system', content: instructions, providerOptions },
    messages: messages.map((message) =>
      marked.has(message) ? markCacheBreakpoint(message, providerOptions) : message,
    ),
  };
}
