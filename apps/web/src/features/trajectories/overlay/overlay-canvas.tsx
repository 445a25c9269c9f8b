import type { EpisodeAnalysis } from '@procgraph/api';
import type { Transition } from '@procgraph/core';
import { Sprout } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import {
  type CanvasHandle,
  GraphCanvas,
  getSingleSelection,
  Legend,
  TRAFFIC_LEGEND,
} from '../../../canvas/index.ts';
import { useDraft } from '../../../stores/draft.ts';
import { Button } from '../../../ui/button.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { type Focus, useFocus } from '../view.ts';
import { buildTrafficDecorations, getGhostKey } from './traffic-decorations.ts';

export function OverlayCanvas({
  analysis,
  onSeed,
}: {
  analysis: EpisodeAnalysis;
  onSeed(): void;
}): ReactNode {
  const [focus, setFocus] = useFocus();
  const canvas = useRef<CanvasHandle>(null);
  const { node } = focus;
  const edge = getFocusedEdge(analysis, focus);
  const decorations = useMemo(() => buildTrafficDecorations(analysis, edge), [analysis, edge]);
  const isMinimal = analysis.unmatched.length > 0 && analysis.graph.nodes.length <= 2;
  useEffect(() => {
    if (edge) canvas.current?.revealElement({ kind: 'edge', key: edge }, { zoomIn: true });
  }, [edge]);
  return (
    <div className="flex min-w-0 flex-col bg-canvas">
      {isMinimal && (
        <Notice
          tone="accent"
          className="m-3 mb-0"
          action={
            <Button variant="primary" icon={Sprout} onClick={onSeed}>
              Seed it from the episodes
            </Button>
          }
        >
          This graph has none of the agent's tools yet.
        </Notice>
      )}
      <div className="min-h-0 grow">
        <GraphCanvas
          ref={canvas}
          label="All episodes on the graph"
          graph={analysis.graph}
          positions={useDraft()?.positions}
          decorations={decorations}
          selection={{ nodes: node ? [node] : [], edges: edge ? [edge] : [] }}
          onSelect={(selection) => {
            const element = getSingleSelection(selection);
            setFocus(element ? { [element.kind]: element.key } : {});
          }}
        />
      </div>
      {/* Too long to float on the canvas without covering the graph. */}
      <div className="flex shrink-0 flex-col border-t bg-surface">
        <Legend items={TRAFFIC_LEGEND} />
        {analysis.scored > 0 && <p className="px-2.5 pb-1 text-xs text-muted">{describeColors(analysis)}</p>}
      </div>
    </div>
  );
}

/** The selected edge, or the edge or missing edge of the selected transition. */
function getFocusedEdge({ edges, ghosts }: EpisodeAnalysis, { edge, from, to }: Focus): string | undefined {
  const isFocused = ({ source, target }: Transition): boolean => source === from && target === to;
  return edge ?? edges.find(isFocused)?.key ?? ghosts.filter(isFocused).map(getGhostKey)[0];
}

function describeColors({ edges, ghosts }: EpisodeAnalysis): string {
  const compared = [...edges, ...ghosts].filter(({ difference }) => difference !== null);
  const withinCount = compared.filter(({ comparison }) => comparison === 'within-task').length;
  const scope =
    withinCount === 0
      ? 'across different tasks'
      : `between attempts at the same task${withinCount < compared.length ? ', or else across tasks' : ''}`;
  return `Labels: episodes and their mean score. Colours: a clear difference ${scope}.`;
}
