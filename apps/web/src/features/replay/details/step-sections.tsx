import { formatEdgeName, type GraphEdge, type Match, type ReplayedStep, type Usage } from '@procgraph/core';
import { Check, CornerDownRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../../../ui/badge.tsx';
import { formatMoney, formatTokens } from '../../../ui/format.ts';
import { Notice } from '../../../ui/notice.tsx';
import { AdherenceBadge } from '../adherence-badge.tsx';
import { getDecisionIndex, getLocation, type Replay } from '../replay.ts';
import { DetailSection } from './detail-section.tsx';

const MATCH_LABELS: Record<Match, string> = {
  start: 'Start',
  exact: 'Exact',
  alias: 'Alias',
  held: 'Held',
  miss: 'Miss',
};

interface StepProps {
  replay: Replay;
  index: number;
}

/** Where the agent was located, and which edge it then took. */
export function DecisionSections({ replay, index }: StepProps): ReactNode {
  const { node, match, explanation } = getLocation(replay, index);
  const step = replay.steps[index];
  const adherence = replay.adherence[getDecisionIndex(replay, index)];
  const usage = replay.episode.steps[index]?.usage;
  return (
    <>
      <DetailSection title={step ? 'Located before this step' : 'Located'}>
        <p className="flex items-center justify-between gap-2 text-sm font-semibold text-accent wrap-anywhere">
          {node ?? 'Off the graph'}
          <Badge tone={match === 'miss' ? 'warn' : 'accent'}>{MATCH_LABELS[match]}</Badge>
        </p>
        <p className="text-xs text-muted wrap-anywhere">{explanation}</p>
      </DetailSection>
      {step && (
        <DetailSection title="Decision" note={<AdherenceBadge adherence={adherence} />}>
          {adherence && (
            <p className="text-xs wrap-anywhere">
              {adherence.taken.length > 0
                ? `It took an edge that it was shown: ${formatEdges(adherence.taken)}.`
                : `It took none of the edges that it was shown: ${formatEdges(adherence.served)}.`}
            </p>
          )}
          {(!adherence || replay.baseline) && <Transition step={step} graphName={replay.against.name} />}
          {usage && <p className="text-xs text-muted">{formatStepUsage(usage)}</p>}
        </DetailSection>
      )}
    </>
  );
}

/** How the step maps onto the displayed graph, which the agent may never have seen. */
function Transition({ step, graphName }: { step: ReplayedStep; graphName: string }): ReactNode {
  const { followed, edges, before, after, flags } = step;
  if (followed === null) {
    const reason = before.node === null ? 'The agent was off the graph' : 'This reply matches no node';
    return <p className="text-xs text-muted">{reason}, so this step has no edge.</p>;
  }
  const gap = flags.includes('miss') ? 'node for this action' : `edge from ${before.node} to ${after.node}`;
  return (
    <p className="flex gap-1.5 text-xs wrap-anywhere">
      {followed ? <Check className="mt-px text-good" /> : <CornerDownRight className="mt-px text-warn" />}
      {followed
        ? `In ${graphName}, this step is ${formatEdges(edges)}.`
        : `There is no ${gap} in ${graphName}.`}
    </p>
  );
}

export function StepNotices({
  replay,
  index,
  onSeek,
}: StepProps & { onSeek(index: number): void }): ReactNode {
  const step = replay.steps[index];
  if (!step) return null;
  const { flags, after, skipped, repeats } = step;
  return (
    <>
      {flags.includes('miss') && <Notice tone="warn">A miss. {after.explanation}</Notice>}
      {skipped.map(({ before, require }) => (
        <Notice key={JSON.stringify([before, require])} tone="warn">
          A skipped checkpoint. The policy requires "{require}" before "{before}".
        </Notice>
      ))}
      {repeats !== null && (
        <Notice>
          It repeats{' '}
          <button type="button" className="link" onClick={() => onSeek(repeats)}>
            step {repeats + 1}
          </button>
          , with the same input.
        </Notice>
      )}
    </>
  );
}

function formatEdges(edges: readonly GraphEdge[]): string {
  return [...new Set(edges.map(formatEdgeName))].join(', ');
}

function formatStepUsage({ inputTokens, outputTokens, cost }: Usage): string {
  const tokens = `${formatTokens(inputTokens)} tokens in, ${formatTokens(outputTokens)} out`;
  return cost > 0 ? `${tokens} · ${formatMoney(cost)}` : tokens;
}
