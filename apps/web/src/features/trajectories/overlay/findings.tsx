import type { EpisodeAnalysis, EpisodeFilter } from '@procgraph/api';
import { describeContrast, describeUncertainty, formatEdgeName } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { Score } from '../../../components/score.tsx';
import { SimulatedBadge } from '../../../components/simulated-badge.tsx';
import { useGraphChoices } from '../../../stores/use-graph-choices.ts';
import { Select } from '../../../ui/field.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { PanelHeader, Stat } from '../../../ui/layout.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { Updating } from '../../../ui/states.tsx';
import { useSearchState } from '../../../ui/use-search-state.ts';

import { useFocus, viewSchema } from '../view.ts';
import { AddEdgeButton } from './draft-buttons.tsx';
import { Traffic } from './finding.tsx';
import { Gaps } from './gaps.tsx';
import { Ranking } from './ranking.tsx';
import { getGhostKey } from './traffic-decorations.ts';

interface FindingsProps {
  analysis: EpisodeAnalysis;
  /** True while `analysis` belongs to the previous filter. */
  isStale: boolean;
  graph: EpisodeFilter['graph'];
}

export function Findings({ analysis, isStale, graph }: FindingsProps): ReactNode {
  const [, setView] = useSearchState(viewSchema);
  const [tab, setTab] = useState<'scores' | 'gaps'>(analysis.scored > 0 ? 'scores' : 'gaps');
  const { mean, scored, locatedShare, decisions, located, held, simulated, unmatched, ghosts, neverTaken } =
    analysis;
  const gaps = analysis.episodes > 0 ? unmatched.length + ghosts.length + neverTaken.length : 0;

  return (
    <aside
      aria-label="Findings"
      className="flex min-h-0 flex-col max-lg:border-t md:overflow-y-auto lg:border-l"
    >
      <PanelHeader title="Findings on">
        {isStale && <Updating />}
        <Select
          aria-label="Graph"
          value={graph}
          options={useGraphChoices().options}
          onChange={(graph) => setView({ graph })}
        />
      </PanelHeader>
      <dl className="grid grid-cols-2 gap-3 px-3 py-2">
        <Stat
          label="Mean score"
          notes={[`of ${formatNumber(scored)} scored`, simulated && <SimulatedBadge key="simulated" />]}
        >
          <Score value={mean} />
        </Stat>
        <Stat
          label="Decisions located"
          notes={[
            `${formatNumber(decisions - located - held)} of ${formatNumber(decisions - held)} missed`,
            held > 0 && `${formatNumber(held)} more held after a reply`,
          ]}
        >
          <Score value={locatedShare} />
        </Stat>
      </dl>
      <Segmented
        label="Findings"
        className="mx-3 mb-2"
        value={tab}
        onChange={(chosen) => setTab(chosen)}
        options={[
          { value: 'scores', label: 'Low and high' },
          { value: 'gaps', label: 'Gaps', count: gaps },
        ]}
      />
      <div key={tab} className="grow border-t lg:min-h-0 lg:overflow-auto">
        {analysis.episodes === 0 ? (
          <p className="p-3 text-xs text-muted">There are no episodes to compare.</p>
        ) : tab === 'scores' ? (
          <Ranking analysis={analysis} />
        ) : (
          <Gaps analysis={analysis} />
        )}
      </div>
      <SelectionDetails analysis={analysis} />
    </aside>
  );
}

/** The figures of the node or edge that is selected. */
function SelectionDetails({ analysis }: { analysis: EpisodeAnalysis }): ReactNode {
  const [focus] = useFocus();
  const ghost = analysis.ghosts.find((each) => getGhostKey(each) === focus.edge);
  const chosen =
    ghost ??
    analysis.edges.find(({ key }) => key === focus.edge) ??
    analysis.nodes.find(({ id }) => id === focus.node);
  if (!chosen) return null;
  return (
    <section
      aria-label="Selection"
      className="sticky bottom-0 flex shrink-0 flex-col items-start gap-1 border-t bg-canvas p-3 text-xs"
    >
      <h3 className="font-semibold wrap-anywhere">{'id' in chosen ? chosen.id : formatEdgeName(chosen)}</h3>
      <p className="text-muted">
        {chosen.scored > 0 ? describeContrast(chosen) : <Traffic contrast={chosen} />}{' '}
        {describeUncertainty(chosen)}
      </p>
      {ghost && <AddEdgeButton transition={ghost} labelled />}
    </section>
  );
}
