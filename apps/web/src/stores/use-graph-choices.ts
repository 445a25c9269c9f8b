import { diffGraphs } from '@procgraph/core';
import { useMemo } from 'react';
import { useProject, useVersionOptions } from '../api/use-project.ts';
import { useDraft } from './draft.ts';

export type GraphChoice = number | 'draft';

interface GraphChoices {
  options: { value: GraphChoice; label: string }[];
  /** The draft if it has changes, otherwise `head`. Undefined while the draft loads. */
  current: GraphChoice | undefined;
}

/** The graphs that episodes can be replayed against. */
export function useGraphChoices(): GraphChoices {
  const { head } = useProject();
  const draft = useDraft();
  const versions = useVersionOptions();
  const hasChanges = useMemo(() => draft && diffGraphs(draft.base.graph, draft.graph).length > 0, [draft]);
  return {
    options: [{ value: 'draft', label: 'The draft' }, ...versions],
    current: draft && (hasChanges ? 'draft' : head),
  };
}
