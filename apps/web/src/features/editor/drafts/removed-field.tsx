import {
  createEditSet,
  EDGE_TEXTS,
  type EditSet,
  editGraph,
  formatEdgeName,
  type Graph,
  getGraphIndex,
} from '@procgraph/core';
import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { Field, Textarea } from '../../../ui/field.tsx';
import { applyStructuralEdit } from '../actions/drawing.ts';
import { formatConstant, MAX_TEXT_LENGTH } from '../controls/graph-fields.tsx';
import { useEditor } from '../editor.ts';

interface RemovedField {
  elementName: string;
  field: string;
  text: string;
  selectionRange: [start: number, end: number];
  /** Edits that add the element to `graph` again, with `text` in the field. */
  buildEdits(graph: Graph, text: string): EditSet;
}

/**
 * When another tab removes the element whose text has the focus, typing continues in this dialog. Otherwise the
 * next keystrokes would be lost, or run as shortcuts.
 */
export function RemovedFieldDialog(): ReactNode {
  const editor = useEditor();
  const [removed, setRemoved] = useState<RemovedField | null>(null);
  useEffect(
    () =>
      editor.draft.state.subscribe((state, before) => {
        if (state.revision === before.revision) return;
        const field = findRemovedField(before.content.graph, state.content.graph);
        if (field) flushSync(() => setRemoved(field));
      }),
    [editor],
  );
  if (!removed) return null;

  const restoreElement = (): void => {
    const { graph } = editor.draft.content;
    applyStructuralEdit(editor, editGraph(graph, removed.buildEdits(graph, removed.text)));
    setRemoved(null);
  };
  return (
    <ConfirmDialog
      title={`${removed.elementName} was deleted or renamed elsewhere`}
      description="Your text is kept here. Restore the element with it, or copy what you need."
      action="Restore"
      dismiss="Discard the text"
      onConfirm={restoreElement}
      onClose={() => setRemoved(null)}
    >
      <Field label={formatConstant(removed.field)}>
        <Textarea
          autoFocus
          maxLength={MAX_TEXT_LENGTH}
          value={removed.text}
          onFocus={({ target }) => target.setSelectionRange(...removed.selectionRange)}
          onChange={({ target: { value, selectionStart, selectionEnd } }) =>
            setRemoved({ ...removed, text: value, selectionRange: [selectionStart, selectionEnd] })
          }
        />
      </Field>
    </ConfirmDialog>
  );
}

function findRemovedField(before: Graph, after: Graph): RemovedField | null {
  const input = document.activeElement;
  if (!(input instanceof HTMLTextAreaElement)) return null;
  const { draftField: field = '', elementKey: key = '' } = input.dataset;
  const [old, current] = [getGraphIndex(before), getGraphIndex(after)];
  const describeField = (elementName: string, buildEdits: RemovedField['buildEdits']): RemovedField => ({
    elementName,
    field,
    text: input.value,
    selectionRange: [input.selectionStart, input.selectionEnd],
    buildEdits,
  });

  const node = field === 'description' && !current.nodes.has(key) && old.nodes.get(key);
  if (node) {
    return describeField(`The node "${key}"`, (graph, description) => {
      const isPresent = (id: string): boolean => id === key || getGraphIndex(graph).nodes.has(id);
      const edges = [...old.getIncoming(key), ...old.getOutgoing(key)];
      return createEditSet({
        add_nodes: [{ ...node, description }],
        add_edges: edges.filter(({ source, target }) => isPresent(source) && isPresent(target)),
      });
    });
  }
  const edge = EDGE_TEXTS.some((each) => each === field) && !current.edges.has(key) && old.edges.get(key);
  if (!edge) return null;
  return describeField(`The edge ${formatEdgeName(edge)}`, (graph, text) =>
    createEditSet({
      add_nodes: [edge.source, edge.target]
        .filter((id) => !getGraphIndex(graph).nodes.has(id))
        .flatMap((id) => old.nodes.get(id) ?? []),
      add_edges: [{ ...edge, [field]: text || null }],
    }),
  );
}
