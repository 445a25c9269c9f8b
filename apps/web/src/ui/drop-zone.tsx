import { clsx } from 'clsx';
import { LoaderCircle, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface DropZoneProps {
  /** Also the accessible name of the file input. */
  label: string;
  hint?: ReactNode;
  multiple?: boolean;
  busy?: boolean;
  onFiles(files: [File, ...File[]]): void;
  className?: string;
}

/** A file input that also accepts dropped files. */
export function DropZone({ label, hint, multiple, busy, onFiles, className }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);
  const acceptFiles = (files: FileList | null): void => {
    const [first, ...rest] = Array.from(files ?? []);
    if (first && !busy) onFiles([first, ...rest]);
  };
  return (
    <label
      className={clsx(
        'relative flex cursor-pointer flex-col items-center justify-center gap-1 rounded-lg border border-dashed p-5 text-center outline-accent transition-colors has-focus-visible:outline-2',
        isOver ? 'border-accent bg-accent-soft' : 'border-line-strong hover:bg-canvas',
        className,
      )}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        acceptFiles(event.dataTransfer.files);
      }}
    >
      {busy ? <LoaderCircle className="size-5 text-accent" /> : <Upload className="size-5 text-muted" />}
      <span className="font-medium">{label}</span>
      {hint && <span className="text-xs text-pretty text-muted">{hint}</span>}
      <input
        type="file"
        aria-label={label}
        className="sr-only"
        multiple={multiple}
        disabled={busy}
        onChange={({ target }) => {
          acceptFiles(target.files);
          // Otherwise selecting the same file again fires no change event.
          target.value = '';
        }}
      />
    </label>
  );
}
