import { setTimeout as sleep } from 'node:timers/promises';
import { estimateTokens, type Tool, type Usage } from '@procgraph/core';
import { parseUsage } from '@procgraph/formats/conversations';
import type { FinishReason, JSONSchema7, LanguageModelUsage, ModelMessage } from 'ai';
import { computeUsage, type Model } from '../config/find-model.ts';
import { createLanguageModel } from './language-model.ts';
import type { Meter } from './meter.ts';
import { FailedReplyError, parseProviderError, toModelError } from './model-error.ts';
import { markCacheBreakpoints } from './prompt-cache.ts';
import { getRetryDelayMs } from './retry.ts';
import { getQuirks, learnQuirks, usesResponsesApi } from './server-quirks.ts';

export { ModelFailure } from './model-error.ts';

export interface ModelRequest {
  instructions: string;
  messages: ModelMessage[];
  /** How many leading messages the conversation's next request will repeat. Omit it for a single call. */
  stableMessageCount?: number;
  tools?: readonly Tool[];
  seed?: number;
  schema?: JSONSchema7;
}

export interface ModelReply {
  text: string;
  finishReason: FinishReason;
  calls: { id: string; name: string; input: unknown }[];
  /** The reply in the form to send back to the provider, with any reasoning signatures. */
  messages: ModelMessage[];
}

export interface CallContext {
  meter: Meter;
  signal?: AbortSignal;
}

interface Generation {
  reply: ModelReply;
  usage: LanguageModelUsage;
}

/** The provider keeps nothing, and returns encrypted reasoning for the next request. */
const STATELESS_RESPONSES = { openai: { store: false }, azure: { store: false } };

export async function callModel(
  model: Model,
  request: ModelRequest,
  context: CallContext,
): Promise<ModelReply> {
  const sent = JSON.stringify(request);
  const call = context.meter.open(model, sent);
  if (call.reused !== null) return JSON.parse(call.reused);
  try {
    const { reply, usage } = await generateWithRetries(model, request, context);
    const received = JSON.stringify(reply);
    call.settle(measureUsage(model, usage, sent, received), received);
    return reply;
  } catch (error) {
    call.settle();
    context.signal?.throwIfAborted();
    throw await toModelError(model, error, context.meter);
  }
}

async function generateWithRetries(
  model: Model,
  request: ModelRequest,
  { meter, signal }: CallContext,
): Promise<Generation> {
  for (let retryCount = 0; ;) {
    const quirkCount = getQuirks(model).size;
    try {
      return await generateReply(model, request, signal);
    } catch (error) {
      const providerError = await parseProviderError(error);
      learnQuirks(model, providerError.status, providerError.body);
      if (getQuirks(model).size > quirkCount) continue;
      const delayMs = getRetryDelayMs(model, meter, providerError, retryCount++);
      if (delayMs === null) throw error;
      await sleep(delayMs, undefined, { signal });
    }
  }
}

async function generateReply(
  model: Model,
  { instructions, messages, stableMessageCount, tools = [], seed, schema }: ModelRequest,
  abortSignal: AbortSignal | undefined,
): Promise<Generation> {
  const { generateText, jsonSchema } = await import('ai');
  // The SDK prints its warnings to stdout, where --json promises one document.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const result = await generateText({
    ...markCacheBreakpoints(model, instructions, messages, stableMessageCount),
    model: await createLanguageModel(model, schema),
    tools: Object.fromEntries(
      tools.map(({ name, description, parameters = { type: 'object', properties: {} } }) => [
        name,
        { description, inputSchema: jsonSchema(parameters as JSONSchema7) },
      ]),
    ),
    seed: getQuirks(model).has('rejectsSeed') ? undefined : seed,
    providerOptions: usesResponsesApi(model) ? STATELESS_RESPONSES : undefined,
    temperature: model.temperature,
    maxOutputTokens: model.maxOutputTokens,
    allowSystemInMessages: true,
    include: { responseBody: true },
    maxRetries: 0,
    timeout: model.timeoutSeconds * 1000,
    abortSignal,
  });
  const { text, finishReason, rawFinishReason, toolCalls, response, usage } = result.finalStep;
  const isEmpty = finishReason === 'other' && text === '' && toolCalls.length === 0;
  if (isEmpty || finishReason === 'error' || /error/i.test(rawFinishReason ?? '')) {
    const cause = rawFinishReason ? `The reply ended with "${rawFinishReason}".` : 'The reply is empty.';
    throw new FailedReplyError(cause, response.body);
  }
  const calls = toolCalls.map(({ toolCallId, toolName, input }) => ({
    id: toolCallId,
    name: toolName,
    input,
  }));
  const assistantMessages = result.responseMessages.filter(({ role }) => role === 'assistant');
  return { reply: { text, finishReason, calls, messages: assistantMessages }, usage };
}

function measureUsage(model: Model, usage: LanguageModelUsage, sent: string, received: string): Usage {
  // The SDK's counts omit some billed tokens, such as the thinking of Gemini behind an OpenAI-compatible API.
  const billed = parseUsage(usage.raw);
  const { cacheReadTokens: readTokens, cacheWriteTokens: writeTokens } = usage.inputTokenDetails;
  return computeUsage(
    model,
    // Some servers report no usage, and a cap must hold for them too.
    Math.max(usage.inputTokens ?? estimateTokens(sent), billed?.inputTokens ?? 0),
    Math.max(usage.outputTokens ?? estimateTokens(received) >> 1, billed?.outputTokens ?? 0),
    { readTokens, writeTokens },
  );
}
