import { splitEntryList } from '@procgraph/core';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { toast } from 'sonner';
import { copyText } from '../../../ui/code-block.tsx';
import { Field, Input, Textarea } from '../../../ui/field.tsx';
import { isComposing } from '../../../ui/is-composing.ts';

/** Duration of the toast that offers to copy a text which was rejected after its field unmounted. */
const ERROR_TOAST_MS = 20_000;

interface CommitFieldProps extends Pick<ComponentProps<'input'>, 'placeholder' | 'inputMode' | 'className'> {
  label: string;
  hint?: ReactNode;
  value: string;
  multiline?: boolean;
  /** Enter on the canvas focuses this field. */
  isFirst?: boolean;
  /** Receives the text as it is typed, and null once it is committed or dropped. */
  onEdit?(text: string | null): void;
  /** Returns an error message to reject the text, which then stays in the field. */
  onCommit(text: string): string | undefined | Promise<string | undefined>;
}

/** A field for a value that is only valid when complete. Enter or blur commits the text; Escape discards it. */
export function CommitField({
  label,
  hint,
  value,
  multiline,
  isFirst,
  onEdit,
  onCommit,
  ...props
}: CommitFieldProps): ReactNode {
  const [text, setText] = useState<string | null>(null);
  const [errorMessage, setErrorMessage] = useState<string>();
  const pending = useRef<string | null>(null);
  const isMounted = useRef(true);

  const setPendingText = (next: string | null): void => {
    pending.current = next;
    setText(next);
    onEdit?.(next);
    setErrorMessage(undefined);
  };
  const commitText = async (): Promise<void> => {
    const typed = pending.current;
    if (typed === null) return;
    pending.current = null;
    const error = typed.trim() === value ? undefined : await onCommit(typed.trim());
    if (error && !isMounted.current) {
      const action = { label: 'Copy the text', onClick: () => copyText(typed) };
      toast.error(`${label} was not saved. ${error}`, { action, duration: ERROR_TOAST_MS });
    }
    if (pending.current !== null) return;
    setPendingText(error ? typed : null);
    setErrorMessage(error);
  };
  // A field that is removed gets no blur.
  const onRemove = useEffectEvent(commitText);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      void onRemove();
    };
  }, []);

  const isEdited = text !== null && text.trim() !== value;
  useEffect(() => {
    const controller = new AbortController();
    if (isEdited) addEventListener('beforeunload', (event) => event.preventDefault(), controller);
    return () => controller.abort();
  }, [isEdited]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Enter' && !multiline) void commitText();
    if (event.key === 'Escape' && !multiline) setPendingText(null);
  };
  const Control = multiline ? Textarea : Input;
  return (
    <Field label={label} hint={hint} error={errorMessage}>
      <Control
        {...props}
        data-first-field={isFirst}
        value={text ?? value}
        spellCheck={false}
        onChange={({ target }) => setPendingText(target.value)}
        onKeyDown={onKeyDown}
        onBlur={commitText}
      />
    </Field>
  );
}

/** Parses names and call patterns separated by commas or line breaks, without duplicates. */
export function parseNames(text: string): string[] {
  return splitEntryList(text.replace(/[，\n]/g, ','));
}
