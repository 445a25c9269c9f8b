import { createContext, use } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { OpenCard } from './cards/layout-cards.ts';
import type { Decorations } from './decorations/decorations.ts';
import type { Point } from './geometry/box.ts';
import { EMPTY_SCENE, type Scene } from './scene.ts';
import { NO_SELECTION } from './selection.ts';
import type { EditingHandlers, ElementRef, GraphCanvasProps, Selection } from './types.ts';

/** An edge end being dragged. The other end is attached to `fixedNode`. */
export interface ConnectionDrag {
  fixedNode: string;
  draggedEnd: 'source' | 'target';
  pointer: Point;
  hoveredNode: string | null;
}

/**
 * The latest props and the gesture in progress. Each element subscribes to its own slice, so a change re-renders
 * only the elements whose style it changes.
 */
export interface CanvasState {
  scene: Scene;
  decorations: Decorations;
  selection: Selection;
  selectedEdges: ReadonlySet<string>;
  onSelect?: GraphCanvasProps['onSelect'];
  editing?: EditingHandlers;
  /** The element under the pointer. Its edges are highlighted. */
  hovered: ElementRef | null;
  renaming: string | null;
  openCard: OpenCard | null;
  connectionDrag: ConnectionDrag | null;
}

export type CanvasStore = StoreApi<CanvasState>;

export function createCanvasStore(): CanvasStore {
  return createStore<CanvasState>(() => ({
    scene: EMPTY_SCENE,
    decorations: {},
    selection: NO_SELECTION,
    selectedEdges: new Set(),
    hovered: null,
    renaming: null,
    openCard: null,
    connectionDrag: null,
  }));
}

export const CanvasContext = createContext(createCanvasStore());

export function useCanvasStore(): CanvasStore {
  return use(CanvasContext);
}

/** A slice of the state, compared shallowly. */
export function useCanvas<Slice>(select: (state: CanvasState) => Slice): Slice {
  return useStore(useCanvasStore(), useShallow(select));
}
