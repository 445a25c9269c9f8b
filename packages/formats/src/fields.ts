import { findLiteral } from './json-source.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Normalizes case and separators, so that `Task ID`, `task_id` and `taskId` are equal. */
export function normalizeName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The key that matches the earliest of `names`. An exact match has priority over a normalized one. */
export function findName(keys: readonly string[], names: readonly string[]): string | undefined {
  for (const name of names) {
    const key = keys.includes(name) ? name : keys.find((each) => normalizeName(each) === normalizeName(name));
    if (key !== undefined) return key;
  }
  return undefined;
}

/** For a field that is compared as text: a number that parsing changed, such as `1.10`, is returned as written. */
export function readAsWritten(record: Record<string, unknown>, key: string): unknown {
  return findLiteral(record, key) ?? record[key];
}

/** Reads a record's fields by their aliases, and tracks which fields remain unread. */
export class FieldReader {
  readonly #record: Record<string, unknown>;
  readonly #remaining: Map<string, unknown>;

  constructor(record: Record<string, unknown>) {
    this.#record = record;
    this.#remaining = new Map(Object.entries(record));
  }

  take(...names: readonly string[]): unknown {
    const key = findName([...this.#remaining.keys()], names);
    if (key === undefined) return undefined;
    const value = this.#remaining.get(key);
    this.#remaining.delete(key);
    return value;
  }

  /** `take`, with the value as `readAsWritten` gives it. */
  takeAsWritten(...names: readonly string[]): unknown {
    const key = findName([...this.#remaining.keys()], names);
    if (key === undefined) return undefined;
    this.#remaining.delete(key);
    return readAsWritten(this.#record, key);
  }

  getRemaining(): Record<string, unknown> {
    return Object.fromEntries(this.#remaining);
  }
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}
