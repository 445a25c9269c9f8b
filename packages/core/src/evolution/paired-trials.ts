import type { Graph } from '../graph/graph.ts';
import type { Pair } from './comparison.ts';
import type { RoundContext, Stage } from './ports.ts';
import { retryUnscored, runTrials } from './run-trials.ts';
import type { Trial } from './trials.ts';

/** A pair in which the retained graph may be unscored too. */
export type PairedResult = Omit<Pair, 'retained'> & { retained: number | null };

/** Runs each trial under the retained graph and under the candidate. */
export async function runPairedTrials(
  stage: Stage,
  candidate: Graph,
  trials: readonly Trial[],
  { round, plan, ports }: RoundContext,
): Promise<PairedResult[]> {
  const episodes = [round.retained, candidate].flatMap((graph) =>
    trials.map((trial) => ({ ...trial, graph })),
  );
  const results = await retryUnscored(async () => {
    await round.enterStage(stage, episodes.length);
    return runTrials(episodes, plan.concurrency, ({ graph, ...trial }) => ports.runEpisode(graph, trial));
  });
  return trials.map(({ task, trial }, index) => ({
    task: task.id,
    trial,
    retained: results[index]?.score ?? null,
    candidate: results[trials.length + index]?.score ?? null,
  }));
}

export function dropUnscoredRetained(results: readonly PairedResult[]): Pair[] {
  return results.flatMap(({ retained, ...pair }) => (retained === null ? [] : [{ ...pair, retained }]));
}
