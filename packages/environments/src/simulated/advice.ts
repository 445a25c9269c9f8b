import type { AgentInput } from './agent-input.ts';
import { computeApplicability } from './condition.ts';
import { type Note, readNotes } from './notes.ts';
import { type ActionFinder, createActionFinder } from './words.ts';

/** Advice applies if all of `when` hold and none of `unless`. */
interface Conditions {
  when: string[];
  unless: string[];
}

/** An action that the advice names, for it if `weight` is positive and against it if negative. */
interface Mention extends Conditions {
  action: string;
  weight: number;
}

const WEIGHTS = { plain: 1, deferred: 0.15 };

const CONDITION = /\b(if|when|once|after|unless|until)\b((?:"[^"]*"|(?! then\b)[^,"])+)(?:,? then\b)?/i;
const PHRASE_BOUNDARY =
  /(?=\b(?:do not|don't|never|avoid|instead of|rather than|without|but|then|before|since|because|so)\b)/i;
const WARNING = /^(do not|don't|never|avoid|instead of|rather than)\b/i;
const DEFERRAL = /^(then|before)\b/i;
const ASIDE = /^(since|because|without)\b/i;

/** The weight that the guidance gives each action, from -1 (warned against) to 1 (advised). */
export function weighAdvice(input: AgentInput): Map<string, number> {
  const findActions = createActionFinder(input.tools.map(({ name }) => name));
  const mentions = readNotes(input.guidance, input.steps.at(-1)?.action).flatMap((note) =>
    listMentions(note, findActions),
  );
  const weights = new Map<string, number>();
  for (const [action, group] of Map.groupBy(mentions, (mention) => mention.action)) {
    const mentionWeights = group.map(({ weight, when, unless }) => {
      const holds = when.map((condition) => computeApplicability(condition, input));
      return (
        weight * Math.min(...holds, ...unless.map((condition) => 1 - computeApplicability(condition, input)))
      );
    });
    // Repeated advice counts once.
    weights.set(action, Math.max(0, ...mentionWeights) + Math.min(0, ...mentionWeights));
  }
  return weights;
}

function listMentions(note: Note, findActions: ActionFinder): Mention[] {
  const { prominence, when, advice, avoid } = note;
  return [
    ...readMentions(advice, WEIGHTS.plain, findActions),
    ...readMentions(avoid, -WEIGHTS.plain, findActions),
  ].map((mention) => ({ ...mention, weight: mention.weight * prominence, when: [when, ...mention.when] }));
}

function readMentions(text: string, defaultWeight: number, findActions: ActionFinder): Mention[] {
  let conditions: Conditions = { when: [], unless: [] };
  return text.split(/[.!?;](?:\s+|$)|\n/).flatMap((sentence) => {
    const [clause = '', keyword = '', condition = ''] = CONDITION.exec(sentence) ?? [];
    if (/^otherwise\b/i.test(sentence)) conditions = { when: conditions.unless, unless: conditions.when };
    else if (/unless|until/i.test(keyword)) conditions = { when: [], unless: [condition] };
    else conditions = { when: clause ? [condition] : [], unless: [] };

    return sentence
      .replace(clause, '')
      .split(PHRASE_BOUNDARY)
      .flatMap((phrase) =>
        findActions(phrase).map((action) => ({
          action,
          weight: getPhraseWeight(phrase, defaultWeight),
          ...conditions,
        })),
      );
  });
}

function getPhraseWeight(phrase: string, defaultWeight: number): number {
  if (WARNING.test(phrase)) return -WEIGHTS.plain;
  if (ASIDE.test(phrase)) return 0;
  return DEFERRAL.test(phrase) ? WEIGHTS.deferred : defaultWeight;
}
