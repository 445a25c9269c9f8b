import type { Outcome, Scored, Trial } from './trials.ts';

/**
 * Runs trials concurrently until `shouldStop` returns true. It receives results in trial order, and only those are
 * returned, so the outcome does not depend on completion order. Trials still running then see `isNeeded()` false
 * and may throw.
 */
export async function runTrials<T extends Trial, O extends Outcome>(
  trials: readonly T[],
  concurrency: number,
  run: (trial: T, isNeeded: () => boolean) => Promise<O>,
  shouldStop: (result: Scored<O>) => boolean = () => false,
): Promise<Scored<O>[]> {
  const pending = trials.entries();
  const finished = new Map<number, Scored<O>>();
  const results: Scored<O>[] = [];
  let isDone = false;
  let isStoppedEarly = false;

  async function runWorker(): Promise<void> {
    for (const [index, trial] of pending) {
      if (isDone) return;
      try {
        finished.set(index, { ...trial, ...(await run(trial, () => !isStoppedEarly)) });
      } catch (error) {
        if (isStoppedEarly) return;
        isDone = true;
        throw error;
      }
      for (let next = finished.get(results.length); next && !isDone; next = finished.get(results.length)) {
        results.push(next);
        isStoppedEarly = shouldStop(next);
        isDone = isStoppedEarly;
      }
    }
  }

  // Waiting for every worker means no episode is still running once a failure is reported.
  const workers = await Promise.allSettled(Array.from({ length: concurrency }, runWorker));
  for (const worker of workers) if (worker.status === 'rejected') throw worker.reason;
  return results;
}

/** Calls `runAll` a second time if any result is unscored. Scored episodes are stored, so only the others run again. */
export async function retryUnscored<Result extends Outcome>(
  runAll: () => Promise<Result[]>,
): Promise<Result[]> {
  const results = await runAll();
  return results.some(({ score }) => score === null) ? runAll() : results;
}
