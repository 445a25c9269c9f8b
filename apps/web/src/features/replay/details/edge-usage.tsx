import type { GraphUsage } from '@procgraph/api';
import {
  describeContrast,
  describeUncertainty,
  type EdgeUsage,
  formatCount,
  formatEdgeName,
  getGraphIndex,
} from '@procgraph/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ScreenLink } from '../../../components/links.tsx';
import { Score } from '../../../components/score.tsx';
import { SimulatedBadge } from '../../../components/simulated-badge.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Table } from '../../../ui/table.tsx';
import type { NamedGraph } from '../replay.ts';
import { DetailSection } from './detail-section.tsx';

const COLUMNS = { Edge: '', Followed: 'numeric w-20', 'If so': 'numeric w-12', 'If not': 'numeric w-12' };

interface UsageProps {
  against: NamedGraph;
  usage: GraphUsage | undefined;
}

/** Every edge, least followed first; edges that were never served come last. */
export function EdgeUsageTable({
  against,
  usage,
  selectedEdge,
  onSelect,
}: UsageProps & { selectedEdge: string | undefined; onSelect(key: string): void }): ReactNode {
  if (!against.source)
    return <p className="text-muted">Edge counts are kept only for versions and candidates.</p>;
  if (usage?.episodes === 0) {
    return (
      <p className="text-muted">
        No episode has been guided by {against.name}, so no edge of it has been served.
      </p>
    );
  }
  if (!usage) return null;
  const { edges } = getGraphIndex(against.graph);
  const getFollowRate = ({ served, followed }: EdgeUsage): number =>
    served > 0 ? followed.episodes / served : 2;
  const rows = usage.edges.toSorted((a, b) => getFollowRate(a) - getFollowRate(b) || b.served - a.served);
  return (
    <DetailSection title={`Edges of ${against.name}`} note={usage.simulated && <SimulatedBadge />}>
      <p className="text-xs text-muted">
        From {formatCount(usage.episodes, 'episode')} that it guided: how many followed each edge when it was
        served, and the mean score of those that did and did not, across all tasks.
      </p>
      <Table
        items={rows}
        label="Edge usage"
        columns={COLUMNS}
        className="text-xs [&_tr>*]:px-1 [&_th]:static"
      >
        {({ key, served, followed }) => {
          const edge = edges.get(key);
          return (
            <tr key={key} aria-current={key === selectedEdge}>
              <td>
                <button
                  type="button"
                  className="row-link text-left wrap-anywhere"
                  onClick={() => onSelect(key)}
                >
                  {edge && formatEdgeName(edge)}
                </button>
              </td>
              <td className="numeric">
                {served > 0 ? `${formatNumber(followed.episodes)} of ${formatNumber(served)}` : 'Not served'}
              </td>
              <td className="numeric">
                <Score value={followed.mean} />
              </td>
              <td className="numeric">
                <Score value={followed.meanWithout} />
              </td>
            </tr>
          );
        }}
      </Table>
    </DetailSection>
  );
}

export function SelectedEdge({
  against,
  usage,
  edgeKey,
  onClose,
}: UsageProps & { edgeKey: string; onClose(): void }): ReactNode {
  const edge = getGraphIndex(against.graph).edges.get(edgeKey);
  const counts = usage?.edges.find(({ key }) => key === edgeKey);
  if (!edge) return null;
  return (
    <section aria-label="Edge" className="card flex flex-col gap-1 bg-canvas p-2.5 text-xs wrap-anywhere">
      <div className="flex items-start justify-between gap-2">
        <h3 className="font-semibold">{formatEdgeName(edge)}</h3>
        <IconButton icon={X} label="Close" className="-m-1.5" onClick={onClose} />
      </div>
      {counts && (
        <p>
          Served in {formatCount(counts.served, 'episode')} and followed in{' '}
          {formatNumber(counts.followed.episodes)}. {counts.served > 0 && describeContrast(counts.followed)}{' '}
          {describeUncertainty(counts.followed)} {usage?.simulated && <SimulatedBadge />}
        </p>
      )}
      <p className="text-muted">
        <ScreenLink screen="graph" search={{ edge: edgeKey }}>
          Edit this edge
        </ScreenLink>
        , then replay against the draft.
      </p>
    </section>
  );
}
