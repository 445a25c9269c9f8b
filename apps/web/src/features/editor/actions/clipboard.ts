import { formatCount, type Graph, getErrorMessage } from '@procgraph/core';
import { toast } from 'sonner';
import { COLUMN_PITCH } from '../../../canvas/index.ts';
import { useDocumentEvent } from '../../../ui/use-document-event.ts';
import type { Editor } from '../editor.ts';
import { copyFragment, pasteFragment } from '../graph/fragment.ts';
import { applyStructuralEdit, getNodePositions, removeSelection } from './drawing.ts';
import { importFiles } from './files.ts';
import { isInControl, isInOverlay } from './keys.ts';

export function duplicateSelection(editor: Editor): void {
  const fragment = getSelectedFragment(editor);
  if (fragment) pasteGraph(editor, fragment);
}

/** Uses the browser's clipboard events, which need no permission and work between windows. */
export function useClipboard(editor: Editor): void {
  const isCanvasEvent = ({ target }: Event): boolean => !isInControl(target) && !isInOverlay(target);
  const handleCopy = (event: ClipboardEvent): void => {
    const fragment = getSelectedFragment(editor);
    if (!fragment || !isCanvasEvent(event) || getSelection()?.toString()) return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', JSON.stringify(fragment, null, 2));
    if (event.type === 'cut') removeSelection(editor);
  };
  const handlePaste = (event: ClipboardEvent): void => {
    if (!event.clipboardData || !isCanvasEvent(event)) return;
    event.preventDefault();
    const { files } = event.clipboardData;
    void (files.length > 0
      ? importFiles(editor, [...files])
      : pasteText(editor, event.clipboardData.getData('text/plain')));
  };
  useDocumentEvent('copy', handleCopy);
  useDocumentEvent('cut', handleCopy);
  useDocumentEvent('paste', handlePaste);
}

function getSelectedFragment(editor: Editor): Graph | null {
  const { selection } = editor.view.getState();
  const fragment = copyFragment(
    editor.draft.content.graph,
    selection,
    editor.project,
    getNodePositions(editor),
  );
  return fragment.nodes.length > 0 ? fragment : null;
}

async function pasteText(editor: Editor, text: string): Promise<void> {
  try {
    const { readGraph } = await import('@procgraph/formats/graphs');
    const { graph, problems } = await readGraph(text, 'The clipboard');
    pasteGraph(editor, graph);
    for (const { message } of problems.slice(0, 3)) toast.warning(message);
  } catch (error) {
    toast.error(getErrorMessage(error));
  }
}

function pasteGraph(editor: Editor, fragment: Graph): void {
  const drawn = [...getNodePositions(editor).values()];
  const corner = {
    x: Math.max(0, ...drawn.map(({ x }) => x)) + COLUMN_PITCH,
    y: drawn.length > 0 ? Math.min(...drawn.map(({ y }) => y)) : 0,
  };
  const { graph, conflicts, selection, placed } = pasteFragment(
    editor.draft.content.graph,
    fragment,
    editor.project,
    corner,
  );
  applyStructuralEdit(editor, graph, selection, placed);
  editor.canvas.current?.fitView();
  const [key] = selection.nodes;
  if (key !== undefined) editor.canvas.current?.revealElement({ kind: 'node', key }, { zoomIn: true });
  if (conflicts.length > 0)
    toast.info(`Kept this graph's own wording in ${formatCount(conflicts.length, 'place')}.`);
}
