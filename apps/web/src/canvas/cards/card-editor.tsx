import { EDGE_TEXTS, type EdgeText, formatEdgeName, type GraphEdge } from '@procgraph/core';
import { type FocusEvent, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { isComposing } from '../../ui/is-composing.ts';
import { useCanvas, useCanvasStore } from '../canvas-store.ts';
import { FIELD_LABELS } from './card-content.ts';

/** A card's three texts as fields. Each keystroke goes to the draft, so closing it commits nothing and loses nothing. */
export function CardEditor({ edge, firstField }: { edge: GraphEdge; firstField: EdgeText }): ReactNode {
  const store = useCanvasStore();
  const TextField = useCanvas(({ editing }) => editing?.TextField);
  const fieldset = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const input = fieldset.current?.querySelector<HTMLTextAreaElement>(`[data-field=${firstField}] textarea`);
    input?.focus({ preventScroll: true });
    input?.setSelectionRange(input.value.length, input.value.length);
  }, [firstField]);
  if (!TextField) return null;

  const handleKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!isDone || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>('[data-canvas]')?.focus();
  };
  const handleBlur = ({ currentTarget, relatedTarget, target }: FocusEvent): void => {
    // When the window loses the focus, the field stays the active element.
    if (!currentTarget.contains(relatedTarget) && document.activeElement !== target)
      store.setState({ openCard: null });
  };
  const name = formatEdgeName(edge);
  return (
    <fieldset
      ref={fieldset}
      aria-label={name}
      className="graph-card-body nowheel nokey"
      onKeyDown={handleKeyDown}
      onBlur={handleBlur}
    >
      <span className="graph-card-caption">{name}</span>
      {EDGE_TEXTS.map((field) => (
        // biome-ignore lint/a11y/noLabelWithoutControl: TextField renders a textarea
        <label
          key={field}
          className="graph-card-row"
          data-field={field}
          // Otherwise a press beside the field blurs it, and the editor closes before the click focuses it again.
          onMouseDown={(event) => event.target instanceof HTMLTextAreaElement || event.preventDefault()}
        >
          <span className="graph-card-label">{FIELD_LABELS[field]}</span>
          <TextField edge={edge} field={field} />
        </label>
      ))}
    </fieldset>
  );
}
