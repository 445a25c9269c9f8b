const CHARACTERS_PER_TOKEN = 4;

/** Strings stay as they are; any other value becomes JSON. */
export function toText(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Undefined where the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Shortens text to `limit` characters, keeping both ends: results and errors tend to close a text. */
export function truncateText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const tail = Math.floor((limit - 1) / 3);
  return `${text.slice(0, Math.max(0, limit - 1 - tail))}…${tail > 0 ? text.slice(-tail) : ''}`.toWellFormed();
}

/** Keeps about `limit` characters from both ends of a text, and says how many are missing between them. */
export function elideText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const tailLength = Math.ceil(limit / 3);
  const marker = `[… ${text.length - limit} characters omitted …]`;
  return `${text.slice(0, limit - tailLength)}${marker}${text.slice(text.length - tailLength)}`.toWellFormed();
}

/** A tokenizer-free estimate. Characters beyond Latin, such as Chinese, count as a token each. */
export function estimateTokens(text: string): number {
  const wide = text.match(/[\u2e80-\uffff]/g)?.length ?? 0;
  return wide + Math.ceil((text.length - wide) / CHARACTERS_PER_TOKEN);
}

/** Tells whether a text has every word of `search`, in any letter case. */
export function createWordMatcher(search: string): (text: string) => boolean {
  const words = search.toLowerCase().split(/\s+/);
  return (text) => {
    const lowered = text.toLowerCase();
    return words.every((word) => lowered.includes(word));
  };
}

export function formatCount(count: number, noun: string): string {
  // The first `toLocaleString` call loads locale data, which adds about 15 ms to a CLI command.
  const digits = Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString('en-US');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}

/** A score in [0, 1] as `85%` or `85.4%`. */
export function formatPercent(score: number): string {
  return `${Number((score * 100).toFixed(1))}%`;
}

export const MEGABYTE = 2 ** 20;

export function formatMegabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
