import type { Choice } from './choices.ts';
import { createFeatures, negateFeature, type SplitFeature } from './split-feature.ts';
import type { WordIndex } from './word-index.ts';

/** In standard errors. Among many words one will fit by chance, so each word is penalized. */
const WORD_COST = 0.7;
const FURTHER_WORD_COST = 0.4;
const MAX_WORDS = 4;
const MAX_FEATURE_COUNT = 120;
const MIN_TASKS = 2;

/** The features to try at one node. */
export interface FeatureOptions {
  /** Already on the node's edges. They have no penalty, which keeps the graph's conditions consistent. */
  known: SplitFeature[];
  /** Single words that split the choices, the most even split first. */
  fresh: SplitFeature[];
}

export interface RatedFeature {
  feature: SplitFeature | null;
  merit: number;
}

export function listFeatureOptions(
  choices: readonly Choice[],
  index: WordIndex,
  known: readonly SplitFeature[],
): FeatureOptions {
  const tasksByWord = new Map<string, Set<string>>();
  for (const { words, episode } of choices) {
    for (const word of [...words.task, ...words.result]) {
      tasksByWord.getOrInsertComputed(word, () => new Set()).add(episode.task);
    }
  }
  const fresh = [...tasksByWord]
    .filter(([, tasks]) => tasks.size >= MIN_TASKS)
    .flatMap(([word]) =>
      createFeatures([word]).map((feature) => {
        const inside = index.countItems(feature.scope, word);
        return { feature, smallerSide: Math.min(inside, choices.length - inside) };
      }),
    )
    .filter(({ smallerSide }) => smallerSide >= MIN_TASKS)
    .sort((a, b) => b.smallerSide - a.smallerSide)
    .slice(0, MAX_FEATURE_COUNT)
    .map(({ feature }) => feature);
  return { known: known.flatMap((feature) => [feature, negateFeature(feature)]), fresh };
}

/** The feature, or null, with the highest merit after the penalty for its words. Words are added greedily. */
export function findBestFeature(
  { known, fresh }: FeatureOptions,
  computeMerit: (feature: SplitFeature | null) => number,
): RatedFeature {
  const rateFeature = (feature: SplitFeature | null, cost: number): RatedFeature => ({
    feature,
    merit: computeMerit(feature) - cost,
  });
  let best = [
    ...known.map((feature) => rateFeature(feature, 0)),
    ...fresh.map((feature) => rateFeature(feature, WORD_COST)),
  ].reduce(selectHigher, rateFeature(null, 0));
  while (best.feature && best.feature.words.length < MAX_WORDS) {
    const { feature, merit } = best;
    const cost = computeMerit(feature) - merit + FURTHER_WORD_COST;
    const grown = fresh
      .filter(({ scope, present }) => scope === feature.scope && present === feature.present)
      .map(({ words }) => rateFeature({ ...feature, words: [...feature.words, ...words] }, cost))
      .reduce(selectHigher, best);
    if (grown === best) break;
    best = grown;
  }
  return best;
}

function selectHigher(a: RatedFeature, b: RatedFeature): RatedFeature {
  return b.merit > a.merit ? b : a;
}
