import { getErrorMessage } from '@procgraph/core';
import { type ReactNode, useState } from 'react';
import { DropZone } from '../../../ui/drop-zone.tsx';
import { Field, Textarea } from '../../../ui/field.tsx';
import { readFileText } from '../actions/files.ts';

export interface SourceText {
  text: string;
  /** The file it came from, if it has not been edited since. */
  file?: string;
}

interface TextSourceProps {
  label: string;
  placeholder: string;
  value: SourceText;
  onChange(value: SourceText): void;
}

/** Text that is pasted, dropped or picked. */
export function TextSource({ label, placeholder, value, onChange }: TextSourceProps): ReactNode {
  const [error, setError] = useState<string>();
  const readFile = async (file: File): Promise<void> => {
    try {
      onChange({ text: await readFileText(file), file: file.name });
      setError(undefined);
    } catch (cause) {
      setError(getErrorMessage(cause));
    }
  };
  return (
    <div className="grid grow grid-cols-[1fr_10rem] gap-2">
      <Field label={label} error={error}>
        <Textarea
          className="h-40 grow font-mono text-xs field-sizing-fixed!"
          spellCheck={false}
          placeholder={placeholder}
          value={value.text}
          onChange={({ target }) => onChange({ text: target.value })}
        />
      </Field>
      <DropZone
        className="mt-5"
        label="Drop a file, or choose one"
        hint={value.file}
        onFiles={([file]) => readFile(file)}
      />
    </div>
  );
}
