import { useViewportStore } from '@xyflow/react';
import { useShallow } from 'zustand/shallow';
import type { Box } from './geometry/box.ts';
import { DENSE_CARDS, MAX_CARD_SCALE, MIN_CARD_ZOOM } from './geometry/card-slot.ts';
import { ZOOM } from './viewport.ts';

/** The level of detail: edge cards, edge labels, node names only, or node outlines only. */
export type DetailLevel = 'cards' | 'conditions' | 'names' | 'outlines';

/** From the highest zoom down. */
const LEVELS: readonly { minZoom: number; detail: DetailLevel; textScale: number }[] = [
  { minZoom: DENSE_CARDS.minZoom, detail: 'cards', textScale: DENSE_CARDS.scale },
  { minZoom: MIN_CARD_ZOOM, detail: 'cards', textScale: 1 },
  { minZoom: 0.54, detail: 'conditions', textScale: 1.35 },
  { minZoom: ZOOM.illegible, detail: 'conditions', textScale: MAX_CARD_SCALE },
  { minZoom: ZOOM.nameless, detail: 'names', textScale: 1 },
];

/** Viewport bounds in graph coordinates, with the level of detail for the current zoom. */
export interface ViewportBounds extends Box {
  detail: DetailLevel;
  /** Above 1, enlarges the labels and cards that still show. Below 1, shrinks the cards of a dense graph. */
  textScale: number;
}

/** Minimum margin around the viewport, in pixels. */
const MARGIN = 48;

/** Quantised, so that it changes rarely during a pan or zoom. */
export function useViewportBounds(): ViewportBounds {
  return useViewportStore(
    useShallow(({ transform: [x, y, zoom], width, height }): ViewportBounds => {
      const tile = 2 ** Math.ceil(Math.log2((2 * MARGIN) / zoom));
      const level = LEVELS.find(({ minZoom }) => zoom >= minZoom);
      return {
        x: Math.round((width / 2 - x) / zoom / tile) * tile,
        y: Math.round((height / 2 - y) / zoom / tile) * tile,
        width: (Math.ceil(width / zoom / tile) + 2) * tile,
        height: (Math.ceil(height / zoom / tile) + 2) * tile,
        detail: level?.detail ?? 'outlines',
        textScale: level?.textScale ?? 1,
      };
    }),
  );
}
