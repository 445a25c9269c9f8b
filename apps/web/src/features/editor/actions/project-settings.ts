import { callEndpoint, type Project, projectsApi } from '@procgraph/api';
import { findRenames, getErrorMessage, type Policy, renameInPolicy } from '@procgraph/core';
import { toast } from 'sonner';
import { invalidateTopics, queryClient } from '../../../api/query-client.ts';
import { buildQueryOptions } from '../../../api/use-api.ts';
import type { Editor } from '../editor.ts';

type PolicyChange = (policy: Policy) => Partial<Policy>;

let queue: Promise<unknown> = Promise.resolve();

/** Resolves to an error message on failure. */
export function savePolicy(project: string, change: PolicyChange): Promise<string | undefined> {
  return enqueueUpdate(project, ({ policy: previous }) =>
    callEndpoint(projectsApi.setPolicy, {
      project,
      body: { policy: { ...previous, ...change(previous) }, previous },
    }),
  );
}

/** `change` works with the draft's node ids. The stored policy keeps those of `head` until a rename is saved. */
export async function changePolicy({ project, draft }: Editor, change: PolicyChange): Promise<void> {
  const { base, graph } = draft.content;
  const failure = await savePolicy(project, (stored) => {
    const policy = renameInPolicy(stored, findRenames(base.graph, graph));
    return renameInPolicy({ ...policy, ...change(policy) }, findRenames(graph, base.graph));
  });
  if (failure) toast.error(failure);
}

/**
 * Renames a node in the policy immediately. Needed for a node that is in no version, since saving records no rename
 * for it.
 */
export function renameNewNodeInPolicy(editor: Editor, id: string, name: string): void {
  const { queryKey } = buildQueryOptions(projectsApi.get, { project: editor.project });
  const checkpoints = queryClient.getQueryData<Project>(queryKey)?.policy.checkpoints ?? [];
  if (checkpoints.some(({ before, require }) => before === id || require === id))
    void changePolicy(editor, (policy) => renameInPolicy(policy, new Map([[id, name]])));
}

export function saveDescription(project: string, description: string): Promise<string | undefined> {
  return enqueueUpdate(project, () => callEndpoint(projectsApi.update, { project, body: { description } }));
}

/** Serializes project updates, each based on the previous result, so that two quick changes do not conflict. */
function enqueueUpdate(
  project: string,
  send: (current: Project) => Promise<Project>,
): Promise<string | undefined> {
  const query = buildQueryOptions(projectsApi.get, { project });
  const result = queue.then(async () => {
    try {
      queryClient.setQueryData(query.queryKey, await send(await queryClient.fetchQuery(query)));
      return undefined;
    } catch (error) {
      invalidateTopics(['project']);
      return getErrorMessage(error);
    }
  });
  queue = result;
  return result;
}
