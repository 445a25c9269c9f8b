import { formatCount, getGraphIndex, type MergeConflict } from '@procgraph/core';
import {
  CopyPlus,
  Download,
  Keyboard,
  type LucideIcon,
  Maximize,
  Network,
  Plus,
  Redo2,
  Save,
  Search,
  Sprout,
  SquareDashed,
  SquareDashedMousePointer,
  Table2,
  TextCursorInput,
  Trash2,
  Undo2,
  Upload,
  X,
} from 'lucide-react';
import { toast } from 'sonner';
import { getSingleSelection, NO_SELECTION } from '../../../canvas/index.ts';
import type { Editor, EditorView } from '../editor.ts';
import { duplicateSelection } from './clipboard.ts';
import { removeSelection, resetLayout } from './drawing.ts';
import { EXPORTS, type ExportFormat, exportDraft } from './files.ts';
import { addAtSelection } from './gestures.ts';

export interface Command {
  label: string;
  icon: LucideIcon;
  keys?: readonly string[];
  run(editor: Editor): unknown;
}

const createViewSetter =
  (view: Partial<EditorView>) =>
  (editor: Editor): void =>
    editor.view.setState(view);

/** The commands shared by the toolbar, the keyboard shortcuts, the palette and the shortcut sheet. */
export const COMMANDS = {
  add: { label: 'Add a node', icon: Plus, keys: ['n'], run: addAtSelection },
  edit: {
    label: "Rename the node, or edit the edge's card",
    icon: TextCursorInput,
    keys: ['enter', 'f2'],
    run: editSelected,
  },
  duplicate: { label: 'Duplicate', icon: CopyPlus, keys: ['mod+d'], run: duplicateSelection },
  remove: {
    label: 'Delete',
    icon: Trash2,
    keys: ['delete', 'backspace'],
    run: (editor) => removeSelection(editor),
  },
  undo: { label: 'Undo', icon: Undo2, keys: ['mod+z'], run: undoEdit },
  redo: {
    label: 'Redo',
    icon: Redo2,
    keys: ['mod+shift+z', 'mod+y'],
    run: ({ draft }) => reportSkipped('Redo', draft.redo()),
  },
  selectAll: { label: 'Select all', icon: SquareDashedMousePointer, keys: ['mod+a'], run: selectAll },
  deselect: {
    label: 'Clear the selection',
    icon: SquareDashed,
    keys: ['escape'],
    run: createViewSetter({ selection: NO_SELECTION }),
  },
  fit: { label: 'Fit to view', icon: Maximize, keys: ['f'], run: ({ canvas }) => canvas.current?.fitView() },
  tidy: { label: 'Tidy the layout', icon: Network, keys: ['shift+l'], run: resetLayout },
  table: { label: 'Switch between canvas and table', icon: Table2, keys: ['t'], run: switchMode },
  save: {
    label: 'Save a version or send to the gate',
    icon: Save,
    keys: ['mod+s'],
    run: createViewSetter({ dialog: 'save' }),
  },
  discard: { label: 'Discard the draft', icon: X, run: createViewSetter({ dialog: 'discard' }) },
  seed: { label: 'Seed a graph', icon: Sprout, run: createViewSetter({ seed: 'template' }) },
  import: {
    label: 'Import a file',
    icon: Upload,
    keys: ['mod+o'],
    run: ({ filePicker }) => filePicker.current?.click(),
  },
  palette: {
    label: 'Search and commands',
    icon: Search,
    keys: ['mod+k'],
    run: createViewSetter({ dialog: 'palette' }),
  },
  shortcuts: {
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: ['?'],
    run: createViewSetter({ dialog: 'shortcuts' }),
  },
} satisfies Record<string, Command>;

export const EXPORT_COMMANDS: readonly Command[] = Object.entries(EXPORTS).map(([format, { name }]) => ({
  label: `Export as ${name}`,
  icon: Download,
  run: (editor) => exportDraft(editor, format as ExportFormat),
}));

export const ALL_COMMANDS: readonly Command[] = [...Object.values(COMMANDS), ...EXPORT_COMMANDS];

function editSelected({ view, canvas }: Editor): void {
  const { selection, mode } = view.getState();
  const selected = getSingleSelection(selection);
  if (!selected || mode !== 'canvas') document.querySelector<HTMLElement>('[data-first-field]')?.focus();
  else if (selected.kind === 'node') canvas.current?.startRename(selected.key);
  else canvas.current?.startEditing(selected.key);
}

function undoEdit({ draft, view }: Editor): void {
  reportSkipped('Undo', draft.undo());
  view.setState({ notice: null });
}

function reportSkipped(action: string, skipped: readonly MergeConflict[]): void {
  if (skipped.length === 0) return;
  toast.warning(
    `${action} skipped ${formatCount(skipped.length, 'change')}, to keep later edits made elsewhere.`,
  );
}

function selectAll({ draft, view }: Editor): void {
  const { nodes, edges } = getGraphIndex(draft.content.graph);
  view.setState({ selection: { nodes: [...nodes.keys()], edges: [...edges.keys()] } });
}

function switchMode({ view }: Editor): void {
  view.setState(({ mode }) => ({ mode: mode === 'canvas' ? 'table' : 'canvas' }));
}
