/** A glob's tokens: a literal character, or a wildcard. `\` makes the next character literal. */
type Token = string | typeof ANY_TEXT | typeof ANY_CHARACTER;

const ANY_TEXT = 0;
const ANY_CHARACTER = 1;
const WILDCARDS = new Map<string, Token>([
  ['*', ANY_TEXT],
  ['?', ANY_CHARACTER],
]);

export function escapeGlob(text: string): string {
  return text.replace(/[*?()\\]/g, '\\$&');
}

/**
 * Compiles a glob that must match a whole text. The runs between its `*`s have a fixed length and are searched for
 * from left to right without backtracking, so matching takes time linear in the text.
 */
export function compileGlob(glob: string): (text: string) => boolean {
  const source = tokenize(glob)
    .map((token) => (typeof token === 'string' ? RegExp.escape(token) : token === ANY_TEXT ? '\n' : '.'))
    .join('');
  const segments = `${source}$`.split('\n').map((run, index) => new RegExp(run, index ? 'gsu' : 'ysu'));
  return (text) => {
    let offset = 0;
    return segments.every((segment) => {
      segment.lastIndex = offset;
      const isFound = segment.test(text);
      offset = segment.lastIndex;
      return isFound;
    });
  };
}

/** Whether `outer` matches every text that `inner` does. It may miss an equivalence, such as `?*` and `*?`. */
export function globContains(outer: string, inner: string): boolean {
  return canAlign(tokenize(outer), tokenize(inner), 'containment');
}

/** Whether some text matches both globs. */
export function globsIntersect(first: string, second: string): boolean {
  return canAlign(tokenize(first), tokenize(second), 'intersection');
}

function tokenize(glob: string): Token[] {
  return [...glob.matchAll(/\\(.)|./gsu)].map(([text, escaped]) => escaped ?? WILDCARDS.get(text) ?? text);
}

/** Dynamic programming over prefixes. For containment, only the wildcards of `left` may absorb tokens. */
function canAlign(left: Token[], right: Token[], goal: 'containment' | 'intersection'): boolean {
  const isSymmetric = goal === 'intersection';
  let aligned = [true];
  for (let leftIndex = 0; ; leftIndex++) {
    const leftToken = left[leftIndex];
    const nextAligned: boolean[] = [];
    for (let rightIndex = 0; rightIndex <= right.length; rightIndex++) {
      if (!aligned[rightIndex]) continue;
      const rightToken = right[rightIndex];
      if (leftToken === ANY_TEXT || (isSymmetric && rightToken === ANY_TEXT)) {
        aligned[rightIndex + 1] = nextAligned[rightIndex] = true;
      } else if (rightToken !== undefined && rightToken !== ANY_TEXT) {
        nextAligned[rightIndex + 1] =
          leftToken === rightToken ||
          leftToken === ANY_CHARACTER ||
          (isSymmetric && rightToken === ANY_CHARACTER);
      }
    }
    if (leftToken === undefined) return aligned[right.length] ?? false;
    aligned = nextAligned;
  }
}
