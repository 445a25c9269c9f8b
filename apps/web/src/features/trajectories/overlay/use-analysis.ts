import { type EpisodeAnalysis, type EpisodeFilter, trajectoriesApi } from '@procgraph/api';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { buildQueryOptions } from '../../../api/use-api.ts';
import { useProject } from '../../../api/use-project.ts';

const REFRESH_MS = 2000;

/** The analysis reads every episode, so it refetches at most once per `REFRESH_MS`. */
export function useAnalysis(filter: EpisodeFilter, changedAt: number): UseQueryResult<EpisodeAnalysis> {
  const project = useProject().id;
  return useQuery({
    ...buildQueryOptions(trajectoriesApi.overlay, { project, query: filter }),
    meta: { topics: ['project', 'draft'] },
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: ({ state: { status, fetchStatus, dataUpdatedAt } }) => {
      const isStale = status === 'success' && fetchStatus === 'idle' && changedAt > dataUpdatedAt;
      return isStale && Math.max(1, dataUpdatedAt + REFRESH_MS - Date.now());
    },
  });
}
