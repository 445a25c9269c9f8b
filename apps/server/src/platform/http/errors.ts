import { getErrorMessage, UserError, type UserErrorCode } from '@procgraph/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { AppContext } from './context.ts';
import { ThrottledError } from './throttle.ts';

export const STATUSES: Record<UserErrorCode, ContentfulStatusCode> = {
  invalid: 400,
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  unavailable: 503,
};

export function sendError(error: Error, context: AppContext): Response {
  if (!(error instanceof UserError)) {
    // Only the stack: a library's error may carry the request that failed, with its key.
    console.error(error.stack);
    return context.json({ error: { code: 'internal', message: getErrorMessage(error) } }, 500);
  }
  const { code, message, details } = error;
  const body = { error: { code, message, details } };
  if (error instanceof ThrottledError)
    return context.json(body, 429, { 'retry-after': String(error.seconds) });
  return context.json(body, STATUSES[code]);
}
