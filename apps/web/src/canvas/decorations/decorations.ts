import type { Change, EdgeRef, GraphEdge } from '@procgraph/core';

/** `through` marks edges served through nodes that are not tools, and `bypass` a path that bypasses a checkpoint. */
export type Emphasis = 'located' | 'hop1' | 'hop2' | 'through' | 'traced' | 'bypass';

/** How the episodes through an element score against those that avoid it. `muted`: too few to say. */
export type Tone = 'good' | 'bad' | 'neutral' | 'muted';

interface Decoration {
  emphasis?: Emphasis;
  change?: Change['status'];
  problem?: 'error' | 'warning';
  locked?: boolean;
  tone?: Tone;
  /** A few characters, such as `42` or `42 · 31%`: a node's badge, or an edge's label in place of its condition. */
  count?: string;
  /** No episode passed through this element. */
  neverTaken?: boolean;
}

export interface NodeDecoration extends Decoration {
  checkpoint?: boolean;
}

export interface EdgeDecoration extends Decoration {
  /** From 0 to 1, as a share of the busiest edge's traffic. Sets the width. */
  traffic?: number;
  /** The card's footer, in place of `count`. Parts are separated by ` · `, and the last are dropped if they do not fit. */
  evidence?: string;
  /** Shows the card at low zoom and in a dense graph too, as `hop1`, `hop2` and `change` do. */
  card?: boolean;
  /** The edge before a change. The card shows a word diff against its texts. */
  previous?: GraphEdge;
}

/** Compared by value for each element, so building a fresh one on every render is fine. */
export interface Decorations {
  /** By node id. */
  nodes?: ReadonlyMap<string, NodeDecoration>;
  /** By `getEdgeKey`, including ghosts. */
  edges?: ReadonlyMap<string, EdgeDecoration>;
  /** Transitions that the graph lacks, drawn dashed. They are selected and decorated like edges. */
  ghosts?: readonly EdgeRef[];
  /** Dims every element that has no `emphasis`. */
  dimRest?: boolean;
}

/** Where two layers set the same field of an element, the later one wins. */
export function mergeDecorations(...optionalLayers: (Decorations | null | undefined)[]): Decorations {
  const layers = optionalLayers.filter((layer) => layer != null);
  return {
    nodes: mergeFields(layers.flatMap((layer) => [...(layer.nodes ?? [])])),
    edges: mergeFields(layers.flatMap((layer) => [...(layer.edges ?? [])])),
    ghosts: layers.flatMap((layer) => layer.ghosts ?? []),
    dimRest: layers.some((layer) => layer.dimRest),
  };
}

export function mergeFields<Fields extends object>(entries: [string, Fields][]): Map<string, Fields> {
  const merged = new Map<string, Fields>();
  for (const [key, fields] of entries)
    merged.set(key, merged.has(key) ? { ...merged.get(key), ...fields } : fields);
  return merged;
}
