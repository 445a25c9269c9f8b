import { NODE_TYPES, RELATIONS } from '../../graph/graph.ts';

/** Tells a model how to write an edit set. */
export const EDIT_FORMAT = `Reply with one JSON object and nothing else:
{"rationale": "why", "add_edges": [{"source": "id", "condition": "...", "target": "id", "guidance": "...", \
"pitfalls": "...", "relation": "LEADS_TO"}], "delete_edges": [{"source": "id", "target": "id"}], \
"add_nodes": [{"id": "...", "type": "ACTION", "description": "...", "matches": []}], "delete_nodes": ["id"]}
Adding an edge or node that exists replaces its texts. Every node needs a path to End.
Node types: ${NODE_TYPES.join(', ')}. Relations: ${RELATIONS.join(', ')}.`;

const NAME = { type: 'string', minLength: 1, maxLength: 64 };
const TEXT = { type: 'string', maxLength: 400 };

const MAX_EDITS_PER_LIST = 8;
const MAX_EDGES_OF_NEW_PROCEDURE = 40;

/**
 * The edit format as JSON Schema, for structured output. Its bounds stop a small model from looping. `build` allows only
 * added edges, and `repair` starts with a diagnosis.
 */
export function buildEditJsonSchema(purpose: 'build' | 'repair', nodeIds: readonly string[]): object {
  const id = { type: 'string', enum: nodeIds };
  const maxItems = purpose === 'build' ? MAX_EDGES_OF_NEW_PROCEDURE : MAX_EDITS_PER_LIST;
  const buildListSchema = (items: object): object => ({ type: 'array', items, maxItems });
  const edge = buildObjectSchema({
    source: id,
    condition: TEXT,
    target: id,
    guidance: TEXT,
    pitfalls: TEXT,
    relation: { type: 'string', enum: RELATIONS },
  });
  if (purpose === 'build') return buildObjectSchema({ rationale: TEXT, add_edges: buildListSchema(edge) });
  const type = { type: 'string', enum: NODE_TYPES };
  return buildObjectSchema({
    mistake: TEXT,
    first_wrong_action: id,
    tool_before_it: id,
    better_action: id,
    add_edges: buildListSchema(edge),
    delete_edges: buildListSchema(buildObjectSchema({ source: id, target: id })),
    add_nodes: buildListSchema(
      buildObjectSchema({ id, type, description: TEXT, matches: buildListSchema(NAME) }),
    ),
    delete_nodes: buildListSchema(id),
    rationale: TEXT,
  });
}

function buildObjectSchema(properties: Record<string, object>): object {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}
