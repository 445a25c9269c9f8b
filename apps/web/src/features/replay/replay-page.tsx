import { episodesApi, type StoredEpisode } from '@procgraph/api';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useApi } from '../../api/use-api.ts';
import { ErrorState, Loaded } from '../../components/query-state.tsx';
import { useDraftStore } from '../../stores/draft.ts';
import { Loading } from '../../ui/states.tsx';
import { ReplayHeader } from './header.tsx';
import { Player } from './player.tsx';
import { useReplayGraphs } from './use-replay-graphs.ts';

export function ReplayPage(): ReactNode {
  const { project, episode } = useParams({ from: '/p/$project/trajectories/$episode' });
  const query = useApi(episodesApi.get, { project, episode });
  // The draft determines the default graph and the node positions.
  const draft = useDraftStore();
  return (
    <Loaded query={query}>
      {(loaded) => <Loaded query={draft}>{() => <Episode key={loaded.id} episode={loaded} />}</Loaded>}
    </Loaded>
  );
}

function Episode({ episode }: { episode: StoredEpisode }): ReactNode {
  const graphs = useReplayGraphs(episode);
  const { against, guiding, baseline, error } = graphs;
  return (
    <div className="flex size-full flex-col">
      <ReplayHeader episode={episode} graphs={graphs} />
      {error ? (
        <ErrorState error={error} />
      ) : against ? (
        <Player episode={episode} against={against} guiding={guiding} baseline={baseline} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
