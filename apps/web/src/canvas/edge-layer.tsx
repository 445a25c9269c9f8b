import { computeStableHash } from '@procgraph/core';
import { EdgeLabelRenderer } from '@xyflow/react';
import { memo, type ReactNode } from 'react';
import { useCanvasStore } from './canvas-store.ts';
import { EdgeTexts, type EdgeTextsProps } from './edge-texts.tsx';
import { LineFigure } from './figures/line-figure.tsx';
import type { SceneEdge } from './scene.ts';
import { getHoverHandlers, useEdgeStyle } from './use-edge-style.ts';
import { clickElement } from './use-selection-gestures.ts';

/** The browser paints a whole SVG again when any of it changes, so the lines are spread over several. */
const SVG_COUNT = 64;

/**
 * The edges, under the nodes and with the labels and cards above every line. React Flow's own edges
 * join fixed handles and take an SVG each, which suits neither routed lines nor thousands of them.
 */
export const EdgeLayer = memo(function EdgeLayer(props: EdgeTextsProps): ReactNode {
  const { edges, detail } = props;
  const groups = Map.groupBy(edges.values(), ({ ends }) => computeStableHash(ends.source) % SVG_COUNT);
  return (
    <EdgeLabelRenderer>
      {Array.from(groups, ([group, items]) => (
        <svg key={group} className="graph-layer nopan" aria-hidden="true">
          {items.map((item) => (
            <EdgeLine key={item.key} item={item} isOutlineOnly={detail === 'outlines'} />
          ))}
        </svg>
      ))}
      <EdgeTexts {...props} />
    </EdgeLabelRenderer>
  );
});

const EdgeLine = memo(function EdgeLine({
  item,
  isOutlineOnly,
}: {
  item: SceneEdge;
  isOutlineOnly: boolean;
}): ReactNode {
  const store = useCanvasStore();
  const { key, ends, route } = item;
  return (
    <LineFigure
      points={route.points}
      elementStyle={useEdgeStyle(item)}
      isOutlineOnly={isOutlineOnly}
      data-edge={key}
      data-source={ends.source}
      data-target={ends.target}
      {...getHoverHandlers(store, key)}
      onClick={(event) => clickElement(store, { kind: 'edge', key }, event)}
    />
  );
});
