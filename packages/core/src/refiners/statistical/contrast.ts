import { mean } from '../../stats/summary.ts';
import type { Choice, ScoredEpisode } from './choices.ts';
import type { Mask } from './word-index.ts';

export interface Group {
  episodes: number;
  meanScore: number;
}

/** Episodes in which something held more often, against those in which it held less often. */
export interface Contrast {
  more: Group;
  less: Group;
  /** Whether it always held in `more` and never in `less`. */
  clean: boolean;
  /** How strongly the rate goes with the score, in standard errors. */
  z: number;
  /** How many of the episodes were compared with other attempts at their own task. */
  withinTaskCount: number;
}

/** An episode, and by how much its rate exceeds the usual one. */
interface Point {
  score: number;
  excess: number;
  isCompared: boolean;
  isRepeated: boolean;
}

/**
 * Compares episodes by the share of their choices that are `hits`, since a long episode does everything at least
 * once. They are compared within strata: otherwise a step that only hard tasks need would look harmful. `standardDeviation` is
 * that of the whole batch's scores. A search for features asks thousands of times, so the choices are
 * grouped only once.
 */
export function createContrastFunction(
  choices: readonly Choice[],
  standardDeviation: number,
): (among: Mask, hits: Mask) => Contrast {
  const points = new Map<ScoredEpisode, Point>();
  const strata = [...Map.groupBy(choices.entries(), ([, choice]) => choice.stratum).values()].map((stratum) =>
    [...Map.groupBy(stratum, ([, { episode }]) => episode)].map(([episode, own]) => {
      const point = points.getOrInsert(episode, {
        score: episode.score,
        excess: 0,
        isCompared: false,
        isRepeated: episode.repeatedTask !== undefined,
      });
      return { point, positions: own.map(([position]) => position), rate: 0 };
    }),
  );
  const all = [...points.values()];

  return (among, hits) => {
    let clean = true;
    for (const point of all) {
      point.excess = 0;
      point.isCompared = false;
    }
    for (const stratum of strata) {
      let [lowest, highest, total, count, isClean] = [1, 0, 0, 0, true];
      for (const cell of stratum) {
        cell.rate = computeRate(cell.positions, among, hits);
        if (cell.rate < 0) continue;
        lowest = Math.min(lowest, cell.rate);
        highest = Math.max(highest, cell.rate);
        total += cell.rate;
        count++;
        isClean &&= cell.rate === 0 || cell.rate === 1;
      }
      if (lowest >= highest) continue;
      clean &&= isClean;
      for (const { point, rate } of stratum) {
        if (rate < 0) continue;
        point.isCompared = true;
        point.excess += rate - total / count;
      }
    }
    return { ...compareGroups(all, standardDeviation), clean };
  };
}

function compareGroups(points: readonly Point[], standardDeviation: number): Omit<Contrast, 'clean'> {
  const more = { episodes: 0, meanScore: 0 };
  const less = { episodes: 0, meanScore: 0 };
  let squares = 0;
  let products = 0;
  let withinTaskCount = 0;
  for (const { score, excess, isCompared, isRepeated } of points) {
    if (!isCompared) continue;
    const group = excess > 0 ? more : less;
    if (isRepeated) withinTaskCount++;
    group.episodes++;
    group.meanScore += score;
    squares += excess * excess;
    products += excess * score;
  }
  for (const group of [more, less]) group.meanScore /= group.episodes || 1;
  const variation = Math.sqrt(squares);
  return {
    more,
    less,
    withinTaskCount,
    z: variation < 1e-9 ? 0 : products / (variation * standardDeviation),
  };
}

/** Below zero if none of these choices counts. */
function computeRate(positions: readonly number[], among: Mask, hits: Mask): number {
  let counted = 0;
  let hit = 0;
  for (const position of positions) {
    if (!among[position]) continue;
    counted++;
    if (hits[position]) hit++;
  }
  return counted > 0 ? hit / counted : -1;
}

/** `z`, halved when either side is a lone episode. */
export function getWeight({ more, less, z }: Contrast): number {
  return Math.min(more.episodes, less.episodes) > 1 ? z : z / 2;
}

export function computeStandardDeviation(episodes: readonly ScoredEpisode[]): number {
  const meanScore = mean(episodes.map(({ score }) => score)) ?? 0;
  return Math.sqrt(mean(episodes.map(({ score }) => (score - meanScore) ** 2)) ?? 0);
}
