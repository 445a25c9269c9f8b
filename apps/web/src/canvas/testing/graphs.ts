import {
  createSeededRandom,
  type Graph,
  type GraphEdge,
  getEdgeKey,
  makeEdge,
  NODE_TYPES,
} from '@procgraph/core';

/** A procedure of this size: mostly short steps forwards, with some loops and a few long jumps. */
export function createSizedGraph(nodeCount: number, edgeCount: number, seed = 1): Graph {
  const random = createSeededRandom(seed);
  const getRandomBelow = (limit: number): number => Math.floor(random() * limit);
  const ids = [
    'Start',
    ...Array.from({ length: nodeCount - 2 }, (_, index) => `handle_step_${index}`),
    'End',
  ];
  const edges = new Map<string, GraphEdge>();
  const addEdge = (from: number, to: number): void => {
    const edge = makeEdge(ids[from] ?? 'Start', ids[Math.max(1, to)] ?? 'End', {
      condition: random() < 0.7 ? `the result of step ${from} is confirmed` : null,
      guidance: 'Go on.',
    });
    edges.set(getEdgeKey(edge), edge);
  };
  for (let to = 1; to < nodeCount; to++) addEdge(Math.max(0, to - 1 - getRandomBelow(5)), to);
  while (edges.size < edgeCount) {
    const from = getRandomBelow(nodeCount - 1);
    addEdge(from, random() < 0.06 ? getRandomBelow(nodeCount) : from - 3 + getRandomBelow(12));
  }
  return {
    nodes: ids.map((id, index) => ({
      id,
      type: NODE_TYPES[index % NODE_TYPES.length] ?? 'ACTION',
      description: '',
    })),
    edges: [...edges.values()],
  };
}
