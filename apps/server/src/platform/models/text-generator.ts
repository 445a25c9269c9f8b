import { IncompleteReplyError, type TextGenerator } from '@procgraph/core';
import type { ModelMessage } from 'ai';
import type { Model } from '../config/find-model.ts';
import { type CallContext, callModel } from './call-model.ts';

export function createTextGenerator(model: Model, context: CallContext): TextGenerator {
  return async ({ system, user, schema }) => {
    const messages: ModelMessage[] = [{ role: 'user', content: user }];
    const request = { instructions: system, messages, schema: model.structuredOutputs ? schema : undefined };
    const { text, finishReason } = await callModel(model, request, context);
    // Some chat templates open the <think> block themselves, so the reply may hold only its closing tag.
    const answer = (text.split('</think>').at(-1) ?? '').trim();
    const cause = findIncompleteCause(finishReason, answer);
    if (cause) throw new IncompleteReplyError(`The reply of the model "${model.name}" ${cause}.`, text);
    return answer;
  };
}

function findIncompleteCause(finishReason: string, answer: string): string | null {
  if (finishReason === 'length') return 'was cut off at its output token limit (maxOutputTokens)';
  if (finishReason === 'content-filter') return "was cut off by the provider's content filter";
  return answer.startsWith('<think>') ? 'ended inside its <think> block' : null;
}
