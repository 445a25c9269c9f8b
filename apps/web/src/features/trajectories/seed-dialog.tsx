import { type EpisodeFilter, type Seed, trajectoriesApi } from '@procgraph/api';
import { DEFAULT_SEED_EDGES, formatCount, formatPercent } from '@procgraph/core';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { type ApiCaller, useApi } from '../../api/use-api.ts';
import { useProject } from '../../api/use-project.ts';
import { GraphCanvas } from '../../canvas/index.ts';
import { ActionDialog } from '../../components/action-dialog.tsx';
import { formatUsage } from '../../components/format-usage.ts';
import { ModelSelect } from '../../components/model-select.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { SimulatedBadge } from '../../components/simulated-badge.tsx';
import { getDraftStore } from '../../stores/draft.ts';
import type { PendingGraph } from '../../stores/draft-store.ts';
import { useAbortOnUnmount } from '../../ui/use-abort-on-unmount.ts';
import { useDebounced } from '../../ui/use-debounced.ts';

const DEBOUNCE_MS = 100;

export function SeedDialog({ filter, onClose }: { filter: EpisodeFilter; onClose(): void }): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const [maxEdges, setMaxEdges] = useState(DEFAULT_SEED_EDGES);
  const query = { ...filter, maxEdges: useDebounced(maxEdges, DEBOUNCE_MS) };
  const seed = useApi(trajectoriesApi.seed, { query }, { keepPrevious: true });
  const [model, setModel] = useState<string>();
  // Closing the dialog aborts the model's requests, which may be billed.
  const createSignal = useAbortOnUnmount();
  const openSeed = async (callApi: ApiCaller, { graph, episodes, simulated }: Seed): Promise<void> => {
    const source = formatCount(episodes, simulated ? 'simulated episode' : 'episode');
    let pendingGraph: PendingGraph = { graph, source };
    if (model !== undefined) {
      const request = { body: { filter, maxEdges, model } };
      const { graph, usage, warnings } = await callApi(trajectoriesApi.seedWithModel, request, {
        signal: createSignal(),
      });
      pendingGraph = { graph, source: `${source}, by ${model} for ${formatUsage(usage)}`, notes: warnings };
    }
    (await getDraftStore(project)).setPendingGraph(pendingGraph);
    await navigate({ to: '/p/$project/graph', params: { project: project.id } });
  };
  return (
    <ActionDialog
      size="xl"
      title="Seed a graph"
      description="The routes that the tasks need, with texts that the episodes support. It opens as a draft for you to review."
      action={model === undefined ? 'Open in the editor' : 'Write the texts and open'}
      disabled={!seed.data || seed.isPlaceholderData || query.maxEdges !== maxEdges}
      onConfirm={async (callApi) => seed.data && openSeed(callApi, seed.data)}
      onClose={onClose}
    >
      <div className="flex h-[calc(100vh-14rem)] min-h-72 shrink-0 flex-col gap-3">
        <Loaded query={seed}>
          {({ graph, coverage, episodes, mostEdges, simulated }) => (
            <>
              <div className="flex flex-wrap items-center gap-3">
                <label className="flex items-center gap-3 font-medium">
                  Size
                  <input
                    type="range"
                    className="w-48 accent-accent"
                    min={1}
                    max={mostEdges}
                    value={Math.min(maxEdges, mostEdges)}
                    aria-valuetext={`Up to ${formatCount(maxEdges, 'edge')}`}
                    onChange={({ target }) => setMaxEdges(target.valueAsNumber)}
                  />
                </label>
                <output className="tabular-nums">
                  {formatCount(graph.nodes.length, 'node')} and {formatCount(graph.edges.length, 'edge')},
                  covering <strong className="font-semibold">{formatPercent(coverage)}</strong> of the
                  transitions in {formatCount(episodes, 'episode')}
                </output>
                {simulated && <SimulatedBadge />}
                <div className="ml-auto flex items-baseline gap-2">
                  <span className="font-medium">Texts by</span>
                  <ModelSelect label="Model" emptyLabel="No model" value={model} onChange={setModel} />
                </div>
              </div>
              <div className="min-h-0 grow overflow-hidden rounded-lg border">
                <GraphCanvas graph={graph} label="Preview" minimap={false} />
              </div>
            </>
          )}
        </Loaded>
      </div>
    </ActionDialog>
  );
}
