import { UserError } from '../../errors.ts';
import { estimateTokens } from '../../text.ts';
import { type Prompt, PromptTooLongError } from '../../text-generator.ts';

const SHRINK_FACTOR = 0.7;
const MIN_EPISODE_TOKENS = 300;

/** The token limit of a refiner's prompts. It shrinks whenever the model rejects a prompt as too long. */
export class PromptLimit {
  tokens: number;
  /** Where the limit comes from, for error messages. */
  #source = '--refiner-tokens';

  constructor(tokens: number) {
    this.tokens = tokens;
  }

  /** The tokens left after `fixedTokens`, which `subject` names. Throws if they are too few for an episode. */
  getRemainingTokens(fixedTokens: number, subject: string): number {
    if (this.tokens - fixedTokens >= MIN_EPISODE_TOKENS) return this.tokens - fixedTokens;
    const needed = (fixedTokens + MIN_EPISODE_TOKENS).toLocaleString('en-US');
    const allowed = this.tokens.toLocaleString('en-US');
    throw new UserError(
      'too-large',
      `${subject} need ${needed} tokens, but ${this.#source} allows ${allowed}.`,
    );
  }

  /** Builds and sends a prompt until the model accepts its length. `buildPrompt` must call `getRemainingTokens`. */
  async sendPrompt<Result>(
    buildPrompt: () => Prompt,
    send: (prompt: Prompt) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      const prompt = buildPrompt();
      try {
        return await send(prompt);
      } catch (error) {
        if (!(error instanceof PromptTooLongError)) throw error;
        const sentTokens = estimateTokens(prompt.system + prompt.user);
        this.tokens = Math.floor(Math.min(this.tokens, sentTokens) * SHRINK_FACTOR);
        this.#source = "the model's context window";
      }
    }
  }
}
