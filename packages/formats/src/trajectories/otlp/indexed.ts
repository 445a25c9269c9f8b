import type { JsonObject } from '../values.ts';

/** Rebuilds a list that was flattened into keys such as `prefix.0.role`. */
export function getIndexedItems(attributes: JsonObject, prefix: string): JsonObject[] {
  const entries = Object.entries(attributes).flatMap(([key, value]) => {
    const [, index, field] =
      (key.startsWith(prefix) && /^\.(\d+)\.(.+)/.exec(key.slice(prefix.length))) || [];
    return field ? [{ index: Number(index), field, value }] : [];
  });
  return [...Map.groupBy(entries, ({ index }) => index)]
    .sort(([a], [b]) => a - b)
    .map(([, item]) => Object.fromEntries(item.map(({ field, value }) => [field, value])));
}
