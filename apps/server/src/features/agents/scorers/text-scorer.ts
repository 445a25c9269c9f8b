import { type Task, toText, UserError } from '@procgraph/core';
import { computeWordF1 } from '@procgraph/environments';
import type { Scorer } from './scorer.ts';

/** Scripts that put spaces between words, and digits. */
const WORD_CHARACTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}]`;
const ENDS_INSIDE = new RegExp(String.raw`^(?:${WORD_CHARACTER}{2}|\d[.,]\d)`, 'u');
const STARTS_INSIDE = new RegExp(String.raw`(?:${WORD_CHARACTER}{2}|\d[.,]\d)$`, 'u');

const METRICS = {
  exact: (output: string, expected: string): number =>
    Number(normalizeText(output) === normalizeText(expected)),
  contains: (output: string, expected: string): number =>
    Number(containsWholeWords(normalizeText(output), normalizeText(expected))),
  f1: computeWordF1,
};

/** Compares the output with the task's `expected`. Of a list of acceptable answers, the best counts. */
export function createTextScorer(name: keyof typeof METRICS): Scorer {
  const listAnswers = (task: Task): string[] => {
    const answers = [task.expected]
      .flat()
      .map(toText)
      .filter((answer) => answer.trim());
    if (answers.length > 0) return answers;
    throw new UserError('invalid', `The ${name} scorer needs an "expected" in the task "${task.id}".`);
  };
  return {
    checkTask: listAnswers,
    grade: (output, { task }) => ({
      score: Math.max(...listAnswers(task).map((answer) => METRICS[name](output, answer))),
    }),
  };
}

function normalizeText(text: string): string {
  return text.normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** As whole words and numbers: "no" is not in "know", nor "42" in "42.5". */
function containsWholeWords(text: string, part: string): boolean {
  for (let start = text.indexOf(part); start >= 0; start = text.indexOf(part, start + 1)) {
    const end = start + part.length;
    const [before, after] = [text.slice(Math.max(0, start - 2), start + 1), text.slice(end - 1, end + 2)];
    if (!STARTS_INSIDE.test(before) && !ENDS_INSIDE.test(after)) return true;
  }
  return false;
}
