import { useEffect, useState } from 'react';
import { z } from 'zod';
import { createStore, type StoreApi } from 'zustand';
import { createSelection, getSingleSelection } from '../../canvas/index.ts';
import { useSearchState } from '../../ui/use-search-state.ts';
import { type EditorView, SEED_SOURCES } from './editor.ts';

/** Browsers rate-limit URL changes, and routing costs a frame. */
const URL_DEBOUNCE_MS = 250;

/** The router reads a name of digits as a number. */
const nameSchema = z.union([z.string(), z.number().transform(String)]).optional();

const searchSchema = z.object({
  node: nameSchema,
  edge: nameSchema,
  view: z.literal('table').optional(),
  seed: z.enum(SEED_SOURCES).optional(),
});

/**
 * The view state, initialized from the URL and written back to it. A multiple selection is not written, since it
 * could exceed URL length limits.
 */
export function useViewStore(): StoreApi<EditorView> {
  const [initialSearch, setSearch] = useSearchState(searchSchema);
  const [store] = useState(() => createStore(() => createView(initialSearch)));
  useEffect(() => {
    let timer: number | undefined;
    const { pathname } = location;
    const writeUrl = (): void => {
      // The editor stays mounted while the next screen loads.
      if (location.pathname === pathname) setSearch(toSearch(store.getState()));
    };
    const unsubscribe = store.subscribe((view, before) => {
      clearTimeout(timer);
      if (view.mode !== before.mode || view.seed !== before.seed) writeUrl();
      else timer = window.setTimeout(writeUrl, URL_DEBOUNCE_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, setSearch]);
  return store;
}

function toSearch({ selection, mode, seed }: EditorView): z.output<typeof searchSchema> {
  const { kind, key } = getSingleSelection(selection) ?? {};
  return {
    node: kind === 'node' ? key : undefined,
    edge: kind === 'edge' ? key : undefined,
    view: mode === 'table' ? mode : undefined,
    seed: seed ?? undefined,
  };
}

function createView({ node, edge, view, seed }: z.output<typeof searchSchema>): EditorView {
  return {
    selection: createSelection(
      node ? { kind: 'node', key: node } : edge ? { kind: 'edge', key: edge } : null,
    ),
    mode: view ?? 'canvas',
    dialog: null,
    seed: seed ?? null,
    notice: null,
  };
}
