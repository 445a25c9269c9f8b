import { diffGraphs, findRenames, getGraphIndex, renameNodes } from '@procgraph/core';
import { Lock, LockOpen, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { toast } from 'sonner';
import type { ElementRef } from '../../../canvas/index.ts';
import { IconButton } from '../../../ui/button.tsx';
import { PanelHeader } from '../../../ui/layout.tsx';
import { removeSelection } from '../actions/drawing.ts';
import { changePolicy } from '../actions/project-settings.ts';
import { useEditor } from '../editor.ts';
import { lockEdge, lockNode } from '../graph/locks.ts';

export function PanelBody({ children }: { children: ReactNode }): ReactNode {
  return <div className="relative min-h-0 grow divide-y overflow-auto">{children}</div>;
}

export function PanelSection({
  title,
  aside,
  children,
}: {
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex flex-col gap-2.5 p-3">
      {title && (
        <div className="flex items-baseline justify-between gap-2">
          <h3 className="font-semibold">{title}</h3>
          <span className="text-xs text-muted">{aside}</span>
        </div>
      )}
      {children}
    </section>
  );
}

/** Fields that a lock makes read-only. */
export function LockableFields({
  isLocked,
  children,
}: {
  isLocked: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <PanelSection>
      {isLocked && <p className="text-xs text-muted">Locked: no edit or proposal may reword or remove it.</p>}
      <fieldset disabled={isLocked} className="flex min-w-0 flex-col gap-2.5">
        {children}
      </fieldset>
    </PanelSection>
  );
}

interface ElementHeaderProps {
  kind: ElementRef['kind'];
  id: string;
  isLocked: boolean;
}

export const ElementHeader = memo(function ElementHeader({
  kind,
  id,
  isLocked,
}: ElementHeaderProps): ReactNode {
  const editor = useEditor();
  const toggleLock = (): void => {
    const { base, graph } = editor.draft.content;
    const edge = kind === 'edge' ? getGraphIndex(graph).edges.get(id) : undefined;
    // A lock applies to head at once, and head does not have this text yet.
    if (
      !isLocked &&
      diffGraphs(renameNodes(base.graph, findRenames(base.graph, graph)), graph).some(
        (change) => change.kind === kind && change.key === id,
      )
    ) {
      toast.error(`A lock protects the text in head. Save this ${kind} in a version first.`);
    } else {
      void changePolicy(editor, (policy) =>
        edge ? lockEdge(policy, edge, !isLocked) : lockNode(policy, id, !isLocked),
      );
    }
  };
  return (
    <PanelHeader title={kind === 'node' ? 'Node' : 'Edge'}>
      <IconButton
        icon={isLocked ? Lock : LockOpen}
        label="Lock"
        aria-pressed={isLocked}
        onClick={toggleLock}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${kind}`}
        disabled={isLocked}
        onClick={() => removeSelection(editor)}
      />
    </PanelHeader>
  );
});
