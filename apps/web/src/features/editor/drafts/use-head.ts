import { useProject, useVersion } from '../../../api/use-project.ts';
import type { DraftContent } from '../../../stores/draft-content.ts';
import { useDraftState } from '../editor.ts';

/** The `head` version. It is fetched only if it is not the draft's base. */
export function useHead(): { head: DraftContent['base'] | undefined; error: Error | null } {
  const base = useDraftState(({ content }) => content.base);
  const number = useProject().head;
  const { data, error } = useVersion(number === base.number ? null : number);
  return { head: number === base.number ? base : data, error };
}
