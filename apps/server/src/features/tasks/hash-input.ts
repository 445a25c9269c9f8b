import { toText } from '@procgraph/core';
import { computeDigest } from '../../platform/hash.ts';

/** Not a single space: replacing each of those with itself would be most of the cost. */
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;

/** Hashes a task input, ignoring letter case, whitespace and JSON key order. */
export function hashInput(input: unknown): string {
  return computeDigest(
    sortJsonKeys(toText(input)).normalize().toLowerCase().replace(IRREGULAR_SPACE, ' ').trim(),
  );
}

/** Takes text, because an episode stores a structured input as text. */
function sortJsonKeys(text: string): string {
  if (!/^\s*[[{]/.test(text)) return text;
  const keys = new Set<string>();
  try {
    const value: unknown = JSON.parse(text, (key, each: unknown) => keys.add(key) && each);
    return JSON.stringify(value, [...keys].sort());
  } catch {
    return text;
  }
}
