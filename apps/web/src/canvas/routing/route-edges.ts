import { type Box, GRID, getDistance } from '../geometry/box.ts';
import { buildDirectRoute, type Route } from '../geometry/route.ts';
import type { Link } from '../layout/request.ts';
import { createGrid, type Grid } from './grid.ts';
import { findLabelSpan, findSpanBesideLoop, type LabelSpan } from './label-span.ts';
import { PathFinder } from './path-finder.ts';
import { getPorts, LOOP_SOURCE_PORTS, LOOP_TARGET_PORTS, SOURCE_PORTS, TARGET_PORTS } from './ports.ts';
import { buildLoopPath, findPathThroughSlot, getSlotObstacle, type PathSearch } from './slot-path.ts';

const MAX_CELLS = 4_000_000;
/** Label widths in cells: what each edge keeps free while others are routed, and what it may grow to. */
const RESERVED_LABEL_CELLS = 11;
const MAX_LABEL_CELLS = 22;
/** Up to this many edges, each takes its cheapest path, and is routed again once the others are known. */
const MAX_OPTIMIZED_EDGES = 60;
/** The faster weights halve the time, for about 4% more bends. */
const HEURISTIC_WEIGHTS = { optimal: [1, 1.5, 3, 12], fast: [2, 12] };
/** `maxVisits`: shared among the edges, with a minimum for each. */
const VISIT_BUDGET = { shared: 400_000, each: 1200 };

interface RoutedEdge {
  key: string;
  from: Box;
  to: Box;
  cardSlot: Box | undefined;
  path: number[];
  span: LabelSpan | null;
}

/**
 * Routes each edge around the nodes on its own track, through its card slot or else with a free position for its
 * label. Edges of a later batch do not change those of an earlier one.
 */
export function routeEdges(
  boxes: ReadonlyMap<string, Box>,
  cardSlots: ReadonlyMap<string, Box>,
  batches: readonly Link[][],
): Map<string, Route> {
  const grid = createGrid([...boxes.values(), ...Array.from(cardSlots.values(), getSlotObstacle)], MAX_CELLS);
  const edges = batches.map((links) => createRoutedEdges(links, boxes, cardSlots));
  if (grid) {
    const finder = new PathFinder(grid);
    for (const batch of edges) routeBatch(grid, finder, batch);
  }
  return new Map(edges.flat().map((edge) => [edge.key, buildRoute(grid, edge)]));
}

/** Short edges first: they have the fewest good routes. */
function createRoutedEdges(
  links: readonly Link[],
  boxes: ReadonlyMap<string, Box>,
  cardSlots: ReadonlyMap<string, Box>,
): RoutedEdge[] {
  const getLength = ({ from, to }: RoutedEdge): number =>
    getDistance(from, to) + (to.y < from.y ? 5 * GRID : 0);
  return links
    .flatMap(({ key, source, target }): RoutedEdge[] => {
      const [from, to] = [boxes.get(source), boxes.get(target)];
      return from && to ? [{ key, from, to, cardSlot: cardSlots.get(key), path: [], span: null }] : [];
    })
    .sort((a, b) => getLength(a) - getLength(b));
}

function routeBatch(grid: Grid, finder: PathFinder, edges: readonly RoutedEdge[]): void {
  const isOptimized = edges.length <= MAX_OPTIMIZED_EDGES;
  // A self-loop is routed first and never again, since other edges can avoid it more easily than it can move.
  const reroutedEdges = isOptimized ? edges.filter(({ from, to }) => from !== to) : [];
  const limits = {
    weights: HEURISTIC_WEIGHTS[isOptimized ? 'optimal' : 'fast'],
    maxVisits: Math.max(VISIT_BUDGET.each, VISIT_BUDGET.shared / edges.length),
  };
  const replacePath = (edge: RoutedEdge, computePath: () => number[], labelWidth: number): void => {
    grid.markPath(edge.path, -1);
    if (edge.span) grid.markLabel(edge.span, -1);
    edge.path = computePath();
    const onPath = edge.cardSlot ? null : findLabelSpan(grid, edge.path, labelWidth);
    grid.markPath(edge.path, 1);
    if (edge.cardSlot) return;
    edge.span = (edge.from === edge.to && findSpanBesideLoop(grid, edge.path, labelWidth)) || onPath;
    if (edge.span) grid.markLabel(edge.span, 1);
  };
  const findPath = ({ from, to, cardSlot }: RoutedEdge): number[] => {
    const loop = cardSlot && from === to && buildLoopPath(grid, from, cardSlot);
    if (loop) return loop;
    const [leaving, arriving] =
      from === to ? [LOOP_SOURCE_PORTS, LOOP_TARGET_PORTS] : [SOURCE_PORTS, TARGET_PORTS];
    const [starts, ends] = [getPorts(grid, from, leaving), getPorts(grid, to, arriving)];
    const searchPath: PathSearch = (a, b) => finder.findPath(a, b, limits);
    return (
      (cardSlot ? findPathThroughSlot(grid, searchPath, starts, cardSlot, ends) : searchPath(starts, ends)) ??
      []
    );
  };
  for (const edge of [...edges, ...reroutedEdges])
    replacePath(edge, () => findPath(edge), RESERVED_LABEL_CELLS);
  for (const edge of edges) replacePath(edge, () => edge.path, MAX_LABEL_CELLS);
}

function buildRoute(grid: Grid | null, { from, to, cardSlot, path, span }: RoutedEdge): Route {
  if (!grid || path.length === 0) return buildDirectRoute(from, to);
  const corners = path.filter(
    (cell, index) => (path[index - 1] ?? NaN) + (path[index + 1] ?? NaN) !== 2 * cell,
  );
  const points = corners.map((cell) => grid.getPoint(cell));
  if (cardSlot) {
    const { x, y, width } = cardSlot;
    return { points, slot: { x, y, left: x - width / 2, right: x + width / 2 }, cardSlot };
  }
  if (!span) return { points, slot: null };
  const anchor = grid.getPoint(span.anchor);
  const getExtent = (cells: number): number => cells * GRID + GRID / 2 - 1;
  return {
    points,
    slot: {
      ...anchor,
      left: anchor.x - getExtent(span.anchor - span.first),
      right: anchor.x + getExtent(span.last - span.anchor),
    },
  };
}
