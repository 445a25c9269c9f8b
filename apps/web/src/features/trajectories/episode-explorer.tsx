import type { EpisodeFacets, EpisodeFilter } from '@procgraph/api';
import type { ReactNode } from 'react';
import { useProject } from '../../api/use-project.ts';
import { Loaded } from '../../components/query-state.tsx';
import { TrendChart } from '../../components/trend-chart.tsx';
import { useGraphChoices } from '../../stores/use-graph-choices.ts';
import { useSearchState } from '../../ui/use-search-state.ts';
import { Filters } from './filters.tsx';
import { EpisodeList } from './list/episode-list.tsx';
import { Findings } from './overlay/findings.tsx';
import { OverlayCanvas } from './overlay/overlay-canvas.tsx';
import { useAnalysis } from './overlay/use-analysis.ts';
import { ToolbarActions } from './toolbar-actions.tsx';
import { chartSchema, NO_FOCUS, resolveFilter, viewSchema } from './view.ts';

interface EpisodeExplorerProps {
  facets: EpisodeFacets;
  /** Changes whenever any episode does. */
  countedAt: number;
  onImport(): void;
  onSeed(filter: EpisodeFilter): void;
}

/** The filtered episodes as a list, an overlay on the graph, and findings. */
export function EpisodeExplorer({ facets, countedAt, onImport, onSeed }: EpisodeExplorerProps): ReactNode {
  const { head } = useProject();
  const [view, setView] = useSearchState(viewSchema);
  const [{ chart }] = useSearchState(chartSchema);
  const { current } = useGraphChoices();
  const filter = { ...resolveFilter(view, facets, head), graph: view.graph ?? view.version ?? current };
  const unfocused = { ...filter, ...NO_FOCUS };
  const analysis = useAnalysis(unfocused, countedAt);
  const openSeedDialog = (): void => onSeed(unfocused);

  return (
    <>
      <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-3 py-2">
        <Filters filter={filter} facets={facets} onChange={setView} />
        <ToolbarActions filter={filter} onImport={onImport} onSeed={openSeedDialog} />
      </div>
      {chart && <TrendChart className="shrink-0 border-b" filter={filter} />}
      <div className="grid grow grid-cols-1 max-md:grid-rows-[24rem_auto] md:min-h-0 md:grid-cols-[max(19rem,22%)_minmax(0,1fr)] md:grid-rows-1">
        <EpisodeList filter={filter} />
        <div className="grid grid-cols-1 grid-rows-[32rem_auto] *:only:col-span-full *:only:row-span-full md:grid-rows-2 lg:grid-cols-[minmax(0,1fr)_max(19rem,20vw)] lg:grid-rows-1">
          <Loaded query={analysis}>
            {(loaded) => (
              <>
                <OverlayCanvas analysis={loaded} onSeed={openSeedDialog} />
                <Findings analysis={loaded} isStale={analysis.isPlaceholderData} graph={filter.graph} />
              </>
            )}
          </Loaded>
        </div>
      </div>
    </>
  );
}
