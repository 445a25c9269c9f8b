import { SCOPES, type Scope, type SplitFeature, type WordSets } from './split-feature.ts';

/** Which items count: a 1 or a 0 for each, in their order. */
export type Mask = Uint8Array;

/** An inverted index from word to items, so that a feature costs only the items that have its words. */
export class WordIndex {
  readonly #size: number;
  readonly #postings = { task: new Map<string, number[]>(), result: new Map<string, number[]>() };

  constructor(items: readonly WordSets[]) {
    this.#size = items.length;
    for (const [itemIndex, { words }] of items.entries()) {
      for (const scope of SCOPES) {
        for (const word of words[scope])
          this.#postings[scope].getOrInsertComputed(word, () => []).push(itemIndex);
      }
    }
  }

  countItems(scope: Scope, word: string): number {
    return this.#postings[scope].get(word)?.length ?? 0;
  }

  /** The items that match `feature`. */
  buildMask(feature: SplitFeature | null): Mask {
    const mask = new Uint8Array(this.#size).fill(Number(!feature?.present));
    if (!feature) return mask;
    for (const word of feature.words) {
      for (const itemIndex of this.#postings[feature.scope].get(word) ?? [])
        mask[itemIndex] = Number(feature.present);
    }
    return mask;
  }
}
