import { projectsApi } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { useApiMutation } from '../../api/use-api.ts';

/** Creates a project and opens its graph. */
export function useCreateProject(): ReturnType<typeof useApiMutation<typeof projectsApi.create>> {
  const navigate = useNavigate();
  return useApiMutation(projectsApi.create, {
    inlineError: true,
    onSuccess: ({ id }) => navigate({ to: '/p/$project/graph', params: { project: id } }),
  });
}
