const EXACT_MATCH_ANSWERS = new Set(['yes', 'no', 'noanswer']);
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
/** `\b` would find an article in "año": it knows ASCII letters only. */
const ARTICLE = /(?<![\p{L}\p{N}])(a|an|the)(?![\p{L}\p{N}])/gu;

/** Word-level F1 as HotpotQA defines it: case, punctuation and articles aside; yes and no must be exact. */
export function computeWordF1(answer: string, expected: string): number {
  const [answerWords, expectedWords] = [splitWords(answer), splitWords(expected)];
  const texts = [answerWords.join(' '), expectedWords.join(' ')];
  if (texts[0] !== texts[1] && texts.some((text) => EXACT_MATCH_ANSWERS.has(text))) return 0;

  const unmatched = Map.groupBy(expectedWords, (word) => word);
  const shared = answerWords.filter((word) => unmatched.get(word)?.pop() !== undefined).length;
  return shared === 0 ? 0 : (2 * shared) / (answerWords.length + expectedWords.length);
}

function splitWords(text: string): string[] {
  return text.toLowerCase().replace(ASCII_PUNCTUATION, '').replace(ARTICLE, ' ').match(/\S+/g) ?? [];
}
