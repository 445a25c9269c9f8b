import { projectsApi } from '@procgraph/api';
import { useNavigate } from '@tanstack/react-router';
import { Check, ChevronsUpDown, LayoutGrid, Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '../api/use-api.ts';
import { useProject } from '../api/use-project.ts';
import { SettingsDialog } from '../features/settings/settings-dialog.tsx';
import { Menu, MenuItem, MenuSeparator } from '../ui/menu.tsx';

export function ProjectMenu(): ReactNode {
  const current = useProject().id;
  const projects = useApi(projectsApi.list, {}).data ?? [];
  const navigate = useNavigate();
  const [isSettingsOpen, setSettingsOpen] = useState(false);
  const trigger = (
    <button
      type="button"
      aria-label={`Project ${current}`}
      className="flex h-8 max-w-[min(14rem,35vw)] shrink-0 cursor-pointer items-center gap-2 rounded-md px-2 font-semibold hover:bg-raised"
    >
      <img src="/icon.svg" alt="" className="size-5" />
      <span className="truncate">{current}</span>
      <ChevronsUpDown className="text-muted" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        {projects.map(({ id }) => (
          <MenuItem
            key={id}
            hint={id === current && <Check />}
            onSelect={() => navigate({ to: '/p/$project/graph', params: { project: id } })}
          >
            {id}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={LayoutGrid} onSelect={() => navigate({ to: '/' })}>
          All projects
        </MenuItem>
        <MenuItem icon={Settings} onSelect={() => setSettingsOpen(true)}>
          Project settings…
        </MenuItem>
      </Menu>
      {isSettingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </>
  );
}
