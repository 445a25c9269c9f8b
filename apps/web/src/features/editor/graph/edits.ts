import {
  type EdgeRef,
  findRenames,
  formatEdgeName,
  type Graph,
  type GraphEdge,
  type GraphNode,
  getEdgeKey,
  getGraphIndex,
  makeEdge,
  nodeIdSchema,
  RELATIONS,
  type Relation,
  renameNodes,
  UserError,
} from '@procgraph/core';

// Each edit keeps the stored order, which is the order that an agent reads the edges in.

/** `name`, or else the first of `name_2`, `name_3`… that is not taken. */
export function getUniqueName(taken: Pick<ReadonlySet<string>, 'has'>, name: string): string {
  const stem = name.replace(/_\d+$/, '').slice(0, 490);
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${stem}_${count}`;
  return free;
}

export function addNode(graph: Graph, id: string, type: GraphNode['type'] = 'ACTION'): Graph {
  return { ...graph, nodes: [...graph.nodes, { id, type, description: '' }] };
}

export function addEdge(graph: Graph, edge: GraphEdge): Graph {
  return { ...graph, edges: [...graph.edges, edge] };
}

/** An edge between two nodes, under the first relation that does not join them yet. */
export function createEdge(graph: Graph, source: string, target: string): GraphEdge {
  const [relation] = getUnusedRelations(graph, { source, target });
  if (relation) return makeEdge(source, target, { relation });
  throw new UserError(
    'conflict',
    `${formatEdgeName({ source, target })} already has an edge of every relation.`,
  );
}

export function getUnusedRelations(graph: Graph, ends: Omit<EdgeRef, 'relation'>): Relation[] {
  return RELATIONS.filter((relation) => !getGraphIndex(graph).edges.has(getEdgeKey({ ...ends, relation })));
}

export function changeNode(graph: Graph, id: string, fields: Partial<GraphNode>): Graph {
  const node = getGraphIndex(graph).nodes.get(id);
  return { ...graph, nodes: graph.nodes.map((each) => (each === node ? { ...each, ...fields } : each)) };
}

/** The rename is recorded only for a node of `base`, since no version knows a new node by its earlier name. */
export function renameNode(graph: Graph, id: string, name: string, base: Graph): Graph {
  if (!nodeIdSchema.safeParse(name).success)
    throw new UserError('invalid', 'A node name must have 1 to 500 characters.');
  const { nodes } = getGraphIndex(graph);
  if (nodes.has(name)) throw new UserError('conflict', `There is already a node "${name}".`);
  const renamed = renameNodes(graph, new Map([[id, name]]));
  return isNewNode(graph, id, base)
    ? changeNode(renamed, name, { metadata: nodes.get(id)?.metadata })
    : renamed;
}

/** Whether `base` lacks the node, under this id or an earlier one. */
export function isNewNode(graph: Graph, id: string, base: Graph): boolean {
  return !getGraphIndex(base).nodes.has(id) && !findRenames(graph, base).has(id);
}

/** Rejects new ends or a new relation that another edge already has, since one of the two would be lost. */
export function changeEdge(graph: Graph, ref: EdgeRef, fields: Partial<GraphEdge>): Graph {
  const { edges } = getGraphIndex(graph);
  const edge = edges.get(getEdgeKey(ref));
  if (!edge) return graph;
  const changed = { ...edge, ...fields };
  if ((edges.get(getEdgeKey(changed)) ?? edge) !== edge) {
    throw new UserError('conflict', `${formatEdgeName(changed)} already has a ${changed.relation} edge.`);
  }
  return { ...graph, edges: graph.edges.map((each) => (each === edge ? changed : each)) };
}

/** Splits `edge` at the new node `id`. The texts stay on the first edge, so they are still served at its source. */
export function insertNode(graph: Graph, edge: EdgeRef, id: string): Graph {
  const split = changeEdge(addNode(graph, id), edge, { target: id });
  return addEdge(split, makeEdge(id, edge.target, { relation: edge.relation }));
}

/** Removes nodes by id and edges by key. The edges of a removed node are removed too. */
export function removeElements(
  graph: Graph,
  { nodes = [], edges = [] }: Partial<Record<'nodes' | 'edges', readonly string[]>>,
): Graph {
  const [ids, keys] = [new Set(nodes), new Set(edges)];
  return {
    ...graph,
    nodes: graph.nodes.filter(({ id }) => !ids.has(id)),
    edges: graph.edges.filter(
      (edge) => !ids.has(edge.source) && !ids.has(edge.target) && !keys.has(getEdgeKey(edge)),
    ),
  };
}
