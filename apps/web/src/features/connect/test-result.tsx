import { type AgentTestResult, getEpisodeWarning } from '@procgraph/api';
import { estimateTokens, formatCount, type Step, truncateText } from '@procgraph/core';
import type { ReactNode } from 'react';
import { formatUsage } from '../../components/format-usage.ts';
import { ReasonNotice } from '../../components/reason-notice.tsx';
import { Score } from '../../components/score.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { StepText } from '../../components/step-text.tsx';
import { Badge } from '../../ui/badge.tsx';
import { formatDuration } from '../../ui/format.ts';
import { Stat } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Scroller } from '../../ui/scroller.tsx';
import { Table } from '../../ui/table.tsx';

const MAX_OUTPUT_LENGTH = 600;
const COLUMNS = { Step: 'w-12', 'Guidance given': '', 'What the agent did': '' };

export function TestResult({ episode, elapsedMs }: AgentTestResult): ReactNode {
  const { steps, score, usage, failure, output, simulated } = episode;
  const warning = getEpisodeWarning(episode);
  return (
    <section aria-label="Result" className="flex min-h-40 flex-col gap-3 border-t pt-3">
      <dl className="flex flex-wrap gap-x-10 gap-y-2">
        <Stat label="Score">
          {score === null ? 'Unscored' : <Score value={score} />} {simulated && <SimulatedBadge />}
        </Stat>
        <Stat label="Steps">{steps.length}</Stat>
        <Stat label="Usage">{formatUsage(usage)}</Stat>
        <Stat label="Time">{formatDuration(elapsedMs)}</Stat>
      </dl>
      {failure && <ReasonNotice tone="bad">{failure}</ReasonNotice>}
      {warning && <Notice tone="warn">{warning}</Notice>}
      {!failure && steps.length === 0 && (
        <Notice tone="warn">
          The agent reported no step, so it was not guided. Send its model calls through the episode's proxy,
          or have it post its steps to its episodeUrl.
        </Notice>
      )}
      {output && (
        <p className="wrap-anywhere">
          <span className="text-muted">Output:</span> {truncateText(output, MAX_OUTPUT_LENGTH)}
        </p>
      )}
      {steps.length > 0 && (
        <Scroller className="card">
          <Table label="Steps" columns={COLUMNS} items={steps}>
            {(step, index) => <StepRow key={index} number={index + 1} step={step} />}
          </Table>
        </Scroller>
      )}
    </section>
  );
}

function StepRow({ number, step }: { number: number; step: Step }): ReactNode {
  const { guidance } = step;
  return (
    <tr className="text-xs whitespace-pre-wrap wrap-anywhere">
      <th className="text-muted tabular-nums">{number}</th>
      <td>
        {guidance ? (
          <details open={number === 1}>
            <summary className="cursor-pointer truncate">
              <Badge tone={guidance.node === null ? 'warn' : 'accent'}>
                {guidance.node === null ? 'Off the graph' : `At ${guidance.node}`}
              </Badge>{' '}
              <span className="leading-5 text-muted">
                {guidance.text ? `about ${formatCount(estimateTokens(guidance.text), 'token')}` : 'no text'}
              </span>
            </summary>
            <p className="mt-1">{guidance.text}</p>
          </details>
        ) : (
          <span className="text-muted">None</span>
        )}
      </td>
      <td>
        <StepText step={step} />
      </td>
    </tr>
  );
}
