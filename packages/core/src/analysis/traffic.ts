import type { LocatableStep } from '../guidance/locate.ts';
import type { TaskKey } from './repeated-tasks.ts';

/** The fields of an episode that the analyses read. `Trajectory` satisfies it. */
export interface ScoredSteps {
  steps: readonly LocatableStep[];
  score: number | null;
  /** From `findRepeatedTasks`. */
  repeatedTask?: TaskKey;
  /** Set while it is still running, so that its last step is not taken for its end. */
  unfinished?: boolean;
}

export interface ScoreSums {
  scored: number;
  scoreSum: number;
  squareSum: number;
}

/** Counts of the episodes that traversed an element. Each episode counts once, except in `traversals`. */
export interface Traffic extends ScoreSums {
  episodes: number;
  traversals: number;
  /** The scored episodes again, split into those of repeated tasks and the rest. */
  byRepeatedTask: Map<TaskKey, ScoreSums>;
  singleAttempts: ScoreSums;
}

type Outcome = Pick<ScoredSteps, 'score' | 'repeatedTask'>;

function createEmptySums(): ScoreSums {
  return { scored: 0, scoreSum: 0, squareSum: 0 };
}

function createEmptyTraffic(): Traffic {
  return {
    episodes: 0,
    traversals: 0,
    ...createEmptySums(),
    byRepeatedTask: new Map(),
    singleAttempts: createEmptySums(),
  };
}

/** Counts traffic by key, an episode at a time. */
export class TrafficCounter<Key> {
  /** Every episode. Its `traversals` are those of all keys. */
  readonly total = createEmptyTraffic();
  readonly #counts = new Map<Key, { traffic: Traffic; lastEpisode: number }>();

  /** `keys` is what the episode passed through, with repeats. */
  add(keys: readonly Key[], outcome: Outcome): void {
    addEpisode(this.total, outcome);
    this.total.traversals += keys.length;
    for (const key of keys) {
      let count = this.#counts.get(key);
      if (!count) {
        count = { traffic: createEmptyTraffic(), lastEpisode: 0 };
        this.#counts.set(key, count);
      }
      if (count.lastEpisode !== this.total.episodes) addEpisode(count.traffic, outcome);
      count.lastEpisode = this.total.episodes;
      count.traffic.traversals++;
    }
  }

  getTraffic(key: Key): Traffic {
    return this.#counts.get(key)?.traffic ?? createEmptyTraffic();
  }

  keys(): Key[] {
    return [...this.#counts.keys()];
  }
}

function addEpisode(traffic: Traffic, { score, repeatedTask }: Outcome): void {
  traffic.episodes++;
  if (score === null) return;
  addScore(traffic, score);
  if (repeatedTask === undefined) addScore(traffic.singleAttempts, score);
  else addScore(traffic.byRepeatedTask.getOrInsertComputed(repeatedTask, createEmptySums), score);
}

function addScore(sums: ScoreSums, score: number): void {
  sums.scored++;
  sums.scoreSum += score;
  sums.squareSum += score * score;
}
