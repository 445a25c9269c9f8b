import type { DraftChange } from '@procgraph/api';
import { diffGraphs, mergeGraphs } from '@procgraph/core';
import type { Db } from '../../platform/db/database.ts';
import { getGraph, listVersions } from './queries/versions.ts';

type BasedGraph = Pick<DraftChange, 'base' | 'graph'>;

/**
 * Merges a draft onto `head`, or onto the latest version that causes no conflict. Merging one version at a time
 * keeps an edit that one version adopted from conflicting with later changes to it.
 */
export function rebaseDraft(db: Db, project: string, { base, graph }: BasedGraph, head: number): BasedGraph {
  if (base === head) return { base, graph };
  let baseGraph = getGraph(db, project, base);
  for (const number of listVersionsBetween(db, project, base, head)) {
    if (diffGraphs(baseGraph, graph).length === 0) break;
    const next = getGraph(db, project, number);
    const merged = mergeGraphs(baseGraph, graph, next);
    if (merged.conflicts.length === 0) [base, baseGraph, graph] = [number, next, merged.graph];
  }
  const isUntouched = diffGraphs(baseGraph, graph).length === 0;
  return isUntouched ? { base: head, graph: getGraph(db, project, head) } : { base, graph };
}

/**
 * The versions after `base` up to `head`, following parents. Only `head` if `base` is not its ancestor, as after a
 * rollback.
 */
function listVersionsBetween(db: Db, project: string, base: number, head: number): number[] {
  const parents = new Map(listVersions(db, project).map(({ number, parent }) => [number, parent]));
  const lineage: number[] = [];
  for (let current: number | null = head; current !== base; current = parents.get(current) ?? null) {
    if (current === null) return [head];
    lineage.push(current);
  }
  return lineage.reverse();
}
