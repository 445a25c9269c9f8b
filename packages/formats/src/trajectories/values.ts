import { isRecord } from '../fields.ts';

/** Lenient views of parsed JSON: other people's logs omit, null and retype fields freely. */
export type JsonObject = Record<string, unknown>;

export function asObject(value: unknown): JsonObject {
  return isRecord(value) ? value : {};
}

export function asObjectList(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** A name or an id. Numbers count; the empty string does not. */
export function asName(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

export function undefinedIfEmpty<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Splits `items` into runs, starting a new one at each item for which `isStart` is true. */
export function splitList<T>(items: readonly T[], isStart: (item: T, index: number) => boolean): T[][] {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || isStart(item, index)) runs.push([]);
    runs.at(-1)?.push(item);
  }
  return runs;
}

export function toCamelCaseKeys(fields: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(fields).map(([key, value]) => [
      key.replace(/_[a-z]/g, (pair) => pair.slice(1).toUpperCase()),
      value,
    ]),
  );
}
