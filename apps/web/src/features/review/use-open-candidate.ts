import { useNavigate } from '@tanstack/react-router';
import { useProject } from '../../api/use-project.ts';

/** Navigates to a candidate's page, keeping the current view. */
export function useOpenCandidate(): (candidate: { id: number }) => Promise<void> {
  const project = useProject().id;
  const navigate = useNavigate();
  return ({ id }) =>
    navigate({
      to: '/p/$project/review/$candidate',
      params: { project, candidate: String(id) },
      search: ({ view }) => ({ view }),
    });
}
