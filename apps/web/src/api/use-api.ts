import {
  type CallOptions,
  callEndpoint,
  type Endpoint,
  type RequestOf,
  type ResponseOf,
  TOPICS,
} from '@procgraph/api';
import {
  keepPreviousData,
  skipToken,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import { use } from 'react';
import { toast } from 'sonner';
import { ProjectContext } from './project-context.ts';
import { invalidateTopics } from './query-client.ts';

/** A request whose `project` defaults to the open project. */
export type ProjectRequest<E extends Endpoint> = Omit<RequestOf<E>, 'project'> & { project?: string };

export type ApiCaller = <E extends Endpoint>(
  endpoint: E,
  request: ProjectRequest<E>,
  options?: CallOptions,
) => Promise<ResponseOf<E>>;

function addProject<E extends Endpoint>(
  { path }: E,
  request: ProjectRequest<E>,
  project?: string,
): RequestOf<E> {
  return (path.includes(':project') ? { project, ...request } : request) as RequestOf<E>;
}

/** For `useQueries` and `queryClient.fetchQuery`. A null `request` disables the query. */
export function buildQueryOptions<E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E> | null,
): UseQueryOptions<ResponseOf<E>> {
  return {
    queryKey: [endpoint.method, endpoint.path, request],
    queryFn: request ? ({ signal }) => callEndpoint(endpoint, request, { signal }) : skipToken,
    meta: { topics: endpoint.topics },
  };
}

interface ApiOptions {
  /** Keeps the previous response while a new request loads. */
  keepPrevious?: boolean;
  /** Refetches on mount and on window focus, for data that changes without a server event. */
  fresh?: boolean;
}

/** An endpoint's response, refetched whenever the server sends an event for one of its topics. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  request: ProjectRequest<E> | null,
  { keepPrevious, fresh }: ApiOptions = {},
): UseQueryResult<ResponseOf<E>> {
  const project = use(ProjectContext)?.id;
  return useQuery({
    ...buildQueryOptions(endpoint, request && addProject(endpoint, request, project)),
    ...(keepPrevious && { placeholderData: keepPreviousData }),
    ...(fresh && { staleTime: 0 }),
  });
}

interface ActionOptions<Input, Result> {
  onSuccess?: (result: Result, input: Input) => void;
  /** The caller shows `error` itself, so there is no toast. */
  inlineError?: boolean;
  /** Topics to invalidate immediately, before the server's event arrives. Defaults to all topics. */
  topics?: readonly string[];
}

/** Any change to the server's data, such as an upload or several calls in a row. */
export function useAction<Input, Result>(
  mutate: (input: Input, callApi: ApiCaller) => Promise<Result>,
  { onSuccess, inlineError, topics = TOPICS }: ActionOptions<Input, Result> = {},
): UseMutationResult<Result, Error, Input> {
  const project = use(ProjectContext)?.id;
  const callApi: ApiCaller = (endpoint, request, options) =>
    callEndpoint(endpoint, addProject(endpoint, request, project), options);
  return useMutation({
    mutationFn: (input: Input) => mutate(input, callApi),
    onSuccess: (result, input) => {
      invalidateTopics(topics);
      onSuccess?.(result, input);
    },
    onError: (error) => {
      if (!inlineError) toast.error(error.message);
    },
  });
}

export function useApiMutation<E extends Endpoint>(
  endpoint: E,
  options?: ActionOptions<ProjectRequest<E>, ResponseOf<E>>,
): UseMutationResult<ResponseOf<E>, Error, ProjectRequest<E>> {
  return useAction((request: ProjectRequest<E>, callApi) => callApi(endpoint, request), options);
}
