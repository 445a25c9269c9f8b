import type { Graph } from '../graph/graph.ts';
import { mean } from '../stats/summary.ts';
import { type Baseline, scoreBaseline } from './baseline.ts';
import { comparePairs, type Pair } from './comparison.ts';
import { confirmCandidate } from './confirm.ts';
import { applyGateRule, createEarlyStopCheck, type GateRule } from './gate.ts';
import type { Decision, RoundContext } from './ports.ts';
import { retryUnscored, runTrials } from './run-trials.ts';

export async function validateCandidate(
  candidate: Graph,
  earlierBaseline: Baseline,
  rule: GateRule,
  context: RoundContext,
): Promise<Decision> {
  const { tasks, trials } = context.plan;
  const isComplete = earlierBaseline.length === tasks.validation.length * trials;
  const baseline = isComplete ? earlierBaseline : await scoreBaseline(context);
  const firstPairs = await runAgainstBaseline(candidate, baseline, rule, context);
  const needsConfirmation = rule === 'confirmed' && applyGateRule(firstPairs, rule) === 'accepted';
  const pairs = needsConfirmation ? await confirmCandidate(candidate, firstPairs, context) : firstPairs;

  const verdict = applyGateRule(pairs, rule);
  const comparison = comparePairs(pairs);
  const countDistinct = (key: 'task' | 'trial'): number => new Set(pairs.map((pair) => pair[key])).size;
  const counts = {
    trialCount: countDistinct('trial'),
    excludedCount: tasks.validation.length - countDistinct('task'),
  };
  return { verdict, reason: { code: 'gate', verdict, rule, comparison, ...counts }, comparison, pairs };
}

async function runAgainstBaseline(
  candidate: Graph,
  baseline: Baseline,
  rule: GateRule,
  { round, plan, ports }: RoundContext,
): Promise<Pair[]> {
  const trials = sortByLikelyFailure(baseline, round.earlierPairs.flat());
  const retainedScores = trials.map(({ score }) => score);
  const results = await retryUnscored(async () => {
    await round.enterStage('validate', trials.length);
    const cannotPass = createEarlyStopCheck(retainedScores, rule);
    return runTrials(
      trials,
      plan.concurrency,
      (trial, isNeeded) => ports.runEpisode(candidate, trial, isNeeded),
      ({ score }) => plan.stopEarly && cannotPass(score),
    );
  });
  return trials.map(({ task, trial, score }, index) => ({
    task: task.id,
    trial,
    retained: score,
    candidate: results[index]?.score ?? null,
    ...(index >= results.length && { skipped: true as const }),
  }));
}

/** Only failures lower the best possible score, so running likely failures first stops a losing validation sooner. */
function sortByLikelyFailure(baseline: Baseline, earlier: readonly Pair[]): Baseline {
  const record = Map.groupBy(earlier, (pair) => pair.task);
  return baseline
    .map((trial) => ({
      trial,
      past: mean(record.get(trial.task.id)?.flatMap((pair) => pair.candidate ?? []) ?? []) ?? trial.score,
    }))
    .sort((a, b) => a.trial.score - b.trial.score || a.past - b.past)
    .map(({ trial }) => trial);
}
