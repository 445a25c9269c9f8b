import type { Viewport } from '@xyflow/react';
import { getLabelContent } from './figures/label-content.ts';
import { type Box, clamp, contains, getBounds, type Point, type Size } from './geometry/box.ts';
import { CARD_SLOT, MAX_CARD_SCALE, MIN_CARD_ZOOM, ROW_PITCH } from './geometry/card-slot.ts';
import { getPointNearSource } from './geometry/route.ts';
import { getNodeBoxes, getRouteMiddle, isDenseScene, type Scene } from './scene.ts';
import type { ElementRef, RevealOptions } from './types.ts';

export const ZOOM = { min: 0.03, nameless: 0.18, illegible: 0.42, legible: 0.85, fitted: 1.1, max: 2 };

/** Pixels kept free at the sides of the pane. The controls and the legend are at the bottom. */
const INSET = { side: 20, top: 20, bottom: 52 };
/** The height of a row of nodes, the gap before it and the legend. */
const ROW_MARGIN = ROW_PITCH + 60;

export function getSceneBounds(scene: Scene): Box {
  const edges = [...scene.edges.values()];
  const labels = edges.filter(({ route }) => route.slot).map((edge) => getLabelContent(edge, {}).box);
  return getBounds([...getNodeBoxes(scene), ...edges.map(({ box }) => box), ...labels]);
}

/** The viewport that brings an element into view. Null if `from` shows it already, or the scene lacks it. */
export function computeRevealViewport(
  scene: Scene,
  element: ElementRef,
  { zoomIn, includeNeighbours }: RevealOptions,
  from: Viewport,
  pane: Size,
): Viewport | null {
  const bounds = getElementBounds(scene, element);
  if (!bounds) return null;
  // Enlarged cards would hide most of a dense graph.
  const minZoom = includeNeighbours && isDenseScene(scene) ? MIN_CARD_ZOOM : ZOOM.illegible;
  const isTooSmall = zoomIn && from.zoom < minZoom;
  const zoom = isTooSmall ? ZOOM.legible : from.zoom;
  const { width, height } = getUsableArea(pane);
  const isNode = element.kind === 'node';
  const target =
    includeNeighbours && isNode
      ? getNeighbourhoodBounds(scene, element.key, bounds, { width: width / zoom, height: height / zoom })
      : bounds;
  if (!isTooSmall) return panToReveal(target, from, pane);
  const endBoxes = includeNeighbours && !isNode && getEndBoxes(scene, element.key);
  return (
    (endBoxes && fitEdgeViewport(bounds, endBoxes, pane)) ||
    zoomToElement(target, getSceneBounds(scene), pane)
  );
}

/** The box that must be visible: all of a node, or an edge's card or label. */
function getElementBounds({ nodes, edges }: Scene, { kind, key }: ElementRef): Box | undefined {
  if (kind === 'node') return nodes.get(key)?.box;
  const route = edges.get(key)?.route;
  return route && { ...getRouteMiddle(route), ...CARD_SLOT };
}

/** The boxes of an edge's source and target. */
function getEndBoxes({ nodes, edges }: Scene, key: string): [Box, Box] | undefined {
  const ends = edges.get(key)?.ends;
  const [source, target] = ends ? [nodes.get(ends.source), nodes.get(ends.target)] : [];
  return source && target && [source.box, target.box];
}

/** A box grown over the rows above and below it, as far as the scene reaches. */
export function includeAdjacentRows(box: Box, scene: Scene): Box {
  const graphBounds = getBounds(getNodeBoxes(scene));
  const height = Math.min(box.height + 2 * ROW_MARGIN, graphBounds.height);
  const maxOffset = (graphBounds.height - height) / 2;
  return { ...box, height, y: clamp(box.y, graphBounds.y - maxOffset, graphBounds.y + maxOffset) };
}

