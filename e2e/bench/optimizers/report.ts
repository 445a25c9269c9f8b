import {
  computeDifferenceInterval,
  computeMeanInterval,
  type Interval,
  mean,
} from '../../../packages/core/src/index.ts';
import { printTable } from '../support/report.ts';
import type { Evaluation } from './workspace.ts';

export interface Result {
  optimizer: string;
  tokenBudget: number;
  /** Spent when the evaluated artifact was found. 0 if the optimizer had not changed the agent. */
  tokens: number;
  evaluation: Evaluation;
}

/** Each row is compared with the first, task by task. */
export function printResults(title: string, results: readonly Result[]): void {
  const listScores = (result?: Result): number[] =>
    result?.evaluation.episodes.map(({ score }) => score ?? 0) ?? [];
  const baseline = listScores(results[0]);
  const rows = results.map((result, row) => {
    const scores = listScores(result);
    const differences = scores.map((score, index) => score - (baseline[index] ?? 0));
    return {
      optimizer: result.optimizer,
      budget: result.tokenBudget,
      'found at': result.tokens,
      'score, %': formatEstimate(scores, computeMeanInterval(scores)),
      'gain, points': row === 0 ? '' : formatEstimate(differences, computeDifferenceInterval(differences)),
      'tokens per episode': result.evaluation.tokensPerEpisode,
    };
  });
  printTable(title, rows);
}

function formatEstimate(values: readonly number[], [low, high]: Interval): string {
  const formatPoints = (fraction: number): string => (100 * fraction).toFixed(1);
  return `${formatPoints(mean(values) ?? 0)} (${formatPoints(low)} to ${formatPoints(high)})`;
}
