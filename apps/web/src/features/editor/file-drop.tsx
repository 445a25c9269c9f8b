import { Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDocumentEvent } from '../../ui/use-document-event.ts';
import { importFiles } from './actions/files.ts';
import { useEditor } from './editor.ts';

/** Imports a graph file that is dropped anywhere on the page, or chosen in the file picker. */
export function FileDrop(): ReactNode {
  const editor = useEditor();
  const [isOver, setOver] = useState(false);

  const handleDrag = (event: DragEvent): void => {
    // `defaultPrevented` means that a drop zone in a dialog has handled the event.
    const hasFiles = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true;
    const isOpen = hasFiles && !document.querySelector('[role=dialog]');
    if (hasFiles) event.preventDefault();
    setOver(isOpen && event.type === 'dragover');
    if (isOpen && event.type === 'drop') void importFiles(editor, [...(event.dataTransfer?.files ?? [])]);
  };
  useDocumentEvent('dragover', handleDrag);
  useDocumentEvent('dragleave', handleDrag);
  useDocumentEvent('drop', handleDrag);

  return (
    <>
      <input
        ref={editor.filePicker}
        type="file"
        hidden
        aria-label="Graph file"
        onChange={({ target }) => {
          void importFiles(editor, [...(target.files ?? [])]);
          // Otherwise choosing the same file again fires no change event.
          target.value = '';
        }}
      />
      {isOver && (
        <div className="pointer-events-none absolute inset-2 z-30 flex flex-col items-center justify-center gap-1 rounded-xl border-2 border-dashed border-accent bg-accent-soft/90">
          <Upload className="size-6 text-accent" />
          <p className="text-sm font-semibold">Drop a graph to review it as a draft</p>
          <p className="text-muted">JSON, YAML, Mermaid, Graphviz or LangGraph JSON</p>
        </div>
      )}
    </>
  );
}
