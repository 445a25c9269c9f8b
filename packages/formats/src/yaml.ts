import { parseDocument, visit } from 'yaml';
import { recordLiteral } from './json-source.ts';

/** A leading zero marks a code such as `01234` or `0x1F`, and not a quantity. */
const CODE = /^[+-]?0[\dxo]/;

/** A number or boolean whose text would change if it were written back, such as `1.10` or `TRUE`. */
class Literal {
  readonly text: string;
  readonly value: unknown;

  constructor(text: string, value: unknown) {
    this.text = text;
    this.value = value;
  }
}

/** Parses YAML. Keys and codes stay text, and `findLiteral` gives the text of any other changed scalar. */
export function parseExactYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true, logLevel: 'error' });
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    Scalar(key, scalar, path) {
      const { value, source = '' } = scalar;
      const isChanged =
        (typeof value === 'number' || typeof value === 'boolean') &&
        (String(value) !== source || Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER);
      if (!isChanged || path.length === 1) return;
      scalar.value = key === 'key' || CODE.test(source) ? source : new Literal(source, value);
    },
  });
  const value: unknown = document.toJS();
  resolveLiterals(value, new Set());
  return value;
}

/** `seen` is needed because an alias can make a value contain itself. */
function resolveLiterals(value: unknown, seen: Set<unknown>): void {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  const holder = value as Record<string, unknown>;
  for (const [key, child] of Object.entries(holder)) {
    if (child instanceof Literal) holder[key] = recordLiteral(holder, key, child.text, child.value);
    else resolveLiterals(child, seen);
  }
}
