import { getErrorMessage } from '../../errors.ts';
import { readEdits } from '../../graph/edits.ts';
import { createProblem } from '../../graph/problem.ts';
import { type Diagnosis, diagnosisSchema } from './diagnosis.ts';

export type ParsedReply = ReturnType<typeof readEdits> & { diagnosis?: Diagnosis };

/** `{}` on a line of its own, with no other brace. Elsewhere it may be part of a sentence or of a truncated object. */
const EMPTY_REPLY = /^(?:[^{]*\n)?[ \t]*\{\s*\}[ \t\r]*(?:\n[^{]*)?$/;

/** Reads the edit set out of a model's message, whether it is bare, fenced or wrapped in prose. */
export function readReply(reply: string, keepsMetadata = false): ParsedReply {
  // A model that shows a draft first puts its real answer last.
  const texts = EMPTY_REPLY.test(reply) ? ['{}'] : [...findJsonObjects(reply)].reverse();
  const parsed = texts.map((text) => readJson(text, keepsMetadata));
  const none = {
    edits: null,
    problems: [createProblem('malformed-edit', 'The reply holds no complete JSON object.')],
  };
  return parsed.find(({ edits }) => edits) ?? parsed[0] ?? none;
}

function readJson(text: string, keepsMetadata: boolean): ParsedReply {
  try {
    // Models write null for an empty list. `metadata` can record a rename, which would move locks and checkpoints.
    const fields: object = JSON.parse(text, (key, value: unknown) =>
      key === 'metadata' && !keepsMetadata ? undefined : (value ?? undefined),
    );
    const editFields = Object.entries(fields).filter(([key]) => !Object.hasOwn(diagnosisSchema.shape, key));
    return {
      ...readEdits(Object.fromEntries(editFields)),
      diagnosis: diagnosisSchema.safeParse(fields).data,
    };
  } catch (error) {
    return {
      edits: null,
      problems: [createProblem('malformed-edit', `The reply is not valid JSON: ${getErrorMessage(error)}.`)],
    };
  }
}

/** The outermost `{"…}` spans, skipping braces inside strings. */
export function* findJsonObjects(text: string): Generator<string> {
  const opening = /\{\s*"/g;
  const token = /"(?:[^"\\]|\\.)*"|[{}]/gs;
  for (let start = opening.exec(text); start; start = opening.exec(text)) {
    token.lastIndex = start.index;
    let depth = 0;
    do {
      const found = token.exec(text)?.[0];
      if (found === undefined) return;
      if (found === '{') depth++;
      else if (found === '}') depth--;
    } while (depth > 0);
    yield text.slice(start.index, token.lastIndex);
    opening.lastIndex = token.lastIndex;
  }
}
