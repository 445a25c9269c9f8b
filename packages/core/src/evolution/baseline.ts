import { UserError } from '../errors.ts';
import type { RoundContext } from './ports.ts';
import { retryUnscored, runTrials } from './run-trials.ts';
import { createTrials, type Trial } from './trials.ts';

const MAX_UNSCORED_FRACTION = 0.2;

/** The validation trials that the retained graph has a score for. The others are left out of both sides. */
export type Baseline = (Trial & { score: number })[];

export async function scoreBaseline({ round, plan, ports }: RoundContext): Promise<Baseline> {
  const trials = createTrials(plan.tasks.validation, plan.trials, plan.seed);
  const maxUnscoredCount = trials.length * MAX_UNSCORED_FRACTION;
  const results = await retryUnscored(async () => {
    await round.enterStage('baseline', trials.length);
    let [resultCount, hasScore] = [0, false];
    // An agent that fails from the first episode on is not given the remaining ones.
    return runTrials(
      trials,
      plan.concurrency,
      (trial) => ports.runEpisode(round.retained, trial),
      ({ score }) => {
        hasScore ||= score !== null;
        return ++resultCount > maxUnscoredCount && !hasScore;
      },
    );
  });
  const unscored = results.filter(({ score }) => score === null);
  if (unscored.length > maxUnscoredCount) {
    const message = `Over 20% of the retained graph's validation episodes could not be scored. ${unscored.at(-1)?.failure}`;
    throw new UserError('unavailable', message);
  }
  const baseline = results.flatMap(({ task, trial, seed, score }) =>
    score === null ? [] : [{ task, trial, seed, score }],
  );
  await round.recordBaseline(baseline);
  return baseline;
}
