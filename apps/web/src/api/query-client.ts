import { projectsApi, type Topic } from '@procgraph/api';
import { UserError, type UserErrorCode } from '@procgraph/core';
import { type Query, QueryCache, QueryClient } from '@tanstack/react-query';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { topics?: readonly Topic[] };
  }
}

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    // The project list query decides whether the sign-in page shows, so an expired session must invalidate it.
    onError: (error, { queryKey }) => {
      if (isUserError(error, 'unauthorized') && !queryKey.includes(projectsApi.list.path)) {
        queryClient.invalidateQueries({ queryKey: ['GET', projectsApi.list.path] });
      }
    },
  }),
  defaultOptions: {
    queries: {
      // The server sends an event for every change, so data never goes stale by age.
      staleTime: Number.POSITIVE_INFINITY,
      retry: (failureCount, error) => failureCount < 1 && !(error instanceof UserError),
      retryDelay: 200,
      // The server is usually on localhost, which is reachable while the browser is offline.
      networkMode: 'always',
    },
    mutations: { networkMode: 'always' },
  },
});

export function isUserError(error: unknown, code: UserErrorCode): error is UserError {
  return error instanceof UserError && error.code === code;
}

/** Queries invalidated during a fetch. Restarting the fetch on each invalidation would starve a slow query. */
const invalidatedDuringFetch = new WeakSet<Query>();

queryClient.getQueryCache().subscribe(({ query }) => {
  if (query.state.fetchStatus === 'idle' && invalidatedDuringFetch.delete(query)) invalidateQuery(query);
});

function invalidateQuery(query: Query): void {
  if (query.state.fetchStatus === 'idle')
    queryClient.invalidateQueries({ queryKey: query.queryKey, exact: true });
  else invalidatedDuringFetch.add(query);
}

/** Removes cached responses that no mounted component uses. */
export function removeInactiveQueries(): void {
  queryClient.removeQueries({ queryKey: ['GET'], type: 'inactive', fetchStatus: 'idle' });
}

/** Failures usually share a cause, so one click on Try again refetches every failed query. */
export function refetchFailedQueries(): void {
  queryClient.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
}

/** Refetches the queries that depend on `topics`, or all queries if `topics` is omitted. */
export function invalidateTopics(topics?: readonly string[]): void {
  for (const query of queryClient.getQueryCache().getAll()) {
    if (!topics || query.meta?.topics?.some((topic) => topics.includes(topic))) invalidateQuery(query);
  }
}
