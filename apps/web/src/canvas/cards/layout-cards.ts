import { EDGE_TEXTS, type EdgeText, type GraphEdge } from '@procgraph/core';
import type { Decorations } from '../decorations/decorations.ts';
import { isLabelInside } from '../figures/label-content.ts';
import { type Box, clamp, getBounds, type Size } from '../geometry/box.ts';
import { CARD_SLOT, SLOT_GAP } from '../geometry/card-slot.ts';
import { getPointNearSource } from '../geometry/route.ts';
import { getNodeBoxes, getRouteMiddle, isDenseScene, type Scene, type SceneEdge } from '../scene.ts';
import { buildCardContent, type CardContent, getCardHeight } from './card-content.ts';
import { type CardRequest, type PlacedCard, placeCards } from './place-cards.ts';
import { selectFeaturedEdges } from './select-cards.ts';

const EXPANDED_WIDTHS = [CARD_SLOT.width, 340, 420, 500];
/** Fits between two rows of nodes. */
const ROW_GAP_HEIGHT = 144;
const MAX_EXPANDED_HEIGHT = 360;
const UNBOUNDED_LENGTH = 1e6;

/** The one card that shows its whole texts. */
export interface OpenCard {
  key: string;
  /** Set while it is edited. The size is fixed when editing starts, so that the card does not move under the caret. */
  editor?: { field: EdgeText; size: Size };
}

export interface Card extends PlacedCard {
  item: SceneEdge;
  edge: GraphEdge;
  content: CardContent;
  scale: number;
}

export interface CardLayoutInput {
  scene: Scene;
  /** The edges near the viewport. */
  edges: Scene['edges'];
  decorations: Decorations;
  selectedKey?: string;
  openCard?: OpenCard | null;
  /** Above 1, only featured cards show, enlarged by this factor. Below 1, a dense graph shows all cards, shrunk. */
  scale: number;
  /** For a large graph, the area in which cards are shown. */
  viewport?: Box | null;
  /** While a node is dragged, cards are not repositioned. */
  isDragging?: boolean;
}

/** Chooses the edges that show a card, and gives each card its content and box. */
export function layOutCards(input: CardLayoutInput, previous?: ReadonlyMap<string, Card>): Map<string, Card> {
  const { scene, edges, decorations, selectedKey, openCard, viewport, isDragging } = input;
  const isDense = isDenseScene(scene);
  const scale = isDense ? input.scale : Math.max(1, input.scale);
  const featured = new Set(selectFeaturedEdges(edges, decorations, selectedKey, isDense));
  const showsAll = !decorations.dimRest && (isDense ? scale < 1 : scale === 1);
  const others = showsAll
    ? [...edges.values()].filter((item) => !isDense || isLabelInside(item, viewport))
    : [];
  const keys = new Set([...(openCard ? [openCard.key] : []), ...featured, ...others.map(({ key }) => key)]);

  const bounds = scale > 1 && getBounds(Array.from(scene.edges.values(), ({ box }) => box));
  const candidates = [...keys].flatMap((key) => {
    const item = scene.edges.get(key);
    if (!item?.edge) return [];
    const { edge, route } = item;
    const options = { ...decorations.edges?.get(key), hasHeader: !route.cardSlot };
    const isOpen = key === openCard?.key;
    const content =
      isOpen && !openCard.editor ? buildExpandedContent(edge, options) : getClampedContent(edge, options);
    if (content.rows.length === 0 && !isOpen) return [];

    const { width, height } = (isOpen && openCard.editor?.size) || content;
    const heights = isOpen
      ? [MAX_EXPANDED_HEIGHT, ROW_GAP_HEIGHT].map((max) => Math.min(height, max))
      : [height];
    const sizes = heights.map((each) => ({ width: width * scale, height: each * scale }));
    const isMovable = !isDragging && (featured.has(key) || !route.cardSlot);
    // A highlighted edge's card is anchored near its source, even if its label is far away.
    const isHop = options.emphasis !== undefined && !route.cardSlot && key !== selectedKey;
    const { x, y } = isHop ? getPointNearSource(route) : getRouteMiddle(route);
    // An enlarged card stays within the drawing, so that a fitted view shows all of it.
    const maxOffset = bounds ? Math.max(0, bounds.width - width * scale) / 2 : 0;
    const anchor = { x: bounds ? clamp(x, bounds.x - maxOffset, bounds.x + maxOffset) : x, y };
    const request: CardRequest = {
      key,
      route,
      anchor,
      sizes,
      placement: isOpen ? 'required' : isMovable ? 'movable' : 'fixed',
    };
    return [{ item, edge, content, scale, request }];
  });
  if (candidates.length === 0) return new Map();

  const placed = placeCards(
    candidates.map(({ request }) => request),
    [...getNodeBoxes(scene), ...(bounds && !openCard ? getSideObstacles(bounds, scale) : [])],
    previous,
  );
  return new Map(
    candidates.flatMap(({ request: { key }, ...card }) => {
      const position = placed.get(key);
      return position ? [[key, { ...card, ...position }] as const] : [];
    }),
  );
}

/** Keeps a displaced card from leaving the drawing sideways, unless the drawing is narrower than the card. */
function getSideObstacles(bounds: Box, scale: number): Box[] {
  if (bounds.width < CARD_SLOT.width * scale) return [];
  const offset = (bounds.width + UNBOUNDED_LENGTH) / 2 + SLOT_GAP;
  return [-offset, offset].map((dx) => ({
    x: bounds.x + dx,
    y: bounds.y,
    width: UNBOUNDED_LENGTH,
    height: UNBOUNDED_LENGTH,
  }));
}

/** The size of an edge's card with all three fields open, plus one empty line. */
export function getEditorSize(edge: GraphEdge): Size {
  const filled = Object.fromEntries(EDGE_TEXTS.map((field) => [field, edge[field]?.trim() || '.']));
  const { width, rows } = buildExpandedContent({ ...edge, ...filled }, { hasHeader: true });
  const lineCount = rows.reduce((sum, { lines }) => sum + lines.length, 0);
  return { width: Math.max(width, 300), height: Math.max(ROW_GAP_HEIGHT, getCardHeight(lineCount + 2, 4)) };
}

type ContentOptions = Parameters<typeof buildCardContent>[1];

/** The narrowest card that fits between two rows, or else the widest. */
function buildExpandedContent(edge: GraphEdge, options: ContentOptions): CardContent {
  return EXPANDED_WIDTHS.slice(1).reduce(
    (content, expandedWidth) =>
      content.height <= ROW_GAP_HEIGHT ? content : buildCardContent(edge, { ...options, expandedWidth }),
    buildCardContent(edge, { ...options, expandedWidth: CARD_SLOT.width }),
  );
}

const contentCache = new WeakMap<GraphEdge, { inputs: unknown[]; content: CardContent }>();

/** Cached, so that an unchanged card is neither measured nor rendered again. */
function getClampedContent(edge: GraphEdge, options: ContentOptions): CardContent {
  const inputs = [options.previous, options.evidence, options.count, options.hasHeader];
  const cached = contentCache.get(edge);
  if (cached?.inputs.every((input, index) => input === inputs[index])) return cached.content;
  const content = buildCardContent(edge, options);
  contentCache.set(edge, { inputs, content });
  return content;
}
