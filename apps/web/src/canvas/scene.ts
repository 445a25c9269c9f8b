import {
  type EdgeRef,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
  getGraphIndex,
} from '@procgraph/core';
import { type Box, getBounds, type Point, type Positions, snapToGrid } from './geometry/box.ts';
import { isDenseGraph } from './geometry/card-slot.ts';
import { findFreePosition, getNodeBox } from './geometry/node-box.ts';
import { buildDirectRoute, type Route } from './geometry/route.ts';
import type { Layout } from './layout/layout.ts';

export interface SceneNode {
  node: GraphNode;
  box: Box;
}

export interface SceneEdge {
  key: string;
  ends: EdgeRef;
  /** Null for a ghost. */
  edge: GraphEdge | null;
  route: Route;
  /** Bounding box of the route and its card slot. */
  box: Box;
}

/** The nodes and edges to draw, with their geometry. */
export interface Scene {
  nodes: ReadonlyMap<string, SceneNode>;
  edges: ReadonlyMap<string, SceneEdge>;
}

export const EMPTY_SCENE: Scene = { nodes: new Map(), edges: new Map() };

interface SceneSource {
  graph: Graph;
  ghosts?: readonly EdgeRef[];
  layout: Layout;
  /** Positions that `layout` may not include yet. */
  getPosition?: (id: string) => Point | undefined;
}

/**
 * Joins a graph with a layout that may be stale: an edge that is new, or whose node has moved, gets a direct
 * route. An element that is unchanged since `last` keeps its identity, so it is not re-rendered.
 */
export function buildScene(
  { graph, ghosts = [], layout, getPosition }: SceneSource,
  last = EMPTY_SCENE,
): Scene {
  const index = getGraphIndex(graph);
  const nodes = new Map<string, SceneNode>();
  for (const [id, node] of index.nodes) {
    const [position, laidOut, previous] = [getPosition?.(id), layout.boxes.get(id), last.nodes.get(id)];
    const box = position && !isAt(snapToGrid(position), laidOut) ? getNodeBox(id, position) : laidOut;
    if (box) nodes.set(id, previous?.node === node && isAt(box, previous.box) ? previous : { node, box });
  }

  const edges = new Map<string, SceneEdge>();
  const addEdge = (key: string, ends: EdgeRef, edge: GraphEdge | null): void => {
    const [from, to] = [nodes.get(ends.source)?.box, nodes.get(ends.target)?.box];
    if (!from || !to || edges.has(key)) return;
    const isLaidOut = isAt(from, layout.boxes.get(ends.source)) && isAt(to, layout.boxes.get(ends.target));
    const route = (isLaidOut && layout.routes.get(key)) || buildDirectRoute(from, to);
    const previous = last.edges.get(key);
    const isSame = previous?.edge === edge && isSameRoute(previous.route, route);
    edges.set(
      key,
      isSame
        ? previous
        : {
            key,
            ends,
            edge,
            route,
            box: getBounds([...route.points, ...(route.cardSlot ? [route.cardSlot] : [])]),
          },
    );
  };
  for (const [key, edge] of index.edges) addEdge(key, edge, edge);
  for (const ghost of ghosts) addEdge(getEdgeKey(ghost), ghost, null);
  return { nodes, edges };
}

export function getScenePositions({ nodes }: Scene): Positions {
  return new Map(Array.from(nodes, ([id, { box }]) => [id, { x: box.x, y: box.y }]));
}

export function getNodeBoxes({ nodes }: Scene): Box[] {
  return Array.from(nodes.values(), ({ box }) => box);
}

/** Whether the scene has no space reserved for cards. */
export function isDenseScene({ edges }: Scene): boolean {
  return isDenseGraph(edges.size) && !edges.values().some(({ route }) => route.cardSlot);
}

export function findNewNodePosition(scene: Scene, near: Point): Point {
  const { x, y } = findFreePosition(getNodeBox('a short name', near), getNodeBoxes(scene));
  return { x, y };
}

/** Where an edge's label is, or would be. */
export function getRouteMiddle({ slot, points }: Route): Point {
  const index = Math.floor(points.length / 2);
  return slot ?? getBounds(points.slice(index - 1, index + 1));
}

function isAt(a: Point, b: Point | undefined): boolean {
  return a.x === b?.x && a.y === b.y;
}

function isSameRoute(a: Route, b: Route): boolean {
  if (a === b) return true;
  const sameSlot = (['x', 'y', 'left', 'right'] as const).every(
    (field) => a.slot?.[field] === b.slot?.[field],
  );
  return (
    sameSlot &&
    a.points.length === b.points.length &&
    a.points.every((point, index) => isAt(point, b.points[index]))
  );
}
