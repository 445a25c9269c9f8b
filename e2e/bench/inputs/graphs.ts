import {
  createSeededRandom,
  type Graph,
  type GraphEdge,
  getEdgeKey,
  type Policy,
  TEMPLATES,
} from '../../../packages/core/src/index.ts';
import { SEED } from './seed.ts';

/** In every generated graph, each action leads to the next, from the first. */
export function getActionName(position: number): string {
  return `procedure_step_${position}`;
}

/** The templates' texts over a long procedure, with steps mostly a little way forwards or back. */
export function generateGraph(nodeCount: number, edgeCount = 2 * nodeCount): Graph {
  const random = createSeededRandom(`graph ${SEED}`);
  const texts = TEMPLATES.flatMap(({ graph }) => graph.edges);
  const getNodeId = (index: number): string =>
    index <= 0 ? 'Start' : index >= nodeCount - 1 ? 'End' : getActionName(index);
  const edges = new Map<string, GraphEdge>();
  for (let count = 0; edges.size < edgeCount; count++) {
    const from = count % (nodeCount - 1);
    const to = Math.max(1, count === from ? from + 1 : from - 3 + Math.floor(random() * 14));
    const edge = {
      ...texts[count % texts.length],
      source: getNodeId(from),
      target: getNodeId(to),
    } as GraphEdge;
    edges.set(getEdgeKey(edge), edge);
  }
  const nodes = Array.from({ length: nodeCount }, (_, index) => ({
    id: getNodeId(index),
    type: 'ACTION' as const,
    description: '',
  }));
  return { nodes, edges: [...edges.values()] };
}

/** With room for the graph to double. */
export function buildPolicy({ nodes, edges }: Graph): Pick<Policy, 'maxNodes' | 'maxEdges'> {
  return { maxNodes: 2 * nodes.length, maxEdges: 2 * edges.length };
}

/** Every tenth edge gets this guidance. */
export function rewordGraph(graph: Graph, guidance: string): Graph {
  return { ...graph, edges: graph.edges.map((edge, index) => (index % 10 ? edge : { ...edge, guidance })) };
}

/** The edit set that does the same. */
export function buildRewordEdits(graph: Graph, guidance: string): { add_edges: GraphEdge[] } {
  return { add_edges: rewordGraph(graph, guidance).edges.filter((edge) => edge.guidance === guidance) };
}
