import { clsx } from 'clsx';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { IconButton } from './button.tsx';
import { Scroller } from './scroller.tsx';

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success('Copied');
  } catch {
    toast.error('The browser denied clipboard access. Select the text and copy it manually.');
  }
}

interface CodeBlockProps {
  code: string;
  /** Names the content in the copy button's label: `Copy <label>`. */
  label: string;
  /** Wraps long lines, as prose needs. */
  wrap?: boolean;
  /** A `max-h-*` here makes it scroll. */
  className?: string;
}

export function CodeBlock({ code, label, wrap, className }: CodeBlockProps): ReactNode {
  return (
    <div className={clsx('relative flex min-w-0 shrink-0 flex-col rounded-lg border bg-canvas', className)}>
      <Scroller className={clsx('rounded-lg', !wrap && 'mr-9')}>
        <pre
          className={clsx(
            'py-2 pl-3 font-mono text-xs leading-5',
            wrap ? 'pr-10 whitespace-pre-wrap wrap-anywhere' : 'w-max',
          )}
        >
          {code}
        </pre>
      </Scroller>
      <IconButton
        icon={Copy}
        label={`Copy ${label}`}
        className="absolute top-1 right-1.5"
        onClick={() => copyText(code)}
      />
    </div>
  );
}
