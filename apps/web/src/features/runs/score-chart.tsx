import type { CandidateSummary, Run } from '@procgraph/api';
import { type Estimate, getEstimate, type Verdict } from '@procgraph/core';
import type { ReactNode } from 'react';
import { getScoreY, LegendItem, ScorePlot } from '../../components/chart-parts.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';

const MAX_TICK_COUNT = 12;
const INTERVAL = { className: 'stroke-line-strong/40', strokeWidth: 9 };

/** Centered on the origin. Marks differ in shape as well as color. */
const MARKS = {
  Accepted: <circle r={4.5} className="fill-good stroke-surface" strokeWidth={1.5} />,
  Rejected: <path d="M-4-4 4 4M-4 4 4-4" className="stroke-bad" strokeWidth={2} strokeLinecap="round" />,
  'At most': (
    <path d="M-5-3H5L0 5Z" className="fill-surface stroke-bad" strokeWidth={1.5} strokeLinejoin="round" />
  ),
  Undecided: <circle r={4} className="fill-surface stroke-warn" strokeWidth={1.5} />,
};

/** Plots each candidate's validation score and the retained graph's score, by round. */
export function ScoreChart({ run, rounds }: { run: Run; rounds: number }): ReactNode {
  const last = Math.max(rounds, run.rounds.length);
  const getX = (round: number): string => `${(100 * (round + 0.3)) / (last + 0.6)}%`;
  const ticks = [...Array(last + 1).keys()].filter((round) => round % Math.ceil(last / MAX_TICK_COUNT) === 0);
  return (
    <figure className="flex min-w-0 flex-col gap-4 px-4 pt-3 pb-8">
      <figcaption className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <span className="text-[13px] font-semibold text-ink">Validation score by round</span>
        {run.simulated && <SimulatedBadge />}
        <span className="grow" />
        <LegendItem name="Retained">
          <path d="M-6 0H6" className="stroke-accent" strokeWidth={2} />
        </LegendItem>
        {Object.entries(MARKS).map(([name, mark]) => (
          <LegendItem key={name} name={name}>
            {mark}
          </LegendItem>
        ))}
        <LegendItem name="95% interval">
          <path d="M0-6V6" {...INTERVAL} />
        </LegendItem>
      </figcaption>
      <ScorePlot
        label="Validation score by round. The table of rounds has the same figures."
        ticks={ticks.map((round) => [String(round || 'Start'), getX(round)])}
        className="h-[max(9rem,20vh)]"
      >
        {run.rounds.map((candidate) => (
          <RetainedStep key={candidate.id} candidate={candidate} getX={getX} />
        ))}
        {run.rounds.map((candidate) => (
          <Point key={candidate.id} candidate={candidate} getX={getX} />
        ))}
      </ScorePlot>
    </figure>
  );
}

interface RoundProps {
  candidate: CandidateSummary;
  getX(round: number): string;
}

function RetainedStep({ candidate, getX }: RoundProps): ReactNode {
  const { round, retainedScore, comparison, verdict } = candidate;
  if (round === null || retainedScore === null) return null;
  // Confirmation trials measure the retained graph again.
  const before = comparison?.retained ?? retainedScore;
  const after = verdict === 'accepted' && comparison ? comparison.low : before;
  return (
    <g className="stroke-accent" strokeWidth={2} strokeLinecap="round">
      <line x1={getX(round - 1)} x2={getX(round)} y1={getScoreY(before)} y2={getScoreY(before)} />
      <line x1={getX(round)} x2={getX(round)} y1={getScoreY(before)} y2={getScoreY(after)} />
    </g>
  );
}

function Point({ candidate: { round, comparison, verdict, reason }, getX }: RoundProps): ReactNode {
  if (!comparison) return null;
  const { score, bound } = getEstimate(comparison);
  const x = getX(round ?? 0);
  const [low, high] = comparison.interval.map((difference) => getScoreY(comparison.retained + difference));
  return (
    <g>
      <title>{reason}</title>
      {bound === 'exact' && <line x1={x} x2={x} y1={low} y2={high} {...INTERVAL} />}
      <svg aria-hidden="true" x={x} y={getScoreY(score)} className="overflow-visible">
        {MARKS[getMarkName(verdict, bound)]}
      </svg>
    </g>
  );
}

function getMarkName(verdict: Verdict | null, bound: Estimate['bound']): keyof typeof MARKS {
  if (verdict === 'accepted') return 'Accepted';
  if (verdict === null || verdict === 'inconclusive') return 'Undecided';
  return bound === 'at most' ? 'At most' : 'Rejected';
}
