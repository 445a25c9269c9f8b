import { shallow } from 'zustand/shallow';
import { type Box, GRID, overlaps } from './geometry/box.ts';
import type { Scene } from './scene.ts';
import type { ViewportBounds } from './use-viewport-bounds.ts';

/** Nodes and edges added to the DOM per frame, by level of detail. */
export const BATCH_SIZE = { cards: 200, conditions: 200, names: 200, outlines: 600 };

export interface VisibleScene extends Scene {
  /** Elements outside this box are not rendered. Null for a scene that is rendered whole. */
  bounds: Box | null;
  /** False while further batches remain to be rendered. */
  isComplete: boolean;
}

/**
 * The part of `scene` to keep in the DOM, since frame time is proportional to it: elements near `viewport`, and
 * the selected nodes, which are dragged together. Adds at most one batch to `last`.
 */
export function selectVisibleScene(
  scene: Scene,
  viewport: ViewportBounds,
  selected: ReadonlySet<string>,
  last: Scene,
): VisibleScene {
  if (scene.nodes.size + scene.edges.size <= BATCH_SIZE.cards)
    return { ...scene, bounds: null, isComplete: true };
  const batchSize = BATCH_SIZE[viewport.detail];
  let missingCount = 0;
  const selectItems = <Item extends { box: Box }>(
    all: ReadonlyMap<string, Item>,
    previous: ReadonlyMap<string, Item>,
  ): ReadonlyMap<string, Item> => {
    const picked = new Map<string, Item>();
    for (const [key, item] of all) {
      const isVisible = overlaps(viewport, item.box, GRID) || selected.has(key);
      if (isVisible && (previous.has(key) || ++missingCount <= batchSize)) picked.set(key, item);
    }
    return shallow(picked, previous) ? previous : picked;
  };
  const [nodes, edges] = [selectItems(scene.nodes, last.nodes), selectItems(scene.edges, last.edges)];
  return { nodes, edges, bounds: viewport, isComplete: missingCount <= batchSize };
}
