import type { AgentInput } from './agent-input.ts';
import { listStems } from './words.ts';

type Conversation = Pick<AgentInput, 'opening' | 'steps'>;

const NEGATION = /\b(not|no|never|neither|without|lacks)\b|n't\b/i;
const COMPARISON =
  /(\p{L}+) (?:is |are )?(?:(under|below|less than|fewer than)|over|above|more than) \$?(\d+)/iu;
/** General English words that occur in any conversation. No phrase of any refiner belongs here. */
const STOP_WORDS = new Set(
  listStems(
    `i me my you your we our they he she not no never s t do does did can could will would if when in on at by with from
     as so up after about only just such like want need ask please`,
  ),
);
/** The weight of advice whose condition has no word to check. */
const UNKNOWN_APPLICABILITY = 0.3;

/**
 * How surely a condition holds, from 0 to 1. A clause holds if any of its words is in the opening message or the
 * latest step. Quotes and sentence frames are not interpreted, so that no author's phrasing has an advantage.
 */
export function computeApplicability(condition: string, conversation: Conversation): number {
  if (condition.trim() === '') return 1;
  return Math.min(...condition.split(/, and |; /).map((clause) => evaluateClause(clause, conversation)));
}

function evaluateClause(clause: string, conversation: Conversation): number {
  const isMet = evaluateComparison(clause, conversation) ?? hasSharedWord(clause, conversation);
  return isMet === null ? UNKNOWN_APPLICABILITY : Number(isMet !== NEGATION.test(clause));
}

/** "Runway is under 6" is compared with the latest number that follows the word "runway". */
function evaluateComparison(clause: string, { opening, steps }: Conversation): boolean | null {
  const [, subject, less, bound] = COMPARISON.exec(clause) ?? [];
  if (!subject) return null;
  const text = [opening, ...steps.map(({ observation }) => observation)].join('\n');
  const value = [...text.matchAll(new RegExp(`${subject}\\D{0,12}(\\d+)`, 'giu'))].at(-1)?.[1];
  if (!value) return null;
  return less ? Number(value) < Number(bound) : Number(value) > Number(bound);
}

function hasSharedWord(clause: string, { opening, steps }: Conversation): boolean | null {
  const words = listStems(clause).filter((word) => !STOP_WORDS.has(word));
  const latest = steps.at(-1);
  const visible = new Set(
    listStems([opening, latest?.action, latest?.error ?? latest?.observation].join(' ')),
  );
  return words.length > 0 ? words.some((word) => visible.has(word)) : null;
}
