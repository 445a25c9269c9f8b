import {
  type EditSet,
  type Graph,
  type GraphEdge,
  getCitations,
  replaceCitedEpisodeIds,
} from '@procgraph/core';

/** The offset to add to each kind of id. */
export type IdOffsets = Record<'run' | 'candidate' | 'episode', number>;

type Json = Record<string, unknown>;

function addOffsets(record: Json, fields: Record<string, number>): Json {
  const result = { ...record };
  for (const [field, offset] of Object.entries(fields)) {
    const id = record[field];
    if (typeof id === 'number') result[field] = id + offset;
  }
  return result;
}

function createJsonRenumberer<Value>(change: (value: Value, offsets: IdOffsets) => unknown): Renumber {
  return (text, offsets) => JSON.stringify(change(JSON.parse(text), offsets));
}

/** `training` is that column of the same row, for a candidate. */
type Renumber = (text: string, offsets: IdOffsets, training: string) => string;

/** A pair's `candidate` field is a score, not an id. */
const renumberPairs = createJsonRenumberer((pairs: Json[], { episode }) =>
  pairs.map((pair) => addOffsets(pair, { retainedEpisode: episode, candidateEpisode: episode })),
);

function renumberCitations(edge: GraphEdge, { episode }: IdOffsets): GraphEdge {
  if (getCitations(edge).length === 0) return edge;
  const citations = (edge.metadata as { citations: Json[] }).citations.map((each) =>
    addOffsets(each, { episode }),
  );
  return { ...edge, metadata: { ...edge.metadata, citations } };
}

const renumberGraph = createJsonRenumberer((graph: Graph, offsets) => ({
  ...graph,
  edges: graph.edges.map((edge) => renumberCitations(edge, offsets)),
}));

/** A number in the rationale is an episode's id only if the refiner was shown that episode. */
const renumberEdits: Renumber = (text, offsets, training) => {
  const edits: EditSet = JSON.parse(text);
  const shownIds = new Set<number>(JSON.parse(training));
  return JSON.stringify({
    ...edits,
    rationale:
      edits.rationale &&
      replaceCitedEpisodeIds(edits.rationale, (id) => (shownIds.has(id) ? id + offsets.episode : id)),
    add_edges: edits.add_edges.map((edge) => renumberCitations(edge, offsets)),
  });
};

/** The columns that hold ids inside JSON. */
export const COLUMN_RENUMBERERS = new Map<string, Renumber>([
  ['versions.graph', renumberGraph],
  ['drafts.graph', renumberGraph],
  ['candidates.graph', renumberGraph],
  ['candidates.edits', renumberEdits],
  ['candidates.originalEdits', renumberEdits],
  ['candidates.pairs', renumberPairs],
  ['candidates.safetyPairs', renumberPairs],
  [
    'candidates.training',
    createJsonRenumberer((ids: number[], { episode }) => ids.map((id) => id + episode)),
  ],
  ['candidates.reason', createJsonRenumberer(addOffsets)],
  ['runs.settings', createJsonRenumberer(addOffsets)],
  ['runs.reason', createJsonRenumberer(addOffsets)],
  [
    'audit.details',
    createJsonRenumberer((details: Json & { settings?: Json; reason?: Json }, offsets) => ({
      ...addOffsets(details, offsets),
      settings: details.settings && addOffsets(details.settings, offsets),
      reason: details.reason && addOffsets(details.reason, offsets),
    })),
  ],
]);
