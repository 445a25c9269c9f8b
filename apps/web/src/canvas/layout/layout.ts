import type { Box } from '../geometry/box.ts';
import type { Route } from '../geometry/route.ts';
import { routeEdges } from '../routing/route-edges.ts';
import { placeCardSlots } from './card-slots.ts';
import { placeNodes } from './place-nodes.ts';
import type { LayoutRequest } from './request.ts';

export interface Layout {
  /** By node id. */
  boxes: ReadonlyMap<string, Box>;
  /** By `getEdgeKey`. */
  routes: ReadonlyMap<string, Route>;
}

/** Edges are routed from node positions alone, so automatic and pinned positions give the same routes. */
export function computeLayout(request: LayoutRequest): Layout {
  const boxes = placeNodes(request);
  const cardSlots = placeCardSlots(boxes, request.links);
  return { boxes, routes: routeEdges(boxes, cardSlots, [request.links, request.ghosts]) };
}
