import { type Project, projectsApi } from '@procgraph/api';
import { FileUp, FolderInput, type LucideIcon, Shapes, Waypoints } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../api/use-api.ts';
import { AccountMenu } from '../../components/account-menu.tsx';
import { Loaded } from '../../components/query-state.tsx';
import { Button } from '../../ui/button.tsx';
import { ThemeMenu } from '../../ui/theme.tsx';
import { Examples } from './examples.tsx';
import { ImportProjectDialog } from './import-project-dialog.tsx';
import { ImportStart } from './import-start.tsx';
import { MinimalStart } from './minimal-start.tsx';
import { ProjectList } from './project-list.tsx';

export function HomePage(): ReactNode {
  return <Loaded query={useApi(projectsApi.list, {})}>{(projects) => <Home projects={projects} />}</Loaded>;
}

function Home({ projects }: { projects: readonly Project[] }): ReactNode {
  const [isImporting, setImporting] = useState(false);
  const existingIds = projects.map(({ id }) => id);
  return (
    <main className="relative grow overflow-auto bg-canvas">
      <div className="mx-auto flex min-h-full max-w-6xl flex-col justify-center gap-7 px-4 sm:px-8 py-10">
        <div className="flex items-start gap-4 max-sm:flex-wrap">
          <img src="/icon.svg" alt="" className="size-12" />
          <div className="grow">
            <h1 className="text-xl font-semibold tracking-tight">Procgraph</h1>
            <p className="text-sm text-muted">
              Draw your agent's procedure as a graph, replay what it did, and keep only the edits that pass
              the gate.
            </p>
          </div>
          <div className="flex gap-1">
            <Button variant="ghost" icon={FolderInput} onClick={() => setImporting(true)}>
              Import a project…
            </Button>
            <ThemeMenu />
            <AccountMenu />
          </div>
        </div>
        <div className="grid gap-4 md:grid-cols-[1.2fr_1fr_1fr]">
          <StartCard
            icon={Shapes}
            title="Try an example"
            text="No key needed: a real model's record, or a simulated agent."
          >
            <Examples existingIds={existingIds} />
          </StartCard>
          <StartCard
            icon={FileUp}
            title="Import trajectories"
            text="Replay them, and seed a graph from them."
          >
            <ImportStart existingIds={existingIds} />
          </StartCard>
          <StartCard
            icon={Waypoints}
            title="Start from a minimal graph"
            text="Draw the rest, or let evolution grow it."
          >
            <MinimalStart existingIds={existingIds} />
          </StartCard>
        </div>
        {projects.length > 0 && <ProjectList projects={projects} />}
      </div>
      {isImporting && <ImportProjectDialog onClose={() => setImporting(false)} />}
    </main>
  );
}

interface StartCardProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children: ReactNode;
}

function StartCard({ icon: Icon, title, text, children }: StartCardProps): ReactNode {
  return (
    <section className="card flex min-w-0 flex-col gap-3 rounded-xl p-4 shadow-xs">
      <div>
        <h2 className="flex items-center gap-2 text-sm font-semibold">
          <Icon className="size-4 text-accent" />
          {title}
        </h2>
        <p className="mt-0.5 text-muted">{text}</p>
      </div>
      {children}
    </section>
  );
}
