import { getGraphIndex, toEdgeRef } from '@procgraph/core';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { PanelHeader } from '../../../ui/layout.tsx';
import { COMMANDS } from '../actions/commands.ts';
import { formatChord } from '../actions/keys.ts';
import { PanelSection } from '../controls/panel.tsx';
import { useDraftState, useEditor, useView } from '../editor.ts';
import { formatGraphSize } from '../graph/size.ts';
import { ProjectPanel } from '../policy/project-panel.tsx';
import { EdgeInspector } from './edge-inspector.tsx';
import { NodeInspector } from './node-inspector.tsx';

export function Inspector(): ReactNode {
  return (
    <aside
      aria-label="Inspector"
      className="flex shrink-0 flex-col contain-strict max-md:h-[35%] max-md:border-t md:w-[max(20rem,21%)] md:border-l"
    >
      <SelectionInspector />
    </aside>
  );
}

function SelectionInspector(): ReactNode {
  const selection = useView((view) => view.selection);
  // An undo or another tab may have deleted a selected element.
  const nodes = useDraftState(({ content }) =>
    selection.nodes.flatMap((id) => getGraphIndex(content.graph).nodes.get(id) ?? []),
  );
  const edges = useDraftState(({ content }) =>
    selection.edges.flatMap((key) => getGraphIndex(content.graph).edges.get(key) ?? []),
  );
  if (nodes.length + edges.length > 1)
    return <MultiSelectionPanel size={formatGraphSize({ nodes, edges })} />;
  if (nodes[0]) return <NodeInspector node={nodes[0]} />;
  return edges[0] ? <EdgeInspector {...toEdgeRef(edges[0])} /> : <ProjectPanel />;
}

function MultiSelectionPanel({ size }: { size: string }): ReactNode {
  const editor = useEditor();
  return (
    <>
      <PanelHeader title={size} />
      <PanelSection>
        <p className="text-muted">
          Copy them with {formatChord('mod+c')}, and paste them here or in another project with{' '}
          {formatChord('mod+v')}.
        </p>
        <div className="flex gap-2">
          {[COMMANDS.duplicate, COMMANDS.remove].map(({ label, icon, run }) => (
            <Button key={label} icon={icon} onClick={() => run(editor)}>
              {label}
            </Button>
          ))}
        </div>
      </PanelSection>
    </>
  );
}
