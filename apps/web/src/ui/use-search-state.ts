import { useNavigate, useSearch } from '@tanstack/react-router';
import { useCallback, useMemo } from 'react';
import type { z } from 'zod';

/** Merges `change` into the URL's query; undefined removes a key. `push` adds a history entry. */
type SetSearch<State> = (change: Partial<State>, options?: { push?: boolean }) => void;

/**
 * State kept in the URL's query. Define the schema outside the component, with every field optional or
 * defaulted. A value that does not fit its field counts as absent.
 */
export function useSearchState<S extends z.ZodObject>(schema: S): [z.output<S>, SetSearch<z.output<S>>] {
  const search = useSearch({ from: '__root__' });
  const navigate = useNavigate();

  const state = useMemo(() => {
    const invalidKeys = new Set(schema.safeParse(search).error?.issues.map(({ path }) => path[0]));
    return schema.parse(Object.fromEntries(Object.entries(search).filter(([key]) => !invalidKeys.has(key))));
  }, [schema, search]);

  const setState = useCallback<SetSearch<z.output<S>>>(
    (change, { push = false } = {}) => {
      navigate({ to: '.', search: (old) => ({ ...old, ...change }), replace: !push, resetScroll: false });
    },
    [navigate],
  );
  return [state, setState];
}
