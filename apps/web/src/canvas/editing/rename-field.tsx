import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { toast } from 'sonner';
import { isComposing } from '../../ui/is-composing.ts';
import { useCanvasStore } from '../canvas-store.ts';
import { type Box, getTopLeft } from '../geometry/box.ts';
import { getNodeWidth } from '../geometry/node-box.ts';

/** Enter or blur commits the name; Escape discards it. */
export function RenameField({ id, box }: { id: string; box: Box }): ReactNode {
  const store = useCanvasStore();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(id);
  const [errorMessage, setErrorMessage] = useState<string>();

  useEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.select();
  }, []);

  const isOpen = (): boolean => store.getState().renaming === id;
  const closeField = (): void => store.setState({ renaming: null });
  const submitName = (): string | undefined => {
    const trimmed = name.trim();
    return trimmed === '' || trimmed === id ? undefined : store.getState().editing?.onRename(id, trimmed);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (isComposing(event.nativeEvent)) return;
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    const error = event.key === 'Enter' ? submitName() : undefined;
    setErrorMessage(error);
    if (error) return;
    closeField();
    input.current?.closest<HTMLElement>('[data-canvas]')?.focus();
  };
  const onBlur = (): void => {
    if (!isOpen()) return;
    const error = submitName();
    if (error) toast.error(error);
    closeField();
  };

  const width = Math.max(box.width, getNodeWidth(name));
  const { x, y } = getTopLeft({ ...box, width });
  return (
    <div className="graph-rename nodrag nopan" style={{ left: x, top: y, width, height: box.height }}>
      <input
        ref={input}
        aria-label="Node name"
        aria-invalid={errorMessage !== undefined}
        value={name}
        spellCheck={false}
        autoComplete="off"
        onChange={({ target }) => {
          setName(target.value);
          setErrorMessage(undefined);
        }}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      {errorMessage && <p role="alert">{errorMessage}</p>}
    </div>
  );
}
