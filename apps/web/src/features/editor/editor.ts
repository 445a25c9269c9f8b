import { createContext, type RefObject, use } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { CanvasHandle, Selection } from '../../canvas/index.ts';
import type { DraftState, DraftStore } from '../../stores/draft-store.ts';
import type { BadgeTone } from '../../ui/badge.tsx';

export const SEED_SOURCES = ['template', 'tools', 'trajectories', 'procedure'] as const;
export type SeedSource = (typeof SEED_SOURCES)[number];

/** View state, as opposed to the draft's content. */
export interface EditorView {
  selection: Selection;
  mode: 'canvas' | 'table';
  dialog: 'palette' | 'shortcuts' | 'save' | 'discard' | null;
  seed: SeedSource | null;
  /** The result message of the last import or seeding. */
  notice: { tone: BadgeTone; text: string } | null;
}

/** The dependencies of editor actions. The object is stable while the screen is mounted. */
export interface Editor {
  project: string;
  draft: DraftStore;
  view: StoreApi<EditorView>;
  canvas: RefObject<CanvasHandle | null>;
  filePicker: RefObject<HTMLInputElement | null>;
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('useEditor needs the editor page around it.');
  return editor;
}

export function useDraftState<Slice>(selector: (state: DraftState) => Slice): Slice {
  return useStore(useEditor().draft.state, useShallow(selector));
}

export function useView<Slice>(selector: (view: EditorView) => Slice): Slice {
  return useStore(useEditor().view, selector);
}
