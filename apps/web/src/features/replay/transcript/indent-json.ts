import { tryParseJson } from '@procgraph/core';

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[{]\s*[\]}]|[[\]{},:]|\s+/g;
/** Deeper levels share one indentation, which keeps the output linear in the input. */
const MAX_INDENT_DEPTH = 20;

/**
 * Indents one-line JSON by changing only its whitespace, so that numbers, escapes and key order stay as written.
 * Any other text is returned unchanged.
 */
export function indentJson(text: string): string {
  if (text.trim().includes('\n') || typeof tryParseJson(text) !== 'object') return text;
  let depth = 0;
  const startLine = (): string => `\n${'  '.repeat(Math.min(depth, MAX_INDENT_DEPTH))}`;
  return text.replace(TOKEN, (token) => {
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') {
      depth--;
      return startLine() + token;
    }
    if (token === '{' || token === '[' || token === ',') return token + startLine();
    return token === ':' ? ': ' : token.trim();
  });
}
