import { type Change, capitalize, EDGE_TEXTS } from '@procgraph/core';
import { type ReactNode, useRef } from 'react';
import { Field, Textarea } from '../../ui/field.tsx';
import type { RewordedTexts } from './revision.ts';

const DEBOUNCE_MS = 400;

/** Text inputs for a change. `onChange` is debounced, because each revision checks and redraws both graphs. */
export function TextFields({
  change,
  onChange,
}: {
  change: Change;
  onChange(texts: RewordedTexts): void;
}): ReactNode {
  const timer = useRef<number>(undefined);
  const fields =
    change.kind === 'node'
      ? [{ name: 'description', text: change.element.description }]
      : EDGE_TEXTS.map((name) => ({ name, text: change.element[name] }));
  return fields.map(({ name, text }) => (
    <Field key={name} label={capitalize(name)}>
      <Textarea
        className="min-h-7!"
        defaultValue={text ?? ''}
        onChange={({ target }) => {
          clearTimeout(timer.current);
          timer.current = window.setTimeout(() => onChange({ [name]: target.value }), DEBOUNCE_MS);
        }}
        onBlur={({ target }) => {
          clearTimeout(timer.current);
          if (target.value !== (text ?? '')) onChange({ [name]: target.value });
        }}
      />
    </Field>
  ));
}
