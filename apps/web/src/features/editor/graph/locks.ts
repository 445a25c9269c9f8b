import { type EdgeRef, getEdgeKey, type Policy, toEdgeRef } from '@procgraph/core';

export function isLockedEdge({ lockedEdges }: Policy, edge: EdgeRef): boolean {
  const key = getEdgeKey(edge);
  return lockedEdges.some((each) => getEdgeKey(each) === key);
}

export function lockNode({ lockedNodes }: Policy, id: string, locked: boolean): Partial<Policy> {
  const others = lockedNodes.filter((each) => each !== id);
  return { lockedNodes: locked ? [...others, id] : others };
}

export function lockEdge({ lockedEdges }: Policy, edge: EdgeRef, locked: boolean): Partial<Policy> {
  const others = lockedEdges.filter((each) => getEdgeKey(each) !== getEdgeKey(edge));
  return { lockedEdges: locked ? [...others, toEdgeRef(edge)] : others };
}
