import type { EdgeText } from '@procgraph/core';
import type { NodeChangeset, ReactFlowProps } from '@xyflow/react';
import { useMemo, useState } from 'react';
import type { CanvasStore } from './canvas-store.ts';
import { startEditing } from './cards/start-editing.ts';
import type { FlowNode } from './flow-node.tsx';
import {
  applySelectionClick,
  createSelection,
  getSingleSelection,
  isAdditive,
  type Modifiers,
  NO_SELECTION,
} from './selection.ts';
import type { ElementRef } from './types.ts';

export function clickElement(store: CanvasStore, element: ElementRef, keys: Modifiers): void {
  const { selection, onSelect } = store.getState();
  onSelect?.(applySelectionClick(selection, element, keys));
}

/** A click on a card or label selects its edge. A click on the selected edge's starts editing `field`. */
export function clickEdge(store: CanvasStore, key: string, keys: Modifiers, field?: EdgeText): void {
  const isSelected = getSingleSelection(store.getState().selection)?.key === key;
  if (isSelected && !isAdditive(keys) && startEditing(store, key, field)) return;
  clickElement(store, { kind: 'edge', key }, keys);
}

interface SelectionGestures {
  /** The nodes inside the box while one is being drawn. */
  boxedIds: readonly string[] | null;
  onChanges(changes: NodeChangeset<FlowNode>): void;
  handlers: ReactFlowProps<FlowNode>;
}

/** Each gesture reports one whole selection, when it ends. The selection itself belongs to the caller. */
export function useSelectionGestures(store: CanvasStore): SelectionGestures {
  const [boxedIds, setBoxedIds] = useState<string[] | null>(null);
  const gestures = useMemo((): Omit<SelectionGestures, 'boxedIds'> => {
    let box: Set<string> | null = null;
    return {
      onChanges(changes) {
        if (!box) return;
        for (const { id, selected } of changes.getByType('select')) box[selected ? 'add' : 'delete'](id);
        setBoxedIds([...box]);
      },
      handlers: {
        onNodeClick: (event, { id }) => clickElement(store, { kind: 'node', key: id }, event),
        onNodeMouseEnter: (_, { id }) => store.setState({ hovered: { kind: 'node', key: id } }),
        onNodeMouseLeave: () => store.setState({ hovered: null }),
        onPaneClick: () => store.getState().onSelect?.(NO_SELECTION),
        onNodeDragStart(_, { id, selected }) {
          if (!selected) store.getState().onSelect?.(createSelection({ kind: 'node', key: id }));
        },
        onSelectionStart() {
          box = new Set();
          setBoxedIds([]);
        },
        onSelectionEnd(event) {
          const { scene, selection, onSelect } = store.getState();
          const nodes = new Set([...(isAdditive(event) ? selection.nodes : []), ...(box ?? [])]);
          const inside = [...scene.edges.values()].filter(
            ({ ends }) => nodes.has(ends.source) && nodes.has(ends.target),
          );
          onSelect?.({ nodes: [...nodes], edges: inside.map(({ key }) => key) });
          box = null;
          setBoxedIds(null);
        },
        // Nodes and labels are buttons, so Enter and Space click them.
        onKeyDown(event) {
          const { target, key, shiftKey } = event;
          if (!(target instanceof Element) || target.role !== 'button' || (key !== 'Enter' && key !== ' '))
            return;
          if (target.ariaPressed === 'true' && !shiftKey) return;
          event.preventDefault();
          event.stopPropagation();
          target.dispatchEvent(new MouseEvent('click', { bubbles: true, shiftKey }));
        },
      },
    };
  }, [store]);
  return { boxedIds, ...gestures };
}
