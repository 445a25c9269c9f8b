import { expect, test } from 'vitest';
import { formatEdgeName } from '../graph/graph.ts';
import { buildChainGraph } from '../testing/index.ts';
import { fixEntry } from './fix-entry.ts';

const getFixedEdges = (graph) => fixEntry(graph).graph.edges.map(formatEdgeName);

function withState(id, ...chains) {
  const graph = buildChainGraph(...chains);
  return { ...graph, nodes: graph.nodes.map((node) => (node.id === id ? { ...node, type: 'STATE' } : node)) };
}

test('a graph with an entry node needs no fix', () => {
  expect(fixEntry(buildChainGraph('START a'))).toBeNull();
});

test('a start marker is renamed, and its edges follow', () => {
  const graph = withState('__start__', '__start__ a End');
  expect(getFixedEdges(graph)).toEqual(['Start → a', 'a → End']);
  expect(fixEntry(graph).renamed).toBe('__start__');
});

test('the entry that the file declared is renamed if it is a state, and kept if it is a tool', () => {
  const metadata = { entry_id: 'b' };
  expect(getFixedEdges({ ...withState('b', 'a b End'), metadata })).toEqual(['a → Start', 'Start → End']);
  expect(getFixedEdges({ ...buildChainGraph('a b End'), metadata })).toEqual([
    'Start → b',
    'a → b',
    'b → End',
  ]);
});

test('otherwise Start is added before every node that nothing else leads to', () => {
  expect(getFixedEdges(buildChainGraph('a a End', 'b End')).slice(0, 2)).toEqual(['Start → a', 'Start → b']);
  expect(getFixedEdges(buildChainGraph('a b a End'))[0]).toBe('Start → a');
});
