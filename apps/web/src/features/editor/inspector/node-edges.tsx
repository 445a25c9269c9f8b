import { getEdgeKey, getGraphIndex } from '@procgraph/core';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { memo, type ReactNode, useCallback } from 'react';
import { connectNodes, revealElement } from '../actions/drawing.ts';
import { NodePairForm } from '../controls/node-pair-form.tsx';
import { PanelSection } from '../controls/panel.tsx';
import { useDraftState, useEditor } from '../editor.ts';

/** Exceeds what a row can show. Longer text is cut, because the browser lays out overflowing text too. */
const MAX_CONDITION_LENGTH = 80;

export const NodeEdges = memo(function NodeEdges({ node }: { node: string }): ReactNode {
  const editor = useEditor();
  const edges = useDraftState(({ content }) => {
    const { getOutgoing, getIncoming } = getGraphIndex(content.graph);
    return [
      ...new Map(
        [...getOutgoing(node), ...getIncoming(node)].map((edge) => [getEdgeKey(edge), edge]),
      ).values(),
    ];
  });
  const onSubmit = useCallback(
    (source: string, target: string) => connectNodes(editor, source, target),
    [editor],
  );
  return (
    <PanelSection title="Edges">
      <ul className="-mx-1.5 -my-1 empty:hidden">
        {edges.map((edge) => {
          const key = getEdgeKey(edge);
          const [Icon, word, other] =
            edge.source === node ? [ArrowRight, 'To', edge.target] : [ArrowLeft, 'From', edge.source];
          return (
            <li key={key}>
              <button
                type="button"
                className="flex h-6 w-full cursor-pointer items-center gap-1.5 rounded px-1.5 text-left hover:bg-raised"
                onClick={() => revealElement(editor, { kind: 'edge', key })}
              >
                <Icon role="img" aria-label={word} className="text-muted" />
                <span className="max-w-[80%] shrink-0 truncate">{other}</span>
                <span className="truncate text-xs text-muted">
                  {edge.condition?.slice(0, MAX_CONDITION_LENGTH)}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <NodePairForm action="Connect" first={node} secondLabel="Connect to" onSubmit={onSubmit} />
    </PanelSection>
  );
});
