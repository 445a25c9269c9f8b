import type { ArmResult, Run } from '@procgraph/api';
import { countTotalTokens, formatPercent, getEstimate } from '@procgraph/core';
import { rootCommand } from './command.ts';
import { formatTable, type Lines, printProgress, printResult } from './report.ts';

export const SIMULATED_NOTE = 'The agent is simulated: these figures say nothing about a real model.';

/** Prints a run's results, usage and stop reason. The exit status is 1 unless the run finished. */
export function reportRun(run: Run, figures: object): void {
  const { id, status, reason, simulated, usage, saved } = run;
  const ok = status === 'finished';
  const json = {
    ...figures,
    run: id,
    status,
    reason,
    simulated,
    usage: { ...usage, totalTokens: countTotalTokens(usage) },
    saved,
  };
  if (!ok && rootCommand.opts().json) printProgress(`Run ${id} ${status}. ${reason}`);
  printResult(json, describeRun(run), { ok });
}

function describeRun({ id, status, reason, results, usage, saved, simulated }: Run): Lines {
  const spent = `Spent ${countTotalTokens(usage).toLocaleString('en-US')} tokens${formatCostSuffix(usage.cost)}`;
  const reused =
    countTotalTokens(saved) > 0 ? `, and reused ${countTotalTokens(saved).toLocaleString('en-US')}` : '';
  const comparisonTitle = results.length > 1 ? 'against the first' : '';
  const header = ['', 'score', 'tasks', '95% interval', comparisonTitle, 'unscored', 'tokens', 'steps'];
  return [
    results.length > 0 && formatTable([header, ...results.map(formatResultRow)]),
    simulated && SIMULATED_NOTE,
    `${spent}${reused}.`,
    `Run ${id} ${status}. ${reason}`,
    ['paused', 'failed', 'interrupted'].includes(status) && 'Add --resume to continue it.',
    status === 'waiting' && 'Decide on the Review screen of the app, which "procgraph serve" starts.',
  ];
}

function formatResultRow({
  label,
  mean,
  interval,
  comparison,
  comparedTasks,
  unscored,
  tokens,
  steps,
}: ArmResult): string[] {
  return [
    label,
    mean === null ? 'none' : formatPercent(mean),
    String(comparedTasks ?? ''),
    mean === null ? '' : interval.map(formatPercent).join(' to '),
    comparison
      ? `${formatPoints(getEstimate(comparison).difference)} (${comparison.interval.map(formatPoints).join(' to ')})`
      : '',
    String(unscored),
    tokens.toFixed(0),
    steps.toFixed(1),
  ];
}

export function formatCostSuffix(cost: number | null): string {
  return cost ? ` ($${cost.toFixed(2)})` : '';
}

/** A difference of scores in percentage points, with its sign. */
export function formatPoints(difference: number): string {
  return `${difference > 0 ? '+' : ''}${(difference * 100).toFixed(1)}`;
}
