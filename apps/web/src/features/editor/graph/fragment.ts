import { type Graph, getEdgeKey, getGraphIndex, type MergeResult, mergeGraphs } from '@procgraph/core';
import { z } from 'zod';
import type { Point, Positions, Selection } from '../../../canvas/index.ts';
import { getUniqueName } from './edits.ts';

const EMPTY_GRAPH: Graph = { nodes: [], edges: [] };

/** Stored in the copied graph's metadata, so that the clipboard holds an ordinary graph file. */
const originSchema = z.object({
  project: z.string(),
  positions: z.array(z.tuple([z.string(), z.object({ x: z.number(), y: z.number() })])),
});

/** The selected nodes with the edges between them, and the selected edges with their ends. */
export function copyFragment(
  graph: Graph,
  selection: Selection,
  project: string,
  positions: Positions,
): Graph {
  const [chosen, keys] = [new Set(selection.nodes), new Set(selection.edges)];
  const edges = graph.edges.filter(
    (edge) => keys.has(getEdgeKey(edge)) || (chosen.has(edge.source) && chosen.has(edge.target)),
  );
  const ids = new Set([...chosen, ...edges.flatMap(({ source, target }) => [source, target])]);
  const copiedFrom = { project, positions: [...positions].filter(([id]) => ids.has(id)) };
  return { nodes: graph.nodes.filter(({ id }) => ids.has(id)), edges, metadata: { copiedFrom } };
}

/**
 * Adds what `graph` lacks and fills its empty texts. Where both have a text, that of `graph` is kept and a
 * conflict is reported.
 */
export function joinGraphs(graph: Graph, addition: Graph, ancestor: Graph = EMPTY_GRAPH): MergeResult {
  return mergeGraphs(ancestor, graph, { ...addition, metadata: ancestor.metadata });
}

export interface PasteResult extends MergeResult {
  selection: Selection;
  /** The positions of the new nodes. Empty if the fragment has no positions. */
  placed: Positions;
}

/**
 * Within a project, pasting makes copies under new names. From anywhere else, a node of the same name is the
 * same step, since a tool's node must keep its name. `corner` is the top left of where the new nodes go.
 */
export function pasteFragment(graph: Graph, fragment: Graph, project: string, corner: Point): PasteResult {
  const origin = originSchema.safeParse(fragment.metadata?.copiedFrom).data;
  const existing = getGraphIndex(graph).nodes;
  const names = new Map<string, string>();
  const taken = new Set([...existing.keys(), ...fragment.nodes.map(({ id }) => id)]);
  for (const { id } of origin?.project === project ? fragment.nodes : []) {
    if (!existing.has(id)) continue;
    const name = getUniqueName(taken, id);
    names.set(id, name);
    taken.add(name);
  }
  const getNewName = (id: string): string => names.get(id) ?? id;
  // A copy gets no `matches`, since an action locates at one node only, and no `metadata.originalId`.
  const nodes = fragment.nodes.map((node) =>
    names.has(node.id) ? { ...node, id: getNewName(node.id), matches: undefined, metadata: undefined } : node,
  );
  const edges = fragment.edges.map((edge) => ({
    ...edge,
    source: getNewName(edge.source),
    target: getNewName(edge.target),
  }));

  const newPositions = (origin?.positions ?? []).filter(([id]) => !existing.has(getNewName(id)));
  const [left, top] = [
    Math.min(...newPositions.map(([, { x }]) => x)),
    Math.min(...newPositions.map(([, { y }]) => y)),
  ];
  return {
    ...joinGraphs(graph, { nodes, edges }),
    selection: { nodes: nodes.map(({ id }) => id), edges: edges.map(getEdgeKey) },
    placed: new Map(
      newPositions.map(([id, { x, y }]) => [
        getNewName(id),
        { x: x - left + corner.x, y: y - top + corner.y },
      ]),
    ),
  };
}
