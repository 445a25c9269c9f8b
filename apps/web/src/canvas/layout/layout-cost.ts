import { type Box, getBounds, type Point } from '../geometry/box.ts';
import { MIN_CARD_ZOOM } from '../geometry/card-slot.ts';
import { computeSlotCost, getManhattanDistance, placeCardSlots } from './card-slots.ts';
import type { LayoutRequest } from './request.ts';

/** The space that a drawing should be readable in, at 1440×900: the editor's pane, or one side of a comparison. */
export const PANES = { wide: { width: 1080, height: 700 }, tall: { width: 500, height: 660 } };
/** From this zoom on, a larger picture is no easier to read. */
const READABLE_ZOOM = 0.8;
/** Multiplies the cost of a drawing that is too small for cards when fitted. */
const NO_CARDS_FACTOR = 2;
const SMALL_GRAPH_NODE_COUNT = 30;

/** In pixels of edge length. */
const BACKWARDS_COST = 500;
const SIDEWAYS_COST = 150;
const CROSSING_COST = 800;

/** How hard a drawing is to read: its edges' length, bends and crossings, relative to its size on screen. */
export function computeLayoutCost(boxes: ReadonlyMap<string, Box>, { links, pane }: LayoutRequest): number {
  const slots = placeCardSlots(boxes, links);
  const obstacles = [...boxes.values(), ...slots.values()];
  const segments: [Point, Point][] = [];
  let cost = 1;
  for (const { key, source, target } of links) {
    const [from, to, slot] = [boxes.get(source), boxes.get(target), slots.get(key)];
    if (!from || !to) continue;
    cost += getManhattanDistance(from, to);
    if (from !== to && to.y <= from.y)
      cost += to.y === from.y && to.x > from.x ? SIDEWAYS_COST : BACKWARDS_COST;
    if (!slot) continue;
    cost += computeSlotCost({ from, to }, slot, obstacles);
    for (const end of [from, to]) {
      cost += CROSSING_COST * segments.filter(([a, b]) => isCrossing(a, b, end, slot)).length;
      segments.push([end, slot]);
    }
  }
  const bounds = getBounds(obstacles);
  const zoom = Math.min(READABLE_ZOOM, PANES[pane].width / bounds.width, PANES[pane].height / bounds.height);
  if (zoom < MIN_CARD_ZOOM) cost *= NO_CARDS_FACTOR;
  // A large graph is viewed zoomed in, so edge length matters more than the fitted zoom.
  return cost / zoom ** (boxes.size <= SMALL_GRAPH_NODE_COUNT ? 2 : 0.7);
}

/** Whether the straight segments `a`–`b` and `c`–`d` cross. Touching does not count. */
function isCrossing(a: Point, b: Point, c: Point, d: Point): boolean {
  const getSide = (from: Point, to: Point, point: Point): number =>
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return getSide(a, b, c) * getSide(a, b, d) < 0 && getSide(c, d, a) * getSide(c, d, b) < 0;
}
