import { type EpisodeFilter, trajectoriesApi } from '@procgraph/api';
import { type DragEvent, type ReactNode, useEffect, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { Loaded } from '../../components/query-state.tsx';
import { useDraftStore } from '../../stores/draft.ts';
import { pendingImportStore } from '../../stores/pending-import.ts';
import { useSearchState } from '../../ui/use-search-state.ts';
import { EpisodeExplorer } from './episode-explorer.tsx';
import { FirstImport } from './import/first-import.tsx';
import { ImportDialog } from './import/import-dialog.tsx';

import { SeedDialog } from './seed-dialog.tsx';
import { NO_FILTER, viewSchema } from './view.ts';

export function TrajectoriesPage(): ReactNode {
  const facets = useApi(trajectoriesApi.facets, {});
  // The draft supplies the default graph and the node positions.
  const draft = useDraftStore();
  const [, setView] = useSearchState(viewSchema);
  // An import starts from a button, from files dropped on the screen, or from files that the home page queued.
  const [pendingImport, setPendingImport] = useState(pendingImportStore.getState);
  useEffect(() => pendingImportStore.setState(null, true), []);
  const importDroppedFiles = (event: DragEvent): void => {
    if (event.defaultPrevented || event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    setPendingImport(pendingImport ?? { files: [...event.dataTransfer.files] });
  };
  const dropTarget = {
    onDragOver: (event: DragEvent) => event.dataTransfer.types.includes('Files') && event.preventDefault(),
    onDrop: importDroppedFiles,
  };
  const [seeding, setSeeding] = useState<EpisodeFilter | null>(null);
  return (
    <div className="flex size-full flex-col max-md:overflow-y-auto" {...dropTarget}>
      <h1 className="sr-only">Trajectories</h1>
      <Loaded query={facets}>
        {(counts) =>
          counts.sources.length === 0 ? (
            <FirstImport onFiles={(files) => setPendingImport({ files })} />
          ) : (
            <Loaded query={draft}>
              {() => (
                <EpisodeExplorer
                  facets={counts}
                  countedAt={facets.dataUpdatedAt}
                  onImport={() => setPendingImport({ files: [] })}
                  onSeed={setSeeding}
                />
              )}
            </Loaded>
          )
        }
      </Loaded>
      {pendingImport && (
        <ImportDialog
          {...pendingImport}
          onClose={() => setPendingImport(null)}
          onImported={() => setView(NO_FILTER)}
          onSeed={() => setSeeding({})}
        />
      )}
      {seeding && <SeedDialog filter={seeding} onClose={() => setSeeding(null)} />}
    </div>
  );
}
