import { type Catalog, catalogApi, connectApi } from '@procgraph/api';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../api/use-api.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Loading } from '../../ui/states.tsx';
import { Agents } from './agents.tsx';
import { LiveEpisodes } from './live-episodes.tsx';
import { Models } from './models.tsx';
import { ServingSettings } from './serving-settings.tsx';
import { SnippetPanel } from './snippet-panel.tsx';

const EMPTY_CATALOG: Catalog = { models: [], providers: [], agents: [] };

export function ConnectPage(): ReactNode {
  const catalog = useApi(catalogApi.get, {}, { fresh: true });
  const problems = useApi(connectApi.agentProblems, {}, { fresh: true });
  const reloadConfig = (): unknown => Promise.all([catalog.refetch(), problems.refetch()]);
  // Not `isPending`: it is true again on each refetch after an error, and the fields below refetch on mount.
  if (!catalog.isFetched) return <Loading />;
  const error = catalog.error ?? problems.error;

  return (
    <Page
      title="Connect"
      description="Run a snippet, and its episode appears below, guided by the live graph."
      actions={
        <Button icon={RefreshCw} onClick={reloadConfig}>
          Reload the config
        </Button>
      }
    >
      {error && <Notice tone="bad">{error.message}</Notice>}
      <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1fr)_27rem]">
        <div className="flex min-w-0 flex-col gap-5">
          <SnippetPanel catalog={catalog.data ?? EMPTY_CATALOG} />
          <LiveEpisodes />
        </div>
        <div className="flex min-w-0 flex-col gap-5">
          <ServingSettings />
          {catalog.isSuccess && (
            <>
              <Models catalog={catalog.data} />
              <Agents agents={catalog.data.agents} problems={problems.data ?? []} />
            </>
          )}
        </div>
      </div>
    </Page>
  );
}
