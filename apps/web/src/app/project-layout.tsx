import { projectsApi } from '@procgraph/api';
import { Outlet, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ProjectContext } from '../api/project-context.ts';
import { isUserError } from '../api/query-client.ts';
import { useApi } from '../api/use-api.ts';
import { AccountMenu } from '../components/account-menu.tsx';
import { Loaded } from '../components/query-state.tsx';
import { ThemeMenu } from '../ui/theme.tsx';
import { NotFound } from './not-found.tsx';
import { ProjectMenu } from './project-menu.tsx';
import { PublishControls } from './publish-controls.tsx';
import { Tabs } from './tabs.tsx';

export function ProjectLayout(): ReactNode {
  const { project } = useParams({ from: '/p/$project' });
  const query = useApi(projectsApi.get, { project });
  if (isUserError(query.error, 'not-found')) return <NotFound message={query.error.message} />;
  return (
    <Loaded query={query}>
      {(loaded) => (
        <ProjectContext value={loaded}>
          <header className="flex min-h-11 shrink-0 items-center gap-x-2 border-b px-2 max-lg:flex-wrap max-lg:pt-1">
            <ProjectMenu />
            <span className="h-4 max-lg:grow lg:border-l" />
            <Tabs />
            <PublishControls />
            <ThemeMenu />
            <AccountMenu />
          </header>
          <main className="relative min-h-0 flex-1">
            <Outlet />
          </main>
        </ProjectContext>
      )}
    </Loaded>
  );
}
