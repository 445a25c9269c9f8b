import type { EdgeText } from '@procgraph/core';
import type { CanvasStore } from '../canvas-store.ts';
import { getEditorSize } from './layout-cards.ts';

/** Opens an edge's card for editing. Returns false if the canvas is read-only, or the edge is locked or not drawn. */
export function startEditing(store: CanvasStore, key: string, field: EdgeText = 'condition'): boolean {
  const { editing, scene, decorations } = store.getState();
  const edge = scene.edges.get(key)?.edge;
  if (!editing || !edge || decorations.edges?.get(key)?.locked) return false;
  store.setState({ openCard: { key, editor: { field, size: getEditorSize(edge) } } });
  return true;
}
