import type { ElementRef, Selection } from './types.ts';

export const NO_SELECTION: Selection = { nodes: [], edges: [] };

export function createSelection(element: ElementRef | null | undefined): Selection {
  if (!element) return NO_SELECTION;
  return element.kind === 'node' ? { nodes: [element.key], edges: [] } : { nodes: [], edges: [element.key] };
}

/** The selected element, when there is exactly one. */
export function getSingleSelection({ nodes, edges }: Selection): ElementRef | null {
  const [key, another] = [...nodes, ...edges];
  if (key === undefined || another !== undefined) return null;
  return { kind: nodes.length > 0 ? 'node' : 'edge', key };
}

/** A plain click selects an element alone; with Shift, Ctrl or Cmd it joins or leaves the selection. */
export function applySelectionClick(selection: Selection, element: ElementRef, keys: Modifiers): Selection {
  if (!isAdditive(keys)) return createSelection(element);
  const field = element.kind === 'node' ? 'nodes' : 'edges';
  const others = selection[field].filter((key) => key !== element.key);
  return {
    ...selection,
    [field]: others.length < selection[field].length ? others : [...others, element.key],
  };
}

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

export function isAdditive({ shiftKey, ctrlKey, metaKey }: Modifiers): boolean {
  return shiftKey || ctrlKey || metaKey;
}
