import type { ReactNode } from 'react';
import { CodeBlock } from '../../../ui/code-block.tsx';
import { Notice } from '../../../ui/notice.tsx';

/** The records of a file that could not be used, if any. */
export function SkippedList({ heading, lines }: { heading: string; lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <>
      <Notice tone="warn">{heading}</Notice>
      <CodeBlock wrap label="the list" className="max-h-48" code={lines.join('\n')} />
    </>
  );
}
