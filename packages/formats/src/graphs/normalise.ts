import {
  createProblem,
  EDGE_TEXTS,
  edgeSchema,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
  graphSchema,
  NODE_TYPES,
  nodeSchema,
  type Problem,
  parseOrThrow,
  RELATIONS,
  toText,
} from '@procgraph/core';
import { createFileError } from '../document.ts';
import { FieldReader, isBlank, isRecord } from '../fields.ts';
import { getDefaultType, parseNodeType, parseRelation } from './aliases.ts';

/** Converts nodes and edges to a graph, accepting the field names of other implementations. */
export function normaliseGraph(document: unknown, fileName: string): { graph: Graph; problems: Problem[] } {
  const root =
    isRecord(document) && !('nodes' in document) && isRecord(document.graph) ? document.graph : document;
  const fields = new FieldReader(isRecord(root) ? root : {});
  const [rawNodes, rawEdges] = [toNodeList(fields.take('nodes')), fields.take('edges', 'links')];
  if (!Array.isArray(rawNodes) || !Array.isArray(rawEdges)) {
    const missing = Array.isArray(rawNodes) ? 'edges' : 'nodes';
    throw createFileError(
      fileName,
      null,
      `There is no list of "${missing}". A graph is JSON or YAML with "nodes" and "edges", or a Mermaid or Graphviz diagram.`,
    );
  }

  const problems: Problem[] = [];
  const nodes = rawNodes.map((raw, at) => parseNode(raw, `${fileName}, nodes[${at}]`, problems));
  const edges = assignRelations(
    rawEdges.map((raw, at) => parseEdge(raw, `${fileName}, edges[${at}]`)),
    problems,
  );
  return {
    graph: parseOrThrow(graphSchema, { nodes, edges, ...collectMetadata(fields) }, fileName),
    problems,
  };
}

/** Nodes may also be keyed by their ids. */
function toNodeList(nodes: unknown): unknown {
  if (!isRecord(nodes)) return nodes;
  return Object.entries(nodes).map(([id, node]) =>
    isRecord(node) ? { id, ...node } : { id, description: node },
  );
}

function parseNode(raw: unknown, location: string, problems: Problem[]): GraphNode {
  const fields = new FieldReader(isRecord(raw) ? raw : { id: raw });
  const id = coerceToText(fields.takeAsWritten('id', 'node_id', 'name'));
  const written = toText(fields.take('type', 'kind', 'node_type'));
  const type = parseNodeType(written);
  const description = coerceToText(fields.take('description'));
  const matches = fields.take('matches');
  const node = parseOrThrow(
    nodeSchema,
    {
      id,
      type: type ?? getDefaultType(toText(id)),
      description,
      ...(matches ? { matches: [matches].flat() } : {}),
      ...collectMetadata(fields),
    },
    location,
  );
  if (!type && !isBlank(written)) {
    const message = `"${node.id}" has the type "${written}", which is not one of ${NODE_TYPES.join(', ')}.`;
    problems.push(createProblem('unknown-type', message, { node: node.id }));
  }
  return node;
}

interface ParsedEdge {
  edge: GraphEdge;
  /** The relation as the file has it. */
  written: string;
}

function parseEdge(raw: unknown, location: string): ParsedEdge {
  const fields = new FieldReader(isRecord(raw) ? raw : {});
  const written = toText(fields.take('relation', 'rel'));
  const edge = {
    source: coerceToText(fields.takeAsWritten('source', 'src', 'from', 'source_id')),
    target: coerceToText(fields.takeAsWritten('target', 'dst', 'to', 'target_id')),
    relation: parseRelation(written) ?? 'LEADS_TO',
    ...Object.fromEntries(EDGE_TEXTS.map((name) => [name, coerceToText(fields.take(name))])),
    ...collectMetadata(fields),
  };
  return { edge: parseOrThrow(edgeSchema, edge, location), written };
}

/** An edge with no valid relation gets the first unused one, so that parallel arrows remain two edges. */
function assignRelations(edges: readonly ParsedEdge[], problems: Problem[]): GraphEdge[] {
  const taken = new Set(
    edges.filter(({ written }) => parseRelation(written)).map(({ edge }) => getEdgeKey(edge)),
  );
  return edges.map(({ edge, written }) => {
    if (parseRelation(written)) return edge;
    const free =
      RELATIONS.map((relation) => ({ ...edge, relation })).find((each) => !taken.has(getEdgeKey(each))) ??
      edge;
    taken.add(getEdgeKey(free));
    if (!isBlank(written)) {
      const message = `${formatEdgeName(edge)} has the relation "${written}", which is not one of ${RELATIONS.join(', ')}.`;
      problems.push(createProblem('unknown-relation', message, { edge: free }));
    }
    return free;
  });
}

/** YAML makes a number of `id: 1`, and some implementations keep pitfalls as a list. */
function coerceToText(value: unknown): unknown {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return Array.isArray(value) && value.every((each) => typeof each === 'string') ? value.join('\n') : value;
}

/** Call last: merges the unread fields into the file's own `metadata`. */
function collectMetadata(fields: FieldReader): { metadata?: Record<string, unknown> } {
  const own = fields.take('metadata');
  const rest = fields.getRemaining();
  if (isBlank(own)) return Object.keys(rest).length > 0 ? { metadata: rest } : {};
  const fits = isRecord(own) && !Object.keys(rest).some((key) => Object.hasOwn(own, key));
  return { metadata: fits ? { ...rest, ...own } : { ...rest, metadata: own } };
}
