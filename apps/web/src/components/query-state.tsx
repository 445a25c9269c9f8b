import { getErrorMessage } from '@procgraph/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUserError, refetchFailedQueries } from '../api/query-client.ts';
import { Button } from '../ui/button.tsx';
import { Empty, Loading } from '../ui/states.tsx';

export function ErrorState({
  error,
  onRetry = refetchFailedQueries,
}: {
  error: unknown;
  onRetry?(): void;
}): ReactNode {
  const message = <p role="alert">{getErrorMessage(error)}</p>;
  return isUserError(error, 'not-found') ? (
    <Empty icon={SearchX} title="Not found">
      {message}
    </Empty>
  ) : (
    <Empty
      icon={CircleAlert}
      title="Failed to load"
      action={<Button onClick={() => onRetry()}>Try again</Button>}
    >
      {message}
    </Empty>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** Renders a query's loading and error states. Loaded data stays displayed if a later refetch fails. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} /> : <Loading />;
}
