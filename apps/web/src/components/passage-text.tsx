import type { Passage } from '@procgraph/core';
import type { ReactNode } from 'react';

export function PassageText({ passage: { line, text } }: { passage: Passage }): ReactNode {
  return (
    <span className="whitespace-pre-wrap wrap-anywhere">
      <span className="text-muted">Line {line}:</span> {text}
    </span>
  );
}
