import { parseEmbeddedJson } from './json.ts';

const TOKEN = /'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?|\b(?:True|False|None)\b/gs;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|U(000[\da-f]{5}|0010[\da-f]{4})|(.))/gs;
const KEYWORDS: Record<string, string> = { True: 'true', False: 'false', None: 'null' };
const CONTROL_CHARACTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Parses what Python's `repr` writes for data that JSON could hold. Returns a string if `text` is anything else. */
export function parsePythonLiteral(text: string): unknown {
  return parseEmbeddedJson(
    text.replace(TOKEN, (token) => KEYWORDS[token] ?? JSON.stringify(decodeEscapes(token.slice(1, -1)))),
  );
}

function decodeEscapes(text: string): string {
  return text.replace(ESCAPE, (_, byte?: string, unit?: string, point?: string, character = '') => {
    const hex = byte ?? unit ?? point;
    return hex
      ? String.fromCodePoint(Number.parseInt(hex, 16))
      : (CONTROL_CHARACTERS[character] ?? character);
  });
}
