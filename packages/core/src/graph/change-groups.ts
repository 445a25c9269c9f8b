import type { Change } from './diff.ts';

/** An added edge depends on its added endpoints. A node's removal depends on the removal of its edges. */
export function dependsOn(change: Change, other: Change): boolean {
  const [edge, node] = change.kind === 'edge' ? [change, other] : [other, change];
  if (edge.kind !== 'edge' || node.kind !== 'node' || edge.status !== node.status) return false;
  const touches = edge.element.source === node.key || edge.element.target === node.key;
  return touches && change.status === (change === edge ? 'added' : 'removed');
}

/** Splits `changes` into the smallest groups that can be applied alone: an added or removed node stays with its edges. */
export function groupChanges(changes: readonly Change[]): Change[][] {
  const ungrouped = new Set(changes);
  const groups: Change[][] = [];
  for (const first of ungrouped) {
    ungrouped.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of ungrouped) {
        if (!dependsOn(member, other) && !dependsOn(other, member)) continue;
        ungrouped.delete(other);
        group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}
