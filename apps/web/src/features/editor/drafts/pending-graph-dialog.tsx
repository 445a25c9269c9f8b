import { diffGraphs, formatCount } from '@procgraph/core';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { NO_SELECTION } from '../../../canvas/index.ts';
import type { PendingGraph } from '../../../stores/draft-store.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { useDraftState, useEditor } from '../editor.ts';
import { joinGraphs } from '../graph/fragment.ts';
import { formatGraphSize } from '../graph/size.ts';
import { useHead } from './use-head.ts';

const MAX_NOTE_COUNT = 4;

/** Makes an imported, seeded or reopened graph the draft. If that would replace unsaved changes, it asks first. */
export function PendingGraphDialog({ pendingGraph }: { pendingGraph: PendingGraph }): ReactNode {
  const { draft, view, canvas } = useEditor();
  const { base, graph, positions } = useDraftState(({ content }) => content);
  const { head, error } = useHead();
  const changeCount = diffGraphs(base.graph, graph).length;
  const closeDialog = (): void => draft.setPendingGraph(null);

  const showNotice = (text: string, extra: string[] = []): void => {
    const notes = [...extra, ...(pendingGraph.notes ?? [])];
    const more = notes.length > MAX_NOTE_COUNT ? [`And ${notes.length - MAX_NOTE_COUNT} more.`] : [];
    const lines = [
      `${text} Review it before saving, or undo it.`,
      ...notes.slice(0, MAX_NOTE_COUNT),
      ...more,
    ];
    closeDialog();
    view.setState({
      selection: NO_SELECTION,
      notice: { tone: notes.length > 0 ? 'warn' : 'accent', text: lines.join('\n') },
    });
    canvas.current?.fitView();
  };
  const replaceDraft = (): void => {
    if (!head || draft.state.getState().pendingGraph !== pendingGraph) return;
    draft.change({
      base: head,
      graph: pendingGraph.graph,
      positions: pendingGraph.ancestor ? positions : new Map(),
    });
    showNotice(`Drafted from ${pendingGraph.source}: ${formatGraphSize(pendingGraph.graph)}.`);
  };
  const addToDraft = (): void => {
    const joined = joinGraphs(graph, pendingGraph.graph, pendingGraph.ancestor);
    const { length } = joined.conflicts;
    draft.change({ graph: joined.graph });
    showNotice(
      `Added ${pendingGraph.source} to the draft.`,
      length > 0 ? [`The draft's own wording was kept in ${formatCount(length, 'place')}.`] : [],
    );
  };

  const replaceCleanDraft = useEffectEvent(replaceDraft);
  const canReplace = changeCount === 0 && head !== undefined;
  useEffect(() => {
    if (canReplace) replaceCleanDraft();
  }, [canReplace]);

  if (changeCount === 0) return null;
  return (
    <Dialog
      title={`The draft has ${formatCount(changeCount, 'change')} not saved as a version`}
      description={`Replace it with the graph from ${pendingGraph.source} (${formatGraphSize(pendingGraph.graph)}), or add that graph to it? Either can be undone.`}
      error={error}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button onClick={addToDraft}>Add to the draft</Button>
          <Button variant="danger" disabled={!head} onClick={replaceDraft}>
            Replace the draft
          </Button>
        </>
      }
    />
  );
}
