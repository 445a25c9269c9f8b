export const SCOPES = ['task', 'result'] as const;
export type Scope = (typeof SCOPES)[number];

/** A predicate on words: the task, or the latest result, has one of `words` (`present`) or has none. */
export interface SplitFeature {
  scope: Scope;
  present: boolean;
  words: readonly string[];
}

export interface WordSets {
  words: Record<Scope, ReadonlySet<string>>;
}

const SUBJECTS: Record<Scope, string> = { task: 'The task', result: 'The latest result' };
const MAX_READ_CHARACTERS = 1000;
/** Capitalised inside a sentence or a quoted value, or in capitals throughout. */
const NAME = /(?<=[\p{L}\d,] |["'(])\p{Lu}\p{L}*|\p{Lu}{3,}/gu;
const FUNCTION_WORDS = new Set(
  `a am an and are as at be but by can could did do does for from had has have he her his i if in is it its me my
  of on or our please she so than that the their them there they this to us was we were will with would you your`.split(
    /\s+/,
  ),
);

/** The words of a text that a condition may use. Names, codes and numbers are specific to single tasks. */
export function extractWords(text: string): Set<string> {
  const ordinary = text
    .slice(0, MAX_READ_CHARACTERS)
    .replace(NAME, '')
    .toLowerCase()
    .match(/(?<![\p{L}\d_])\p{L}{2,24}(?![\p{L}\d_])/gu);
  return new Set(ordinary?.filter((word) => !FUNCTION_WORDS.has(word)));
}

/** A null feature matches everything. */
export function matchesFeature(feature: SplitFeature | null, { words }: WordSets): boolean {
  return feature === null || feature.words.some((word) => words[feature.scope].has(word)) === feature.present;
}

export function negateFeature(feature: SplitFeature): SplitFeature {
  return { ...feature, present: !feature.present };
}

export function formatCondition({ scope, present, words }: SplitFeature): string {
  const list = words
    .toSorted()
    .map((word) => `"${word}"`)
    .join(' or ');
  return `${SUBJECTS[scope]} ${present ? 'mentions' : 'does not mention'} ${list}`;
}

export function createFeatures(words: readonly string[]): SplitFeature[] {
  return SCOPES.flatMap((scope) => [true, false].map((present) => ({ scope, present, words })));
}

/** One feature with the words of both, or null if their `scope` or `present` differ. */
export function mergeFeatures(feature: SplitFeature, earlier: SplitFeature | null): SplitFeature | null {
  if (feature.scope !== earlier?.scope || feature.present !== earlier.present) return null;
  return { ...feature, words: [...new Set([...earlier.words, ...feature.words])] };
}
