import {
  capitalize,
  type EdgeRef,
  type EdgeText,
  getEdgeKey,
  getGraphIndex,
  RELATIONS,
  type Relation,
} from '@procgraph/core';
import { type ComponentProps, memo, type ReactNode, useDeferredValue, useMemo } from 'react';
import { Select, Textarea } from '../../../ui/field.tsx';
import { updateEdgeIdentity } from '../actions/drawing.ts';
import { useDraftState, useEditor } from '../editor.ts';
import { changeEdge, getUnusedRelations } from '../graph/edits.ts';

/** The maximum that the graph schema allows. A draft with a longer text could not be saved. */
export const MAX_TEXT_LENGTH = 100_000;

/** `LEADS_TO` as `Leads to`. */
export function formatConstant(constant: string): string {
  return capitalize(constant.toLowerCase().replaceAll('_', ' '));
}

const PLACEHOLDERS = { condition: 'When it applies', guidance: 'What to do', pitfalls: 'What to avoid' };

interface EdgeTextAreaProps extends ComponentProps<'textarea'> {
  edge: EdgeRef;
  field: EdgeText;
}

/** Subscribes to its own text in the draft, so that a keystroke does not re-render its parent. */
export function EdgeTextArea({ edge, field, ...props }: EdgeTextAreaProps): ReactNode {
  const { draft } = useEditor();
  const key = getEdgeKey(edge);
  const text = useDraftState(({ content }) => getGraphIndex(content.graph).edges.get(key)?.[field]);
  return (
    <Textarea
      placeholder={PLACEHOLDERS[field]}
      {...props}
      data-draft-field={field}
      data-element-key={key}
      maxLength={MAX_TEXT_LENGTH}
      value={text ?? ''}
      onChange={({ target }) => {
        const graph = changeEdge(draft.content.graph, edge, { [field]: target.value || null });
        draft.change({ graph }, `${field} of ${key}`);
      }}
    />
  );
}

type SelectExtras = Pick<ComponentProps<'select'>, 'aria-label' | 'autoFocus' | 'disabled' | 'className'>;

/** A relation that a parallel edge has cannot be chosen. */
export function RelationSelect({ edge, ...props }: SelectExtras & { edge: EdgeRef }): ReactNode {
  const editor = useEditor();
  const free = useDraftState(({ content }) => getUnusedRelations(content.graph, edge));
  const options = RELATIONS.map((value) => {
    const disabled = value !== edge.relation && !free.includes(value);
    return { value, disabled, label: `${formatConstant(value)}${disabled ? ' (another edge)' : ''}` };
  });
  return (
    <Select<Relation>
      {...props}
      value={edge.relation}
      options={options}
      onChange={(relation) => updateEdgeIdentity(editor, edge, { relation })}
    />
  );
}

interface NodeSelectProps extends SelectExtras {
  /** Empty while none is chosen. */
  value: string;
  placeholder?: string;
  onChange(id: string): void;
}

export const NodeSelect = memo(function NodeSelect({
  value,
  placeholder = 'Choose a node',
  ...props
}: NodeSelectProps): ReactNode {
  const ids = useDraftState(({ content }) => content.graph.nodes.map(({ id }) => id));
  // Deferred, so that a long option list does not delay the panel's first paint.
  const nodes = useDeferredValue<string[]>(ids, []);
  const options = useMemo(
    () =>
      [...new Set(nodes.includes(value) ? nodes : [value, ...nodes])].map((id) => ({
        value: id,
        label: id || placeholder,
      })),
    [nodes, value, placeholder],
  );
  return <Select {...props} value={value} options={options} />;
});
