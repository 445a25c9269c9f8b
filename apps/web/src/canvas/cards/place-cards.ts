import { type Box, overlaps, type Point, type Size } from '../geometry/box.ts';
import { findNearestFreeBox } from '../geometry/free-box.ts';
import type { Route } from '../geometry/route.ts';

const GAP = 8;
/** How far a card may be from its anchor. */
const MAX_OFFSET = 600;
/** How far a card may move in order to keep a larger size. */
const MAX_OFFSET_FOR_SIZE = 160;

export interface CardRequest {
  key: string;
  route: Route;
  /** Where on the route the card should be. */
  anchor: Point;
  /** Alternatives, the preferred first. */
  sizes: readonly Size[];
  /** `required` displaces other cards, `movable` looks for free space, and `fixed` is dropped if its slot is taken. */
  placement: 'required' | 'movable' | 'fixed';
}

export interface PlacedCard {
  route: Route;
  box: Box;
  sizeIndex: number;
}

/**
 * Positions cards, in order of priority, so that none covers a node or another card. A card stays where it was in
 * `previous` if it can, or else takes its slot, or else the nearest free space. One that fits nowhere is left out.
 */
export function placeCards(
  requests: readonly CardRequest[],
  nodes: readonly Box[],
  previous: ReadonlyMap<string, PlacedCard> = new Map(),
): Map<string, PlacedCard> {
  const placed = new Map<string, PlacedCard>();
  const obstacles = [...nodes];
  const addCard = ({ key, route }: CardRequest, box: Box, sizeIndex: number): void => {
    placed.set(key, { route, box, sizeIndex });
    obstacles.push(box);
  };

  const placeWithoutSearch = (request: CardRequest): void => {
    const { key, route, sizes } = request;
    const last = previous.get(key);
    const kept = !route.cardSlot && last?.route === route && last.sizeIndex === 0 ? last.box : undefined;
    const center = route.cardSlot ? request.anchor : kept;
    const box = center && sizes[0] && { x: center.x, y: center.y, ...sizes[0] };
    if (box && !obstacles.some((obstacle) => overlaps(box, obstacle, GAP - 1))) addCard(request, box, 0);
  };
  const placeNearby = (request: CardRequest): void => {
    const { key, sizes } = request;
    for (const [sizeIndex, size] of sizes.entries()) {
      if (placed.has(key)) return;
      const isLast = sizeIndex === sizes.length - 1;
      const lastOffset = request.placement === 'required' ? Infinity : MAX_OFFSET;
      const box = findNearestFreeBox(
        size,
        request.anchor,
        obstacles,
        GAP,
        isLast ? lastOffset : MAX_OFFSET_FOR_SIZE,
      );
      if (box) addCard(request, box, sizeIndex);
    }
  };

  const { required = [], movable = [], fixed = [] } = Object.groupBy(requests, ({ placement }) => placement);
  for (const request of required) {
    placeWithoutSearch(request);
    placeNearby(request);
  }
  for (const request of [...movable, ...fixed]) placeWithoutSearch(request);
  for (const request of movable) placeNearby(request);
  return placed;
}
