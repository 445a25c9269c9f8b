import { type EpisodeFilter, type EpisodeTrend, trajectoriesApi } from '@procgraph/api';
import { formatCount, formatPercent } from '@procgraph/core';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useApi } from '../api/use-api.ts';
import { getScoreY, LegendItem, ScorePlot } from './chart-parts.tsx';
import { Loaded } from './query-state.tsx';
import { SimulatedBadge } from './simulated-badge.tsx';

const MAX_TICK_COUNT = 6;
const DAY_MS = 86_400_000;

/** Marks are centered on the origin, and differ in shape as well as color. */
const SERIES = [
  { field: 'score', name: 'Score', className: 'stroke-accent fill-accent', mark: <circle r={3} /> },
  {
    field: 'locatedShare',
    name: 'Decisions located',
    className: 'stroke-muted fill-surface',
    mark: <rect x={-2.5} y={-2.5} width={5} height={5} />,
  },
] as const;
const EVENTS = {
  publication: {
    name: 'Publication',
    className: 'stroke-good fill-good',
    y: -8,
    mark: <path d="M-4-4H4L0 4Z" />,
  },
  model: {
    name: 'Model change',
    className: 'stroke-warn fill-warn',
    y: -19,
    mark: <path d="M0-4 4 0 0 4-4 0Z" />,
  },
};

/** The score and the located share of the filtered episodes by day, with publications and model changes marked. */
export function TrendChart({ filter, className }: { filter: EpisodeFilter; className?: string }): ReactNode {
  const trend = useApi(trajectoriesApi.trend, { query: filter }, { keepPrevious: true, fresh: true });
  return (
    <figure
      aria-label="Score and located share by day"
      className={clsx('flex h-52 min-w-0 flex-col gap-6 px-4 pt-3 pb-8', className)}
    >
      <figcaption className="flex flex-wrap items-center gap-x-3 text-xs text-muted">
        <span className="grow">By day, in UTC</span>
        {trend.data?.simulated && <SimulatedBadge />}
        {[...SERIES, ...Object.values(EVENTS)].map(({ name, className: colors, mark }) => (
          <LegendItem key={name} name={name}>
            <g className={colors}>{mark}</g>
          </LegendItem>
        ))}
      </figcaption>
      <Loaded query={trend}>
        {(loaded) =>
          loaded.days.length > 0 ? (
            <Plot {...loaded} />
          ) : (
            <p className="m-auto text-muted">There are no episodes to chart.</p>
          )
        }
      </Loaded>
    </figure>
  );
}

function Plot({ days, events }: EpisodeTrend): ReactNode {
  const start = Date.parse(days[0]?.day ?? '');
  const dayCount = (Date.parse(days.at(-1)?.day ?? '') - start) / DAY_MS + 1;
  const getX = (day: string): string => `${(100 * ((Date.parse(day) - start) / DAY_MS + 0.5)) / dayCount}%`;
  const tickStep = Math.ceil(dayCount / MAX_TICK_COUNT);
  const ticks = Array.from({ length: Math.ceil(dayCount / tickStep) }, (_, index) =>
    new Date(start + index * tickStep * DAY_MS).toISOString().slice(0, 10),
  );
  const descriptions = new Map(days.map((each) => [each.day, describeDay(each)]));
  return (
    <ScorePlot
      label={[...descriptions.values(), ...events.map(({ day, label }) => `${day}: ${label}`)].join('\n')}
      ticks={ticks.map((day) => [day, getX(day)])}
      className="min-h-0 grow"
    >
      {[...Map.groupBy(events, ({ day, kind }) => `${day} ${kind}`)].map(([key, group]) => {
        const [first] = group;
        if (!first) return null;
        const { className, y, mark } = EVENTS[first.kind];
        return (
          <g key={key} className={className}>
            <title>{group.map(({ label }) => label).join('\n')}</title>
            <line x1={getX(first.day)} x2={getX(first.day)} y2="100%" strokeDasharray="3 3" />
            <svg aria-hidden="true" x={getX(first.day)} y={y} className="overflow-visible">
              {mark}
            </svg>
          </g>
        );
      })}
      {SERIES.map(({ field, className, mark }) => {
        const points = days.flatMap(({ day, [field]: value }) =>
          value === null ? [] : { day, x: getX(day), y: getScoreY(value) },
        );
        return (
          <g key={field} className={className} strokeWidth={1.5}>
            {points.slice(1).map(({ day, x, y }, index) => (
              <line key={day} x1={points[index]?.x} y1={points[index]?.y} x2={x} y2={y} />
            ))}
            {points.map(({ day, x, y }) => (
              <svg key={day} x={x} y={y} className="overflow-visible">
                <title>{descriptions.get(day)}</title>
                {mark}
              </svg>
            ))}
          </g>
        );
      })}
    </ScorePlot>
  );
}

function describeDay({ day, episodes, scored, score, locatedShare }: EpisodeTrend['days'][number]): string {
  return [
    `${day}: ${formatCount(episodes, 'episode')}`,
    score !== null && `score ${formatPercent(score)} of ${scored} scored`,
    locatedShare !== null && `${formatPercent(locatedShare)} located`,
  ]
    .filter(Boolean)
    .join(', ');
}
