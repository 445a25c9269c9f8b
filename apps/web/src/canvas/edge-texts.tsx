import { memo, type ReactNode, useMemo, useRef } from 'react';
import { useCanvas, useCanvasStore } from './canvas-store.ts';
import { LeaderFigure } from './cards/card-figure.tsx';
import { EdgeCard } from './cards/edge-card.tsx';
import { type Card, layOutCards } from './cards/layout-cards.ts';
import { InsertButton } from './editing/insert-button.tsx';
import {
  describeEdge,
  getEdgeAccessibleName,
  getLabelContent,
  isLabelCovered,
  isLabelInside,
} from './figures/label-content.ts';
import { LabelFigure } from './figures/label-figure.tsx';
import { clamp } from './geometry/box.ts';
import type { Scene, SceneEdge } from './scene.ts';
import { getSingleSelection } from './selection.ts';
import { getHoverHandlers, useEdgeStyle } from './use-edge-style.ts';
import { clickEdge } from './use-selection-gestures.ts';
import type { ViewportBounds } from './use-viewport-bounds.ts';
import type { VisibleScene } from './visible-scene.ts';

/** Outside a card slot only counts are enlarged, up to this factor, so that they do not cover adjacent edges. */
const MAX_COUNT_SCALE = 1.35;
const NO_CARDS = new Map<string, Card>();

export interface EdgeTextsProps
  extends Pick<ViewportBounds, 'detail' | 'textScale'>,
    Pick<VisibleScene, 'edges' | 'bounds'> {
  scene: Scene;
  isDragging: boolean;
}

/** A card or a label for each edge whose text is legible at this zoom, and a label for the one selected edge. */
export function EdgeTexts({
  scene,
  edges,
  bounds,
  detail,
  textScale,
  isDragging,
}: EdgeTextsProps): ReactNode {
  const isLegible = detail === 'cards' || detail === 'conditions';
  const { decorations, selectedKey, openCard } = useCanvas((state) => {
    const selected = getSingleSelection(state.selection);
    return {
      // At low zoom a highlight changes no text, and must not render this again.
      decorations: isLegible ? state.decorations : null,
      selectedKey: selected?.kind === 'edge' ? selected.key : undefined,
      openCard: state.openCard,
    };
  });
  const previous = useRef(NO_CARDS);
  const cards = useMemo(() => {
    if (!decorations) return NO_CARDS;
    const input = {
      scene,
      edges,
      decorations,
      selectedKey,
      openCard,
      scale: textScale,
      viewport: bounds,
      isDragging,
    };
    previous.current = layOutCards(input, previous.current);
    return previous.current;
  }, [scene, edges, bounds, decorations, selectedKey, openCard, textScale, isDragging]);

  const cardBoxes = Array.from(cards.values(), ({ box }) => box);
  const getLabelScale = ({ key, route }: SceneEdge): number => {
    const hasCount = decorations?.edges?.get(key)?.count !== undefined;
    return clamp(textScale, 1, route.cardSlot ? Infinity : hasCount ? MAX_COUNT_SCALE : 1);
  };
  const hasLabel = (item: SceneEdge): boolean =>
    !cards.has(item.key) &&
    (item.key === selectedKey || (isLegible && isLabelInside(item, bounds))) &&
    !isLabelCovered(item, getLabelScale(item), cardBoxes);
  return (
    <>
      <svg className="graph-layer nopan" role="none">
        {Array.from(cards, ([key, { route, box }]) => (
          <LeaderFigure key={key} route={route} box={box} />
        ))}
        {[...edges.values()].filter(hasLabel).map((item) => (
          <EdgeLabel key={item.key} item={item} scale={getLabelScale(item)} />
        ))}
      </svg>
      {/* In stored order, not by priority: moving a card in the DOM would drop its focus. */}
      {[...scene.edges.keys()].flatMap((key) => {
        const card = cards.get(key);
        if (!card) return [];
        const { item, edge, content, scale, box } = card;
        return <EdgeCard key={key} {...{ item, edge, content, scale }} {...box} />;
      })}
      <svg className="graph-layer nopan" role="none">
        {Array.from(cards, ([key, { edge, box }]) => (
          <InsertButton key={key} edge={edge} beside={box} />
        ))}
      </svg>
    </>
  );
}

const EdgeLabel = memo(function EdgeLabel({ item, scale }: { item: SceneEdge; scale: number }): ReactNode {
  const store = useCanvasStore();
  const elementStyle = useEdgeStyle(item);
  const { key, edge } = item;
  const content = getLabelContent(item, elementStyle, scale);
  return (
    <>
      {edge && (elementStyle.hovered || elementStyle.selected) && (
        <InsertButton edge={edge} beside={{ ...content.box, width: content.box.width * scale }} />
      )}
      <LabelFigure
        content={content}
        elementStyle={elementStyle}
        scale={scale}
        data-edge-label={key}
        {...getHoverHandlers(store, key)}
        role="button"
        tabIndex={0}
        aria-label={getEdgeAccessibleName(item, content)}
        aria-pressed={elementStyle.selected}
        onClick={(event) => clickEdge(store, key, event)}
      >
        <title>{describeEdge(item, elementStyle)}</title>
      </LabelFigure>
    </>
  );
});
