import { findRenames, type Policy, renameInPolicy } from '@procgraph/core';
import { useMemo } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { useDraftState } from '../editor.ts';

/** The policy as saving the draft would leave it: its locks and checkpoints follow the draft's renames. */
export function useDraftPolicy(): Policy {
  const { policy } = useProject();
  const renames = useDraftState(({ content }) => findRenames(content.base.graph, content.graph));
  return useMemo(() => renameInPolicy(policy, renames), [policy, renames]);
}
