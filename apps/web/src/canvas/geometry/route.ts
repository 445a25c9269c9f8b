import { type Box, clamp, getBounds, getDistance, type Point } from './box.ts';

/** A point on an edge, with the horizontal range from `left` to `right` that its label may fill. */
export interface LabelSlot extends Point {
  left: number;
  right: number;
}

export interface Route {
  /** From the source's outline, by way of each corner, to the target's outline. */
  points: Point[];
  /** Null where a label would cover something. */
  slot: LabelSlot | null;
  /** Space reserved for the edge's card, centered on `slot`. */
  cardSlot?: Box;
}

const CORNER_RADIUS = 12;
const ARROW = { length: 7, halfWidth: 3.5, gap: 2 };
/** A line starts under its node, since a rounded outline does not reach the edge of its box. */
const START_OVERLAP = 8;
const LOOP_SIZE = 20;
const NEAR_SOURCE_LENGTH = 180;

/** A route that ignores obstacles: used while a node is dragged, or when no path exists. */
export function buildDirectRoute(from: Box, to: Box): Route {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const buildRoute = (...points: [number, number][]): Route => ({
    points: points.map(([x, y]) => ({ x, y })),
    slot: null,
  });
  if (dx === 0 && dy === 0) {
    const [right, top] = [from.x + from.width / 2, from.y - from.height / 2];
    const [outer, above, inner] = [right + LOOP_SIZE, top - LOOP_SIZE, right - LOOP_SIZE];
    return buildRoute([right, from.y], [outer, from.y], [outer, above], [inner, above], [inner, top]);
  }
  if (Math.abs(dy) > from.height + LOOP_SIZE) {
    const [start, end] = [from.y + (Math.sign(dy) * from.height) / 2, to.y - (Math.sign(dy) * to.height) / 2];
    return buildRoute([from.x, start], [from.x, (start + end) / 2], [to.x, (start + end) / 2], [to.x, end]);
  }
  const [start, end] = [from.x + (Math.sign(dx) * from.width) / 2, to.x - (Math.sign(dx) * to.width) / 2];
  return buildRoute([start, from.y], [(start + end) / 2, from.y], [(start + end) / 2, to.y], [end, to.y]);
}

/** SVG path data of a line with rounded corners, which stops where its arrowhead begins. */
export function buildLinePath(points: readonly Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${formatPoint(moveTowards(point, after ?? point, -START_OVERLAP))}`;
      if (!after) return `L${formatPoint(moveTowards(point, before, ARROW.gap + ARROW.length))}`;
      const radius = Math.min(CORNER_RADIUS, getDistance(point, before) / 2, getDistance(point, after) / 2);
      return `L${formatPoint(moveTowards(point, before, radius))}Q${formatPoint(point)} ${formatPoint(moveTowards(point, after, radius))}`;
    })
    .join('');
}

export function buildArrowPath(points: readonly Point[]): string {
  const [before, end] = points.slice(-2);
  if (!before || !end) return '';
  const tip = moveTowards(end, before, ARROW.gap);
  const base = moveTowards(end, before, ARROW.gap + ARROW.length);
  const spread = ARROW.halfWidth / ARROW.length;
  const getCorner = (side: number): Point => ({
    x: base.x + side * spread * (tip.y - base.y),
    y: base.y - side * spread * (tip.x - base.x),
  });
  return `M${formatPoint(tip)}L${formatPoint(getCorner(1))}L${formatPoint(getCorner(-1))}Z`;
}

/** The point a short way along a route, or halfway along a short one. */
export function getPointNearSource({ points }: Route): Point {
  const lengths = points.map((point, index) => getDistance(point, points[index + 1] ?? point));
  let remaining = Math.min(NEAR_SOURCE_LENGTH, lengths.reduce((sum, length) => sum + length, 0) / 2);
  for (const [index, point] of points.entries()) {
    const length = lengths[index] ?? 0;
    if (remaining <= length) return moveTowards(point, points[index + 1] ?? point, remaining);
    remaining -= length;
  }
  return getBounds(points);
}

/** SVG path data of the shortest line from a route to a box. Empty if the route touches the box. */
export function buildLeaderPath(points: readonly Point[], box: Box): string {
  const clampToBox = ({ x, y }: Point, { width, height, ...center }: Box): Point => ({
    x: clamp(x, center.x - width / 2, center.x + width / 2),
    y: clamp(y, center.y - height / 2, center.y + height / 2),
  });
  // A route's segments are horizontal or vertical, so each equals its bounding box.
  const [shortest] = points
    .slice(1)
    .map((_, index) => clampToBox(box, getBounds(points.slice(index, index + 2))))
    .map((from) => ({ from, to: clampToBox(from, box) }))
    .sort((a, b) => getDistance(a.from, a.to) - getDistance(b.from, b.to));
  if (!shortest || getDistance(shortest.from, shortest.to) === 0) return '';
  return `M${formatPoint(shortest.from)}L${formatPoint(shortest.to)}`;
}

function moveTowards(from: Point, to: Point, length: number): Point {
  const share = length / (getDistance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function formatPoint({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}
