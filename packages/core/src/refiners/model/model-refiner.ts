import type { Refiner, RefinerInput } from '../../evolution/refiner.ts';
import { applyEdits } from '../../graph/apply.ts';
import { diffGraphs } from '../../graph/diff.ts';
import type { EditSet } from '../../graph/edits.ts';
import { filterErrors } from '../../graph/problem.ts';
import type { TextGenerator } from '../../text-generator.ts';
import { completeEdits } from './complete-edits.ts';
import type { Diagnosis } from './diagnosis.ts';
import { buildRefinerPrompt } from './prompt.ts';
import { PromptLimit } from './prompt-limit.ts';
import { type CheckedEdits, requestEdits } from './request-edits.ts';

/** `tokenLimit` bounds the prompt. If the model still rejects it as too long, fewer episodes are shown. */
export function createModelRefiner(generateText: TextGenerator, tokenLimit: number): Refiner {
  return (input) => {
    const limit = new PromptLimit(tokenLimit);
    return limit.sendPrompt(
      () => buildRefinerPrompt(input, limit),
      (prompt) =>
        requestEdits(generateText, prompt, (edits, diagnosis) => checkEdits(input, edits, diagnosis)),
    );
  };
}

function checkEdits(input: RefinerInput, proposed: EditSet, diagnosis?: Diagnosis): CheckedEdits {
  const edits = completeEdits(input, proposed, diagnosis);
  const { graph, problems } = applyEdits(input.graph, edits, input.policy);
  const errors = filterErrors(problems).map(({ message }) => message);
  // An empty edit set says that there is nothing to improve. Edits that only restate the graph are a mistake.
  if (edits.add_edges.length > 0 && diffGraphs(input.graph, graph).length === 0) {
    errors.push('It repeats edges as they already are, so it changes nothing.');
  }
  return { edits, errors };
}
