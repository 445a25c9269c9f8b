import type { Exchange, Proposal } from '../../evolution/refiner.ts';
import type { EditSet } from '../../graph/edits.ts';
import { createProblem } from '../../graph/problem.ts';
import { truncateText } from '../../text.ts';
import { IncompleteReplyError, type Prompt, type TextGenerator } from '../../text-generator.ts';
import type { Diagnosis } from './diagnosis.ts';
import { type ParsedReply, readReply } from './read-reply.ts';

const MAX_ATTEMPTS = 3;
const MAX_LISTED_PROBLEMS = 10;
/** A model that is shown much of its own runaway reply repeats it. */
const MAX_MALFORMED_ECHO_LENGTH = 300;

export interface CheckedEdits {
  edits: EditSet;
  /** Why the edits cannot be used. Empty if they can. */
  errors: readonly string[];
}

/** Asks a model for an edit set. A reply that is incomplete, malformed or fails `check` is asked for again. */
export async function requestEdits(
  generateText: TextGenerator,
  prompt: Prompt,
  check: (edits: EditSet, diagnosis?: Diagnosis) => CheckedEdits,
  { keepsMetadata = false } = {},
): Promise<Proposal> {
  const exchanges: Exchange[] = [];
  for (let user = prompt.user; ;) {
    const { reply, edits, problems, diagnosis } = await requestOnce(
      generateText,
      { ...prompt, user },
      keepsMetadata,
    );
    exchanges.push({ prompt: `${prompt.system}\n\n${user}`, reply });
    const checked = edits && check(edits, diagnosis);
    const errors = checked?.errors ?? problems.map(({ message }) => message);
    if (errors.length === 0 || exchanges.length === MAX_ATTEMPTS) {
      return { edits: checked?.edits ?? null, problems, exchanges };
    }
    user = [
      prompt.user,
      `Your reply ${exchanges.length} was:\n${checked ? reply : truncateText(reply, MAX_MALFORMED_ECHO_LENGTH)}`,
      `It was not applied, because:\n- ${errors.slice(0, MAX_LISTED_PROBLEMS).join('\n- ')}`,
      'Reply with the whole corrected JSON object.',
    ].join('\n\n');
  }
}

async function requestOnce(
  generateText: TextGenerator,
  prompt: Prompt,
  keepsMetadata: boolean,
): Promise<ParsedReply & { reply: string }> {
  try {
    const reply = await generateText(prompt);
    return { reply, ...readReply(reply, keepsMetadata) };
  } catch (error) {
    if (!(error instanceof IncompleteReplyError)) throw error;
    const problem = createProblem('malformed-edit', `${error.message} The reply must be shorter.`);
    return { reply: error.partialReply, edits: null, problems: [problem] };
  }
}
