import { type EpisodeFilter, getUrl, trajectoriesApi } from '@procgraph/api';
import { ChartLine, Download, Ellipsis, Sprout, Table, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useProject } from '../../api/use-project.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu, MenuItem } from '../../ui/menu.tsx';
import { useSearchState } from '../../ui/use-search-state.ts';
import { ScoresDialog } from './import/scores-dialog.tsx';
import { chartSchema } from './view.ts';

interface ToolbarActionsProps {
  filter: EpisodeFilter;
  onImport(): void;
  onSeed(): void;
}

export function ToolbarActions({ filter, onImport, onSeed }: ToolbarActionsProps): ReactNode {
  const project = useProject().id;
  const [{ chart }, setChart] = useSearchState(chartSchema);
  const [isScoring, setScoring] = useState(false);
  return (
    <div className="ml-auto flex flex-wrap gap-2">
      <Button
        icon={ChartLine}
        aria-expanded={chart === true}
        onClick={() => setChart({ chart: chart ? undefined : true })}
      >
        By day
      </Button>
      <Button icon={Sprout} onClick={onSeed}>
        Seed a graph
      </Button>
      <Button icon={Upload} onClick={onImport}>
        Import
      </Button>
      <Menu align="end" trigger={<IconButton icon={Ellipsis} label="More actions" />}>
        <MenuItem icon={Table} onSelect={() => setScoring(true)}>
          Add scores from a table
        </MenuItem>
        <MenuItem icon={Download} download={getUrl(trajectoriesApi.export, { project, query: filter })}>
          Export the listed episodes
        </MenuItem>
      </Menu>
      {isScoring && <ScoresDialog onClose={() => setScoring(false)} />}
    </div>
  );
}
