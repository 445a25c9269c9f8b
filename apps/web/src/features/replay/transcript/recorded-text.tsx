import { formatCount } from '@procgraph/core';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { Scroller } from '../../../ui/scroller.tsx';
import { indentJson } from './indent-json.ts';

const PREVIEW_LIMITS = {
  message: { characters: 700, lines: 14 },
  note: { characters: 150, lines: 150 },
  code: { characters: 220, lines: 5 },
};

interface RecordedTextProps {
  text: string;
  kind: keyof typeof PREVIEW_LIMITS;
  className?: string;
}

/** The start of a recorded text, with a button that shows all of it. */
export function RecordedText({ text, kind, className }: RecordedTextProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const { characters, lines } = PREVIEW_LIMITS[kind];
  const preview = text.slice(0, characters).split('\n', lines).join('\n');
  const isTruncated = preview.length < text.trimEnd().length;
  const textClass = clsx(
    'whitespace-pre-wrap wrap-anywhere',
    kind === 'code' && 'font-mono text-[11px] leading-4',
    kind === 'note' && 'text-xs',
  );
  const toggle = (
    <button
      type="button"
      aria-expanded={isExpanded}
      title={formatCount(text.length, 'character')}
      className="link font-sans text-xs whitespace-nowrap not-italic"
      onClick={() => setExpanded(!isExpanded)}
    >
      {isExpanded ? 'Show less' : 'Show all'}
    </button>
  );
  return (
    <div className={clsx('min-w-0', textClass, className)}>
      {isExpanded ? (
        <Scroller className="max-h-[60dvh]">{kind === 'code' ? indentJson(text) : text}</Scroller>
      ) : isTruncated ? (
        <span className={clsx(kind === 'note' && 'whitespace-normal')}>
          {preview.trimEnd().toWellFormed()}…{' '}
        </span>
      ) : (
        preview
      )}
      {isTruncated && toggle}
    </div>
  );
}
