import { formatCount, getUncitedPassages } from '@procgraph/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { PassageText } from '../../../components/passage-text.tsx';
import { IconButton } from '../../../ui/button.tsx';
import { useDraftState, useEditor } from '../editor.ts';

/** The passages of a seeded document that reached no edge, as a checklist over the canvas. */
export function UncitedPassages(): ReactNode {
  const { draft } = useEditor();
  const metadata = useDraftState(({ content }) => content.graph.metadata);
  const passages = getUncitedPassages({ metadata });
  if (passages.length === 0) return null;
  const markReviewed = (index: number): void =>
    draft.change({
      graph: {
        ...draft.content.graph,
        metadata: { ...metadata, uncitedPassages: passages.toSpliced(index, 1) },
      },
    });
  return (
    <details className="card nowheel nopan absolute top-3 left-3 z-10 max-w-96 text-xs text-ink shadow-sm">
      <summary className="cursor-pointer px-3 py-2 font-medium">
        {formatCount(passages.length, 'passage')} reached no edge
      </summary>
      <ul aria-label="Uncited passages" className="max-h-[40vh] overflow-auto">
        {passages.map((passage, index) => (
          <li
            key={JSON.stringify(passage)}
            className="flex items-start justify-between gap-2 border-t py-1.5 pr-1 pl-3"
          >
            <PassageText passage={passage} />
            <IconButton
              icon={Check}
              label={`Mark line ${passage.line} as reviewed`}
              onClick={() => markReviewed(index)}
            />
          </li>
        ))}
      </ul>
    </details>
  );
}
