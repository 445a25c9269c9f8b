import { type Box, getDistance, overlaps, type Point, snapToGrid } from '../geometry/box.ts';
import { CARD_SLOT, COLUMN_PITCH, isDenseGraph, ROW_PITCH, SLOT_GAP } from '../geometry/card-slot.ts';
import { findNearestFreeBox } from '../geometry/free-box.ts';
import type { Link } from './request.ts';

/** Costs, in pixels of edge length. */
const BEND_COST = 150;
/** An edge that turns under its card is harder to follow than one that passes straight through. */
const CORNER_COST = 450;
const OBSTACLE_COST = 700;
/** For each pixel by which the slot makes its edge longer. */
const DETOUR_COST = 3;
/** For each pixel between the slot and its ideal position. */
const OFFSET_COST = 0.2;

/** A graph that the user extends manually keeps its slots up to this many edges, until its layout is reset. */
const MAX_SLOT_COUNT = 40;

interface EndpointBoxes {
  from: Box;
  to: Box;
}

/** A slot for each edge's card, by edge key, clear of the nodes and of each other. The edge is routed through it. */
export function placeCardSlots(boxes: ReadonlyMap<string, Box>, links: readonly Link[]): Map<string, Box> {
  const slots = new Map<string, Box>();
  const obstacles = [...boxes.values()];
  if (isDenseGraph(links.length) && (links.length > MAX_SLOT_COUNT || isCompact(obstacles))) return slots;
  const edges = links.flatMap(({ key, source, target }) => {
    const [from, to] = [boxes.get(source), boxes.get(target)];
    return from && to && !isTooClose({ from, to }) ? [{ key, from, to }] : [];
  });
  // Short downward edges first: they have the fewest good positions.
  const getOrder = ({ from, to }: EndpointBoxes): number =>
    getDistance(from, to) + (to.y > from.y ? 0 : 1.5 * ROW_PITCH);
  for (const edge of edges.sort((a, b) => getOrder(a) - getOrder(b))) {
    const ideal = getIdealCenter(edge, edges);
    const slot =
      findBestSlot(edge, ideal, obstacles) ?? findNearestFreeBox(CARD_SLOT, ideal, obstacles, SLOT_GAP);
    if (!slot) continue;
    slots.set(edge.key, slot);
    obstacles.push(slot);
  }
  return slots;
}

/** What a slot adds to its edge: length, bends, and obstacles to go around. */
export function computeSlotCost({ from, to }: EndpointBoxes, slot: Box, obstacles: readonly Box[]): number {
  let cost =
    DETOUR_COST *
    (getManhattanDistance(from, slot) + getManhattanDistance(slot, to) - getManhattanDistance(from, to));
  if (from !== to && (slot.y === from.y) !== (slot.y === to.y)) cost += CORNER_COST;
  for (const end of [from, to]) {
    if (end.x !== slot.x && end.y !== slot.y) cost += BEND_COST;
    cost += OBSTACLE_COST * countObstacles(end, slot, obstacles);
  }
  return cost;
}

export function getManhattanDistance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Whether most nodes are too close to another, as in the automatic layout of a dense graph. */
function isCompact(nodes: readonly Box[]): boolean {
  return nodes.filter((from) => nodes.some((to) => isTooClose({ from, to }))).length > nodes.length / 2;
}

/** Nodes that the user put closer than a slot allows keep a straight edge, with the card beside it. */
function isTooClose({ from, to }: EndpointBoxes): boolean {
  return from !== to && Math.abs(from.y - to.y) < ROW_PITCH && Math.abs(from.x - to.x) < CARD_SLOT.width;
}

function getIdealCenter({ from, to }: EndpointBoxes, edges: readonly EndpointBoxes[]): Point {
  if (from === to) return { x: from.x + COLUMN_PITCH, y: from.y };
  // Where edges fan out, each card is above its target; where they converge, below its source.
  const fanOut = edges.filter((edge) => edge.from === from).length;
  const fanIn = edges.filter((edge) => edge.to === to).length;
  const x = to.y > from.y ? (fanOut >= fanIn ? to.x : from.x) : (from.x + to.x) / 2;
  return snapToGrid({ x, y: (from.y + to.y) / 2 });
}

/** Tries the columns and rows at and next to the edge's ends, so that cards line up with nodes and with each other. */
function findBestSlot(edge: EndpointBoxes, ideal: Point, obstacles: readonly Box[]): Box | undefined {
  const { from, to } = edge;
  const listCoordinates = (axis: keyof Point, step: number): Set<number> =>
    new Set([ideal[axis], ...[from, to].flatMap((end) => [end[axis], end[axis] + step, end[axis] - step])]);
  const ys = from === to ? [from.y] : listCoordinates('y', ROW_PITCH / 2);
  let best: { slot?: Box; cost: number } = { cost: Infinity };
  for (const x of listCoordinates('x', COLUMN_PITCH)) {
    for (const y of ys) {
      const slot = { x, y, width: CARD_SLOT.width, height: CARD_SLOT.height };
      const offsetCost = OFFSET_COST * getManhattanDistance(slot, ideal);
      if (offsetCost + computeSlotCost(edge, slot, []) >= best.cost) continue;
      if (obstacles.some((obstacle) => overlaps(slot, obstacle, SLOT_GAP))) continue;
      const cost = offsetCost + computeSlotCost(edge, slot, obstacles);
      if (cost < best.cost) best = { slot, cost };
    }
  }
  return best.slot;
}

/** The number of obstacles on the less obstructed of the two L-shaped paths from `from` to `to`. */
function countObstacles(from: Box, to: Box, obstacles: readonly Box[]): number {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  const [width, height] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  const countOnPath = (rowY: number, columnX: number): number => {
    const row = { x, y: rowY, width, height: 0 };
    const column = { x: columnX, y, width: 0, height };
    let count = 0;
    for (const box of obstacles)
      if (box !== from && box !== to && (overlaps(box, row) || overlaps(box, column))) count++;
    return count;
  };
  return Math.min(countOnPath(from.y, to.x), countOnPath(to.y, from.x));
}
