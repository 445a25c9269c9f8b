import type { Viewport } from '@xyflow/react';
import { createStore, type StoreApi } from 'zustand';

/** Null until a canvas has first fitted its graph. */
export type Camera = StoreApi<Viewport | null>;

export function createCamera(): Camera {
  return createStore<Viewport | null>(() => null);
}
