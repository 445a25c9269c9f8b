import type { Graph } from '../graph/graph.ts';
import { comparePairs, type Pair, TOLERANCE } from './comparison.ts';
import { dropUnscoredRetained, runPairedTrials } from './paired-trials.ts';
import type { RoundContext } from './ports.ts';
import { createTrials } from './trials.ts';

/** The most times that the `confirmed` rule runs the validation trials. `confirm.test.ts` checks the error rates. */
export const MAX_VALIDATION_PASSES = 5;

/** A pass is narrow until the 95% interval excludes a loss of this size. */
const LOSS_MARGIN = 0.05;

/** How many repeated pairs must keep both scores before the agent counts as deterministic. */
const MIN_REPEATED_PAIRS = 10;

/** Runs further trials under both graphs while a candidate's pass is narrow. Returns all pairs, `first` included. */
export async function confirmCandidate(
  candidate: Graph,
  first: readonly Pair[],
  context: RoundContext,
): Promise<Pair[]> {
  const { round, plan } = context;
  const pairs = [...first];
  if (plan.deterministic || round.earlierPairs.some(provesDeterminism)) return pairs;
  const taskIds = new Set(first.map(({ task }) => task));
  const tasks = plan.tasks.validation.filter(({ id }) => taskIds.has(id));
  for (let pass = 1; pass < MAX_VALIDATION_PASSES && isNarrow(pairs) && !hasConstantScores(pairs); pass++) {
    const trials = createTrials(tasks, plan.trials * (pass + 1), plan.seed).filter(
      ({ trial }) => trial >= plan.trials * pass,
    );
    const results = await runPairedTrials('confirm', candidate, trials, context);
    pairs.push(...dropUnscoredRetained(results));
  }
  return pairs;
}

/** True if the candidate is neither clearly good enough nor far behind. */
function isNarrow(pairs: readonly Pair[]): boolean {
  const { retained, high, interval } = comparePairs(pairs);
  return interval[0] <= -LOSS_MARGIN && high - retained >= -LOSS_MARGIN - TOLERANCE;
}

/** True if enough trials were repeated, and no repeat changed a score. */
function hasConstantScores(pairs: readonly Pair[]): boolean {
  const firstPairs = new Map(pairs.toReversed().map((pair) => [pair.task, pair]));
  return (
    pairs.length - firstPairs.size >= MIN_REPEATED_PAIRS &&
    pairs.every(({ task, retained, candidate }) => {
      const firstPair = firstPairs.get(task);
      return retained === firstPair?.retained && candidate === firstPair.candidate;
    })
  );
}

/** An agent that always fails, or always succeeds, may still be noisy under another graph. */
function provesDeterminism(pairs: readonly Pair[]): boolean {
  return hasConstantScores(pairs) && new Set(pairs.map(({ retained }) => retained)).size > 1;
}
