/** A whole number from `low` to `high`, both included. */
export function sampleInteger(random: () => number, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function sampleItem<T>(random: () => number, items: readonly [T, ...T[]]): T {
  return items[sampleInteger(random, 0, items.length - 1)] ?? items[0];
}