/** A node with the cards of its two hops, and then its adjacent rows, as far as they fit in `maxSize`. */
export function getNeighbourhoodBounds(scene: Scene, id: string, box: Box, maxSize: Size): Box {
  const edges = [...scene.edges.values()];
  const hop1 = edges.filter(({ ends }) => ends.source === id);
  const hop2 = edges.filter(({ ends }) => hop1.some((first) => first.ends.target === ends.source));
  const cards = [...hop1, ...hop2].map(
    ({ route }) => route.cardSlot ?? { ...getPointNearSource(route), ...CARD_SLOT },
  );
  return [...cards, includeAdjacentRows(box, scene)].reduce((bounds, next) => {
    const grown = getBounds([bounds, next]);
    return grown.width <= maxSize.width && grown.height <= maxSize.height ? grown : bounds;
  }, box);
}

export function fitViewport(bounds: Box, pane: Size): Viewport {
  const { width, height } = getUsableArea(pane);
  const zoom = Math.min(width / bounds.width, height / bounds.height);
  return centerViewport(bounds, pane, clamp(zoom, ZOOM.min, ZOOM.fitted));
}

/** A viewport at legible zoom, centered on `box` but shifted to avoid empty space outside `graphBounds`. */
export function zoomToElement(box: Box, graphBounds: Box, pane: Size): Viewport {
  const getMaxOffset = (length: keyof Size): number =>
    Math.max(0, graphBounds[length] - getUsableArea(pane)[length] / ZOOM.legible) / 2;
  const x = clamp(box.x, graphBounds.x - getMaxOffset('width'), graphBounds.x + getMaxOffset('width'));
  const y = clamp(box.y, graphBounds.y - getMaxOffset('height'), graphBounds.y + getMaxOffset('height'));
  return centerViewport({ x, y }, pane, ZOOM.legible);
}

/** A viewport that shows an edge's card with both of its nodes, or else its source. Null if neither is legible. */
export function fitEdgeViewport(card: Box, [source, target]: [Box, Box], pane: Size): Viewport | null {
  const fitWithEnds = (ends: Box[], cardScale: number): Viewport => {
    const bounds = getBounds([
      { ...card, width: card.width * cardScale, height: card.height * cardScale },
      ...ends,
    ]);
    return centerViewport(bounds, pane, Math.min(fitViewport(bounds, pane).zoom, ZOOM.legible));
  };
  const viewports = [[source, target], [source]].map((ends) => {
    const viewport = fitWithEnds(ends, 1);
    return viewport.zoom < MIN_CARD_ZOOM ? fitWithEnds(ends, MAX_CARD_SCALE) : viewport;
  });
  return viewports.find(({ zoom }) => zoom >= ZOOM.illegible) ?? null;
}

/** Null if the box is in view. Otherwise the shortest pan that brings it well inside, with its neighbours. */
export function panToReveal(box: Box, viewport: Viewport, pane: Size): Viewport | null {
  const view = getViewportBox(viewport, pane);
  if (contains(view, box)) return null;
  const getMaxOffset = (length: 'width' | 'height'): number =>
    Math.max(0, view[length] / 4 - box[length] / 2);
  const x = clamp(view.x, box.x - getMaxOffset('width'), box.x + getMaxOffset('width'));
  const y = clamp(view.y, box.y - getMaxOffset('height'), box.y + getMaxOffset('height'));
  const { zoom } = viewport;
  return { x: viewport.x - (x - view.x) * zoom, y: viewport.y - (y - view.y) * zoom, zoom };
}

function centerViewport({ x, y }: Point, pane: Size, zoom: number): Viewport {
  const middle = getUsableArea(pane);
  return { x: middle.x - x * zoom, y: middle.y - y * zoom, zoom };
}

/** The part of the graph that a viewport shows. */
export function getViewportBox({ x, y, zoom }: Viewport, { width, height }: Size): Box {
  return {
    x: (width / 2 - x) / zoom,
    y: (height / 2 - y) / zoom,
    width: width / zoom,
    height: height / zoom,
  };
}

function getUsableArea(pane: Size): Box {
  const [width, height] = [pane.width - 2 * INSET.side, pane.height - INSET.top - INSET.bottom];
  return {
    x: pane.width / 2,
    y: INSET.top + height / 2,
    width: Math.max(1, width),
    height: Math.max(1, height),
  };
}
