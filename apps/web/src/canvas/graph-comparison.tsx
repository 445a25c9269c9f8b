import { diffGraphs, type Graph } from '@procgraph/core';
import { clsx } from 'clsx';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { createCamera } from './camera.ts';
import { buildDiffDecorations } from './decorations/builders.ts';
import { type Decorations, mergeDecorations } from './decorations/decorations.ts';
import type { Positions } from './geometry/box.ts';
import { GraphCanvas } from './graph-canvas.tsx';
import { DIFF_LEGEND, Legend } from './legend.tsx';
import { createSelection, getSingleSelection } from './selection.ts';
import type { CanvasHandle, ElementRef, Selection } from './types.ts';

interface GraphComparisonProps {
  before: Graph;
  after: Graph;
  /** Headings of the two sides, such as `Retained v3` and `Candidate`. */
  beforeTitle: ReactNode;
  afterTitle: ReactNode;
  positions?: Positions;
  /** A superset of `after` that is included in the layout, so that nodes do not move when `after` changes. */
  layoutOf?: Graph;
  /** Shown on `after`, over the marks of the diff. */
  decorations?: Decorations;
  /** Selected on both sides, and brought into view. */
  focus?: ElementRef | null;
  onFocus?: (element: ElementRef | null) => void;
}

/** Two graphs side by side, with one layout and one camera. It fills its parent, and a narrow one shows one side. */
export function GraphComparison(props: GraphComparisonProps): ReactNode {
  const { before, after, beforeTitle, afterTitle, layoutOf, decorations, focus, onFocus } = props;
  const [camera] = useState(createCamera);
  const [narrowSide, setNarrowSide] = useState('after');
  const canvas = useRef<CanvasHandle>(null);
  /** The key of the clicked element, which is already visible and needs no reveal. */
  const clicked = useRef<string>(undefined);
  const both = useMemo(() => mergeElements([before, after, layoutOf ?? after]), [before, after, layoutOf]);
  const diff = useMemo(() => buildDiffDecorations(diffGraphs(before, after)), [before, after]);

  const { kind, key } = focus ?? {};
  useEffect(() => {
    if (kind && key !== undefined && key !== clicked.current)
      canvas.current?.revealElement({ kind, key }, { zoomIn: true, includeNeighbours: true });
    clicked.current = undefined;
  }, [kind, key]);
  const isRemoved =
    key !== undefined && diff[kind === 'node' ? 'nodes' : 'edges']?.get(key)?.change === 'removed';
  useEffect(() => setNarrowSide(isRemoved ? 'before' : 'after'), [isRemoved]);
  // A graph that is too large to read when fitted opens at its first change.
  const revealFirstChange = useEffectEvent(() => {
    const [firstKey] = diff.edges?.keys() ?? [];
    if (!focus && firstKey)
      canvas.current?.revealElement(
        { kind: 'edge', key: firstKey },
        { zoomIn: true, includeNeighbours: true },
      );
  });
  useEffect(() => revealFirstChange(), []);
  const handleSelect = (selection: Selection): void => {
    const element = getSingleSelection(selection);
    clicked.current = element?.key;
    onFocus?.(element);
  };

  const sides = [
    { side: 'before', otherSide: 'after', graph: before, title: beforeTitle },
    { side: 'after', otherSide: 'before', graph: after, title: afterTitle },
  ];
  return (
    <div className="@container relative flex size-full min-h-0">
      {sides.map(({ side, otherSide, graph, title }) => (
        <div
          key={side}
          data-side={side}
          className={clsx(
            'flex min-h-0 min-w-0 flex-1 flex-col border-line-strong @max-xl:absolute @max-xl:inset-0 @xl:first:border-r-2',
            // A hidden side keeps its size, which its canvas measures.
            side !== narrowSide && '@max-xl:invisible @max-xl:opacity-0 @max-xl:-z-1',
          )}
        >
          <div className="flex h-8 shrink-0 items-center gap-2 truncate border-b px-3 font-medium">
            {title}
            <button
              type="button"
              className="link ml-auto font-normal @xl:hidden"
              onClick={() => setNarrowSide(otherSide)}
            >
              Show {otherSide}
            </button>
          </div>
          <div className="min-h-0 flex-1">
            <GraphCanvas
              ref={side === 'after' ? canvas : undefined}
              label={`Graph ${side}`}
              graph={graph}
              layoutOf={both}
              positions={props.positions}
              camera={camera}
              paneShape="tall"
              minimap={false}
              decorations={side === 'after' ? mergeDecorations(diff, decorations) : diff}
              selection={createSelection(focus)}
              onSelect={handleSelect}
            >
              {side === 'after' && <Legend items={DIFF_LEGEND} />}
            </GraphCanvas>
          </div>
        </div>
      ))}
    </div>
  );
}

/** Duplicates are harmless: a graph's index keeps each element once. */
function mergeElements(graphs: readonly Graph[]): Graph {
  return { nodes: graphs.flatMap(({ nodes }) => nodes), edges: graphs.flatMap(({ edges }) => edges) };
}
