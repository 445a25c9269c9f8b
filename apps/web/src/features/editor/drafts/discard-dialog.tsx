import { formatCount } from '@procgraph/core';
import type { ReactNode } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { useAnalysis } from '../analysis.tsx';
import { useEditor } from '../editor.ts';
import { useHead } from './use-head.ts';

export function DiscardDialog({ onClose }: { onClose(): void }): ReactNode {
  const { draft, view, canvas } = useEditor();
  const { changes } = useAnalysis();
  const { head, error } = useHead();
  const discardDraft = (): void => {
    if (!head) return;
    draft.change({ base: head, graph: head.graph });
    view.setState({ dialog: null, notice: null });
    canvas.current?.fitView();
  };
  return (
    <ConfirmDialog
      title={`Discard ${formatCount(changes.length, 'change')}?`}
      description={`The draft goes back to v${useProject().head}. You can undo this until you close or reload the tab.`}
      action="Discard"
      danger
      disabled={!head}
      error={error}
      onConfirm={discardDraft}
      onClose={onClose}
    />
  );
}
