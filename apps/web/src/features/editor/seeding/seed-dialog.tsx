import { createMinimalGraph, TEMPLATES } from '@procgraph/core';
import type { ReactNode } from 'react';
import { ScreenLink } from '../../../components/links.tsx';
import type { PendingGraph } from '../../../stores/draft-store.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Segmented } from '../../../ui/segmented.tsx';
import { Empty } from '../../../ui/states.tsx';
import { SEED_SOURCES, type SeedSource, useEditor } from '../editor.ts';
import { formatGraphSize } from '../graph/size.ts';
import { FromProcedure } from './from-procedure.tsx';
import { FromTools } from './from-tools.tsx';
import { SOURCES } from './sources.ts';

const TABS = SEED_SOURCES.map((value) => ({ value, label: SOURCES[value].label }));
const PANES = {
  template: FromTemplate,
  tools: FromTools,
  trajectories: FromTrajectories,
  procedure: FromProcedure,
};

const STARTER_GRAPHS = [
  ...TEMPLATES.map((template) => ({ ...template, source: `the template "${template.name}"` })),
  {
    name: 'Minimal',
    description: 'Only Start and End, to draw on or to evolve from nothing.',
    graph: createMinimalGraph(),
    source: 'the minimal graph',
  },
];

export function SeedDialog({ source }: { source: SeedSource }): ReactNode {
  const { view, draft } = useEditor();
  const closeDialog = (): void => view.setState({ seed: null });
  const onSeed = (pendingGraph: PendingGraph): void => {
    closeDialog();
    draft.setPendingGraph(pendingGraph);
  };
  return (
    <Dialog
      title="Seed a graph"
      description="It opens as a draft for you to review."
      size="md"
      onClose={closeDialog}
      // A form dialog does not close on an outside click, which would lose pasted text.
      onSubmit={() => {}}
    >
      <Segmented label="Source" value={source} options={TABS} onChange={(seed) => view.setState({ seed })} />
      {/* All panes stay mounted, so that switching tabs keeps pasted text. */}
      {SEED_SOURCES.map((each) => {
        const Pane = PANES[each];
        return (
          <div key={each} hidden={each !== source} className="flex min-h-84 shrink-0 flex-col gap-3">
            <Pane onSeed={onSeed} />
          </div>
        );
      })}
    </Dialog>
  );
}

function FromTemplate({ onSeed }: { onSeed(pendingGraph: PendingGraph): void }): ReactNode {
  return (
    <div className="grid grow grid-cols-2 gap-2">
      {STARTER_GRAPHS.map(({ name, description, graph, source }) => (
        <button
          key={name}
          type="button"
          className="card flex cursor-pointer flex-col p-3 text-left hover:border-accent hover:bg-canvas"
          onClick={() => onSeed({ graph, source })}
        >
          <span className="font-medium">{name}</span>
          <span className="grow text-muted">{description}</span>
          <span className="text-xs text-muted">{formatGraphSize(graph)}</span>
        </button>
      ))}
    </div>
  );
}

function FromTrajectories(): ReactNode {
  return (
    <Empty
      icon={SOURCES.trajectories.icon}
      title="Seed from what your agent already does"
      action={
        <ScreenLink screen="trajectories" variant="primary">
          Open Trajectories
        </ScreenLink>
      }
    >
      Import logs or traces on the Trajectories screen. It seeds a graph from their routes and brings it here.
    </Empty>
  );
}
