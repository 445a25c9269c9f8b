import { findContainerEnd, findStringEnd } from '@procgraph/formats/json-shape';

/** Edits valid JSON as text. Parsing and serializing it would round big integers and reorder keys. */

export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

interface Child extends Span {
  key?: string;
}

const VALUE_START = /[^\s,:]/g;
const SCALAR_END = /[\s,\]}]/g;

/** Returns the spans of the values in the array or object that opens at `start`. */
export function findChildren(json: string, start: number): Child[] {
  const children: Child[] = [];
  for (let at = findNext(json, VALUE_START, start + 1); !'}]'.includes(json.charAt(at));) {
    let key: string | undefined;
    if (json[start] === '{') {
      const keyEnd = findStringEnd(json, at);
      key = JSON.parse(json.slice(at, keyEnd));
      at = findNext(json, VALUE_START, keyEnd);
    }
    const end = findValueEnd(json, at);
    children.push({ key, start: at, end });
    at = findNext(json, VALUE_START, end);
  }
  return children;
}

/** An object's members, and edits to them. */
export class ObjectText {
  readonly #start: number;
  readonly #members: Child[];

  constructor(json: string, start: number = json.indexOf('{')) {
    this.#start = start;
    this.#members = findChildren(json, start);
  }

  getSpan(key: string): Child | undefined {
    return this.#members.findLast((member) => member.key === key);
  }

  /** Returns the edits that set `key` to the JSON value `text`. A new member goes last. */
  buildEdits(key: string, text: string): Edit[] {
    const present = this.#members.filter((member) => member.key === key);
    if (present.length > 0) return present.map(({ start, end }) => ({ start, end, text }));
    const last = this.#members.at(-1);
    return [createInsertion(last?.end ?? this.#start + 1, `${last ? ',' : ''}"${key}":${text}`)];
  }
}

export function createInsertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** The edits must not overlap. */
export function applyEdits(json: string, edits: readonly Edit[]): string {
  let edited = '';
  let from = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    edited += json.slice(from, start) + text;
    from = end;
  }
  return edited + json.slice(from);
}

function findValueEnd(json: string, start: number): number {
  if (json[start] === '"') return findStringEnd(json, start);
  return '[{'.includes(json.charAt(start))
    ? findContainerEnd(json, start)
    : findNext(json, SCALAR_END, start);
}

function findNext(json: string, character: RegExp, from: number): number {
  character.lastIndex = from;
  return character.test(json) ? character.lastIndex - 1 : json.length;
}
