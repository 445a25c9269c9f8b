import { findRenames } from '@procgraph/core';
import type { ReactNode } from 'react';
import { useProject } from '../../../api/use-project.ts';
import { Notice } from '../../../ui/notice.tsx';
import { useAnalysis } from '../analysis.tsx';

/** What saving the draft does to checkpoints and locks. */
export function PolicyEffects(): ReactNode {
  const { base, graph, problems } = useAnalysis();
  const { checkpoints, lockedNodes, lockedEdges } = useProject().policy;
  const policyIds = new Set([
    ...checkpoints.flatMap(({ before, require }) => [before, require]),
    ...lockedEdges.flatMap(({ source, target }) => [source, target]),
    ...lockedNodes,
  ]);
  const moves = [...findRenames(base.graph, graph)]
    .filter(([oldId]) => policyIds.has(oldId))
    .map(([oldId, newId]) => `The checkpoints and locks of "${oldId}" move to its new name, "${newId}".`);
  const inactive = problems
    .filter(({ code }) => code === 'checkpoint-inactive')
    .map(({ message }) => message);
  return (
    <>
      {inactive.length > 0 && <Notice tone="warn">{inactive.join('\n')}</Notice>}
      {moves.length > 0 && <Notice tone="accent">{moves.join('\n')}</Notice>}
    </>
  );
}
