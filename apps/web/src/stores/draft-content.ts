import type { Draft, DraftChange } from '@procgraph/api';
import {
  canonicalizeGraph,
  type Graph,
  type MergeConflict,
  type MergeSide,
  mergeGraphs,
} from '@procgraph/core';

type Positions = ReadonlyMap<string, DraftChange['positions'][number][1]>;

/** An immutable snapshot of a draft. */
export interface DraftContent {
  /** The version that the draft is based on. */
  base: { number: number; graph: Graph };
  graph: Graph;
  positions: Positions;
}

export type MergeChoices = ReadonlyMap<string, MergeSide>;

export function toContent({ base, baseGraph, graph, positions }: Omit<Draft, 'revision'>): DraftContent {
  return { base: { number: base, graph: baseGraph }, graph, positions: new Map(positions) };
}

export function toDraftChange({ base, graph, positions }: DraftContent): Omit<DraftChange, 'revision'> {
  return { base: base.number, graph, positions: [...positions] };
}

export function isSameContent(a: DraftContent, b: DraftContent): boolean {
  const serializeContent = ({ graph, positions }: DraftContent): string =>
    canonicalizeGraph(graph) + JSON.stringify([...positions]);
  return serializeContent(a) === serializeContent(b);
}

/** Three-way merge of two edits of `ancestor`. Only the graph can conflict: where both moved a node, `mine` wins. */
export function mergeContent(
  ancestor: DraftContent,
  mine: DraftContent,
  theirs: DraftContent,
  choices?: MergeChoices,
): { content: DraftContent; conflicts: MergeConflict[] } {
  if (mine === ancestor) return { content: theirs, conflicts: [] };
  if (theirs === ancestor) return { content: mine, conflicts: [] };
  const { graph, conflicts } = mergeGraphs(ancestor.graph, mine.graph, theirs.graph, choices);
  const base = mine.base.number === ancestor.base.number ? theirs.base : mine.base;
  const positions = mergePositions(ancestor.positions, mine.positions, theirs.positions);
  return { content: { base, graph, positions }, conflicts };
}

function mergePositions(ancestor: Positions, mine: Positions, theirs: Positions): Positions {
  const merged = new Map(theirs);
  for (const id of new Set([...ancestor.keys(), ...mine.keys()])) {
    const [previous, current] = [ancestor.get(id), mine.get(id)];
    if (!current) merged.delete(id);
    else if (current.x !== previous?.x || current.y !== previous.y) merged.set(id, current);
  }
  return merged;
}
