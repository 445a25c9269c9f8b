import { type Box, getBounds } from '../geometry/box.ts';
import { ROW_PITCH } from '../geometry/card-slot.ts';
import { findFreePosition, getNodeBox } from '../geometry/node-box.ts';
import { arrangeVertices } from './arrange.ts';
import type { LayoutRequest } from './request.ts';
import { buildVertices, getNeighbours, type Vertex } from './vertex.ts';

/** Pinned nodes keep their positions. Any other takes the free position nearest to its neighbours. */
export function placeNodes(request: LayoutRequest): Map<string, Box> {
  const vertices = buildVertices(request);
  if (request.pinned.length === 0) return arrangeVertices(vertices, request);

  const boxes = new Map(request.pinned.map(([id, point]) => [id, getNodeBox(id, point)]));
  // If under a third of the nodes are pinned, the others use their automatic positions.
  const automatic = boxes.size < vertices.length / 3 ? arrangeVertices(vertices, request) : null;
  const waiting = new Set(vertices.filter(({ id }) => boxes.has(id)));
  const placeReachable = (): void => {
    for (const vertex of waiting) {
      if (!boxes.has(vertex.id)) {
        const target = automatic?.get(vertex.id) ?? positionNearNeighbours(vertex, boxes);
        boxes.set(vertex.id, findFreePosition(target, [...boxes.values()]));
      }
      for (const other of getNeighbours(vertex)) if (!boxes.has(other.id)) waiting.add(other);
    }
    waiting.clear();
  };
  placeReachable();
  for (const vertex of vertices) {
    if (!boxes.has(vertex.id)) waiting.add(vertex);
    placeReachable();
  }
  return new Map([...boxes].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A box below the node's predecessors and above its successors, or beside the graph if none is placed yet. */
function positionNearNeighbours({ id, previous, next }: Vertex, boxes: ReadonlyMap<string, Box>): Box {
  const shiftBoxes = (others: readonly Vertex[], down: number): Box[] =>
    others.flatMap((other) => boxes.get(other.id) ?? []).map((box) => ({ ...box, y: box.y + down }));
  const targets = [...shiftBoxes(previous, ROW_PITCH), ...shiftBoxes(next, -ROW_PITCH)];
  if (targets.length > 0) return getNodeBox(id, getBounds(targets));
  const { x, y, width } = getBounds([...boxes.values()].slice(0, 1));
  return getNodeBox(id, { x: x + width, y });
}
