import {
  type Change,
  convertChangesToEdits,
  dependsOn,
  diffGraphs,
  type EdgeText,
  type EditSet,
  type Graph,
  listChangedEdgeFields,
  listChangedNodeFields,
  mergeGraphs,
} from '@procgraph/core';

export type RewordedTexts = Partial<Record<EdgeText | 'description', string>>;

/** A reviewer's modifications to a candidate's changes, keyed by `getChangeId`. It must be JSON-serializable. */
export interface Revision {
  dropped: readonly string[];
  reworded: Readonly<Record<string, RewordedTexts>>;
}

export const NO_REVISION: Revision = { dropped: [], reworded: {} };

export function getChangeId({ kind, key }: Change): string {
  return `${kind} ${key}`;
}

/** Keeping a change keeps its dependencies; dropping a change drops its dependents. */
export function setKept(
  revision: Revision,
  changes: readonly Change[],
  change: Change,
  isKept: boolean,
): Revision {
  const linked = changes.filter((other) => (isKept ? dependsOn(change, other) : dependsOn(other, change)));
  const ids = new Set([change, ...linked].map(getChangeId));
  const others = revision.dropped.filter((id) => !ids.has(id));
  return { ...revision, dropped: isKept ? others : [...others, ...ids] };
}

export function rewordChange(revision: Revision, change: Change, texts: RewordedTexts): Revision {
  const id = getChangeId(change);
  return { ...revision, reworded: { ...revision.reworded, [id]: { ...revision.reworded[id], ...texts } } };
}

/** The change with the reviewer's wording in place of the refiner's. */
export function applyRewording({ reworded }: Revision, change: Change): Change {
  const texts = reworded[getChangeId(change)];
  if (!texts || !change.after) return change;
  if (change.kind === 'node') {
    const after = { ...change.after, ...texts };
    const fields = change.before ? listChangedNodeFields(change.before, after) : [];
    return { ...change, element: after, after, fields };
  }
  const after = { ...change.after, ...texts };
  const fields = change.before ? listChangedEdgeFields(change.before, after) : [];
  return { ...change, element: after, after, fields };
}

export function getKeptChanges(revision: Revision, changes: readonly Change[]): Change[] {
  const dropped = new Set(revision.dropped);
  return changes
    .filter((change) => !dropped.has(getChangeId(change)))
    .map((change) => applyRewording(revision, change));
}

/** The edits that bring a candidate's changes to `head`, keeping what `head` has changed in other fields. */
export function rebaseEdits(base: Graph, candidate: Graph, head: Graph): EditSet {
  return convertChangesToEdits(diffGraphs(head, mergeGraphs(base, candidate, head).graph));
}
