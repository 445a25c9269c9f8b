import type { DOMAttributes } from 'react';
import { type CanvasStore, useCanvas } from './canvas-store.ts';
import type { ElementStyle } from './figures/element-style.ts';
import type { SceneEdge } from './scene.ts';
import type { ElementRef } from './types.ts';

export function useEdgeStyle({ key, ends, edge }: SceneEdge): ElementStyle {
  const isHovered = (element: ElementRef | null): boolean =>
    element?.kind === 'node'
      ? element.key === ends.source || element.key === ends.target
      : element?.key === key;
  const elementStyle = useCanvas((state): ElementStyle | undefined => {
    const decoration = state.decorations.edges?.get(key);
    const [selected, hovered] = [state.selectedEdges.has(key), isHovered(state.hovered)];
    return selected || hovered ? { ...decoration, selected, hovered } : decoration;
  });
  return { ...elementStyle, ghost: edge === null };
}

export function getHoverHandlers(store: CanvasStore, key: string): DOMAttributes<Element> {
  return {
    onPointerEnter: () => store.setState({ hovered: { kind: 'edge', key } }),
    onPointerLeave: () => store.setState({ hovered: null }),
  };
}
