import { z } from 'zod';
import { formatValidationIssue } from './validation-messages.ts';

// Applies to every schema in the process that does not set its own message.
z.config({ customError: formatValidationIssue });

export const USER_ERROR_CODES = [
  'invalid',
  'not-found',
  'conflict',
  'too-large',
  'unauthorized',
  'forbidden',
  'unavailable',
] as const;
export type UserErrorCode = (typeof USER_ERROR_CODES)[number];

/** A failure the user can act on. Its message is shown verbatim, so it names the cause and the location. */
export class UserError extends Error {
  override readonly name = 'UserError';
  readonly code: UserErrorCode;
  readonly details: unknown;

  constructor(code: UserErrorCode, message: string, details?: unknown) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `edges[2].relation: Must be one of…` */
export function describeIssue(issue: z.core.$ZodIssue): string {
  const path = issue.path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .replace(/^\./, '');
  return path ? `${path}: ${issue.message}` : issue.message;
}

/** Parses external input. The error names `subject` and the invalid fields. */
export function parseOrThrow<S extends z.ZodType>(schema: S, value: unknown, subject: string): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UserError(
    'invalid',
    `${subject}: ${result.error.issues.slice(0, 5).map(describeIssue).join('; ')}`,
  );
}
