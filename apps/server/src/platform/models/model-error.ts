import { getErrorMessage, PromptTooLongError, truncateText, tryParseJson, UserError } from '@procgraph/core';
import { MASK } from '@procgraph/formats/trajectories';
import { z } from 'zod';
import type { Model } from '../config/find-model.ts';
import { describeAccountProblem } from './account-problem.ts';
import { isContextOverflow } from './context-overflow.ts';
import type { Meter } from './meter.ts';
import { describeExcessiveWait, type ProviderError } from './retry.ts';

const MAX_DETAIL_LENGTH = 1000;

const errorSchema = z.object({ message: z.string().optional(), code: z.unknown().optional() });
/** OpenRouter puts an error that occurs during generation in the choice. */
const errorBodySchema = z.object({
  error: errorSchema.nullish().catch(null),
  choices: z.array(z.object({ error: errorSchema.nullish() })).catch([]),
});

/** A call that failed after its retries. Its episode is not retried immediately. */
export class ModelFailure extends UserError {}

/** A response with HTTP 200 that holds no usable reply. */
export class FailedReplyError extends Error {
  readonly body: string;

  constructor(message: string, body: unknown) {
    super(message);
    this.body = JSON.stringify(body) ?? '';
  }
}

/** Reads what the AI SDK throws. An error inside HTTP 200 takes the status in its body, and is otherwise transient. */
export async function parseProviderError(error: unknown): Promise<ProviderError> {
  const { APICallError, InvalidResponseDataError } = await import('ai');
  const call = APICallError.isInstance(error) ? error : undefined;
  const invalidData = InvalidResponseDataError.isInstance(error) ? JSON.stringify(error.data) : undefined;
  const body =
    call?.responseBody ?? invalidData ?? (error instanceof FailedReplyError ? error.body : undefined);
  const parsed = errorBodySchema.safeParse(tryParseJson(body ?? '')).data;
  const { message: bodyMessage, code } = parsed?.error ?? parsed?.choices[0]?.error ?? {};
  const headers = call?.responseHeaders;

  if (body === undefined || (call?.statusCode ?? 200) >= 300) {
    const message = bodyMessage || body?.trim() || getErrorMessage(error);
    return {
      status: call?.statusCode,
      body: body ?? '',
      headers,
      message,
      isRetryable: call?.isRetryable ?? false,
    };
  }
  const status = typeof code === 'number' && code >= 400 && code < 600 ? code : undefined;
  const message = bodyMessage ?? (body.trim() ? getErrorMessage(error) : 'The response has an empty body.');
  const isRetryable = status === undefined || status === 408 || status === 429 || status >= 500;
  return { status, body, headers, message, isRetryable };
}

/** Builds the error for the user, with the provider's own words. A failure of the whole account halts `meter`. */
export async function toModelError(model: Model, cause: unknown, meter: Meter): Promise<UserError> {
  const subject = `The model "${model.name}"`;
  if (cause instanceof Error && cause.name === 'TimeoutError') {
    return new UserError('unavailable', `${subject} did not answer within ${model.timeoutSeconds} s.`);
  }
  const { status, body, headers, message } = await parseProviderError(cause);
  // Providers echo the key in authentication errors.
  const detail = truncateText(
    model.apiKey ? message.replaceAll(model.apiKey, MASK) : message,
    MAX_DETAIL_LENGTH,
  );
  const problem =
    status && (describeAccountProblem(model, status, body) ?? describeExcessiveWait(model, meter, headers));
  if (problem) {
    const reason = `${problem} The provider said: ${detail}`;
    meter.halt(reason);
    return new ModelFailure('unavailable', reason);
  }
  if (isContextOverflow(status, body)) {
    return new PromptTooLongError(`The prompt is too long for the model "${model.name}": ${detail}`);
  }
  return new ModelFailure(
    'unavailable',
    `${subject} failed${status ? ` with HTTP ${status}` : ''}: ${detail}`,
  );
}
