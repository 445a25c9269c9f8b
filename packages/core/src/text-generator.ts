import { UserError } from './errors.ts';

export interface Prompt {
  system: string;
  user: string;
  /** A JSON Schema for the reply, which the model's server may enforce or ignore. */
  schema?: object;
}

/**
 * Returns a model's complete reply, without its reasoning. Throws `IncompleteReplyError` or `PromptTooLongError` where
 * a caller can recover by changing the prompt.
 */
export type TextGenerator = (prompt: Prompt) => Promise<string>;

/** The model stopped before the end of its reply, so `partialReply` is not a proposal, advice or a grade. */
export class IncompleteReplyError extends UserError {
  readonly partialReply: string;

  constructor(message: string, partialReply: string) {
    super('unavailable', message);
    this.partialReply = partialReply;
  }
}

/** The prompt exceeds the model's context window. */
export class PromptTooLongError extends UserError {
  constructor(message: string) {
    super('too-large', message);
  }
}
