import { callEndpoint, type DraftChange, draftsApi, getUrl, type Project } from '@procgraph/api';
import { QueryObserver, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { queryClient } from '../api/query-client.ts';
import { buildQueryOptions } from '../api/use-api.ts';
import { useProject } from '../api/use-project.ts';
import { openBackups } from './draft-backup.ts';
import { type DraftContent, toDraftChange } from './draft-content.ts';
import { DraftStore } from './draft-store.ts';

/** `createdAt` distinguishes a project from a deleted one with the same id. */
type ProjectIdentity = Pick<Project, 'id' | 'createdAt'>;

/** A store lives as long as the tab, so autosave and undo history survive navigation. */
const stores = new Map<string, Promise<DraftStore>>();

export function useDraftStore(): UseQueryResult<DraftStore> {
  const project = useProject();
  return useQuery({
    queryKey: ['draft', project.id, project.createdAt],
    queryFn: () => getDraftStore(project),
  });
}

/** The open project's draft and its node positions, kept fresh. Undefined while it loads. */
export function useDraft(): DraftContent | undefined {
  const store = useDraftStore().data;
  return useSyncExternalStore(store?.state.subscribe ?? subscribeToNothing, () => store?.content);
}

export function getDraftStore({ id, createdAt }: ProjectIdentity): Promise<DraftStore> {
  const name = `${id}.${createdAt}`;
  const store = stores.get(name) ?? openStore(id, name);
  stores.set(name, store);
  store.catch(() => stores.delete(name));
  return store;
}

async function openStore(project: string, name: string): Promise<DraftStore> {
  const server = {
    get: () => callEndpoint(draftsApi.get, { project }),
    save: (body: DraftChange) => callEndpoint(draftsApi.save, { project, body }),
  };
  const store = new DraftStore(await server.get(), server, openBackups(localStorage, name));
  new QueryObserver(queryClient, buildQueryOptions(draftsApi.revision, { project })).subscribe(
    ({ data, isFetching }) => {
      if (data && !isFetching) void store.handleRevision(data.revision);
    },
  );

  addEventListener('beforeunload', (event) => store.backUp() || event.preventDefault());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    store.backUp();
    void store.sync();
  });
  addEventListener('pagehide', () => saveOnUnload(project, store));
  return store;
}

/** A request that outlives the tab. Browsers reject a large one; then the backup is sent on the next visit. */
function saveOnUnload(project: string, store: DraftStore): void {
  const { content, saved, revision, conflicting } = store.state.getState();
  if (content === saved || conflicting) return;
  const body = JSON.stringify({ ...toDraftChange(content), revision });
  const headers = { 'content-type': 'application/json' };
  fetch(getUrl(draftsApi.save, { project }), { method: 'PUT', headers, body, keepalive: true }).catch(
    () => {},
  );
}

function subscribeToNothing(): () => void {
  return () => {};
}
