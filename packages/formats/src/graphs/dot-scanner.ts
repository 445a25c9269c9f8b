import { truncateText, type UserError } from '@procgraph/core';
import { createFileError } from '../document.ts';

const SPACE_OR_COMMENT = /\s+|(?:\/\/|#)[^\r\n]*|\/\*.*?(?:\*\/|$)/sy;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|->|--|-?(?:\d+\.?\d*|\.\d+)|[\w\x80-\uffff]+|./sy;
const KEYWORD = /^(?:strict|graph|digraph|subgraph|node|edge)$/i;
const ID = /^(?:[\w\x80-\uffff]|[-.]+\d|[<"].)/s;

export interface DotId {
  text: string;
  isHtml: boolean;
}

/** Reads the tokens of a Graphviz file, one at a time. */
export class DotScanner {
  readonly #text: string;
  readonly #fileName: string;
  #offset = 0;
  /** The next token as it is written. Empty at the end of the file. */
  #token = '';

  constructor(text: string, fileName: string) {
    this.#text = text;
    this.#fileName = fileName;
    this.#advance();
  }

  /** Consumes and returns the next token if it is one of `symbols`. Keywords match in any letter case. */
  accept<Text extends string>(...symbols: Text[]): Text | undefined {
    const symbol = symbols.find((each) => each === this.#token.toLowerCase());
    if (symbol) this.#advance();
    return symbol;
  }

  expect(...symbols: string[]): string {
    return this.accept(...symbols) ?? this.throwExpected(symbols.map((each) => `"${each}"`).join(' or '));
  }

  /** Consumes a name, a number, or strings joined with `+`. */
  acceptId(): DotId | undefined {
    if (!ID.test(this.#token) || KEYWORD.test(this.#token)) return undefined;
    const isHtml = this.#token.startsWith('<');
    let text = this.#takeText();
    while (this.accept('+'))
      text += /^["<]./s.test(this.#token) ? this.#takeText() : this.throwExpected('a quoted string');
    return { text, isHtml };
  }

  expectId(): DotId {
    return this.acceptId() ?? this.throwExpected('a name');
  }

  createError(cause: string): UserError {
    const line = this.#text.trimEnd().slice(0, this.#offset).split('\n').length;
    return createFileError(this.#fileName, `line ${line}`, cause);
  }

  throwExpected(expected: string): never {
    const found = this.#token ? `"${truncateText(this.#token, 40)}"` : 'the end of the file';
    throw this.createError(`Not valid DOT. Expected ${expected}, but found ${found}.`);
  }

  #takeText(): string {
    const token = this.#token;
    this.#advance();
    if (token.startsWith('<')) return token.slice(1, -1);
    if (!token.startsWith('"')) return token;
    return token.slice(1, -1).replace(/(\\\\)|\\(")|\\\r?\n/g, '$1$2');
  }

  #advance(): void {
    this.#offset += this.#token.length;
    for (let skipped = this.#match(SPACE_OR_COMMENT); skipped; skipped = this.#match(SPACE_OR_COMMENT))
      this.#offset += skipped.length;
    this.#token = this.#text[this.#offset] === '<' ? this.#matchHtml() : this.#match(TOKEN);
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#offset;
    return pattern.exec(this.#text)?.[0] ?? '';
  }

  /** Up to the matching `>`, or only the `<` if there is none. */
  #matchHtml(): string {
    for (let end = this.#offset, depth = 0; end < this.#text.length; end++) {
      if (this.#text[end] === '<') depth++;
      if (this.#text[end] === '>' && --depth === 0) return this.#text.slice(this.#offset, end + 1);
    }
    return '<';
  }
}
