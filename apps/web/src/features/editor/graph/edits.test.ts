import { formatEdgeName, getEdgeKey, makeEdge, RELATIONS } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import {
  addEdge,
  changeEdge,
  createEdge,
  getUniqueName,
  insertNode,
  removeElements,
  renameNode,
} from './edits.ts';
import { replaceInEdges } from './search.ts';

const getEdgeNames = ({ edges }) => edges.map(formatEdgeName);

test('renaming a node updates its edges and self-loops, and keeps their order', () => {
  const graph = buildChainGraph('Start a a End');
  const renamed = renameNode(graph, 'a', '__proto__', graph);
  expect(getEdgeNames(renamed)).toEqual(['Start → __proto__', '__proto__ → __proto__', '__proto__ → End']);
  expect(renamed.nodes.map(({ id }) => id)).toEqual(['Start', '__proto__', 'End']);
});

test('a name that is taken, empty or too long is rejected', () => {
  const graph = buildChainGraph('Start a End');
  expect(() => renameNode(graph, 'a', 'End', graph)).toThrow('already a node "End"');
  for (const name of ['', 'x'.repeat(501)])
    expect(() => renameNode(graph, 'a', name, graph)).toThrow('1 to 500');
});

test('connecting the same nodes again takes the next relation, until there is none', () => {
  let graph = buildChainGraph('a b');
  for (const _ of RELATIONS.slice(1)) graph = addEdge(graph, createEdge(graph, 'a', 'b'));
  expect(graph.edges.map(({ relation }) => relation)).toEqual(RELATIONS);
  expect(() => createEdge(graph, 'a', 'b')).toThrow('every relation');
});

test('neither a new relation nor a new end overwrites another edge', () => {
  const parallel = makeEdge('a', 'b', { relation: 'TRIGGERS' });
  const graph = addEdge(buildChainGraph('a b', 'a c'), parallel);
  expect(() => changeEdge(graph, parallel, { relation: 'LEADS_TO' })).toThrow('already has a LEADS_TO edge');
  expect(() => changeEdge(graph, makeEdge('a', 'c'), { target: 'b' })).toThrow('already has');
  expect(changeEdge(graph, parallel, { target: 'c' }).edges).toHaveLength(3);
});

test("an inserted node leaves the edge's texts on the first half", () => {
  const { edges } = insertNode(buildChainGraph('a b'), makeEdge('a', 'b'), 'new');
  expect(edges).toEqual([makeEdge('a', 'new', { guidance: 'Go to b.' }), makeEdge('new', 'b')]);
});

test('deleting a node deletes its edges, and deleting an edge keeps its nodes', () => {
  const left = removeElements(buildChainGraph('a b c d e'), {
    nodes: ['b'],
    edges: [getEdgeKey(makeEdge('d', 'e'))],
  });
  expect([left.nodes.length, getEdgeNames(left)]).toEqual([4, ['c → d']]);
});

test('a unique name increments the numeric suffix', () => {
  expect(['new', 'step', 'step_2'].map((name) => getUniqueName(new Set(['step', 'step_2']), name))).toEqual([
    'new',
    'step_3',
    'step_3',
  ]);
});

test('replacing touches only the given edges, and takes both texts literally', () => {
  const graph = buildChainGraph('a b c');
  const replaced = replaceInEdges(graph, new Set([getEdgeKey(graph.edges[0])]), '.', '$&!');
  expect([replaced.count, ...replaced.graph.edges.map(({ guidance }) => guidance)]).toEqual([
    1,
    'Go to b$&!',
    'Go to c.',
  ]);
});

test('a rename is recorded for a node of the base version, and not for a new node', () => {
  const base = buildChainGraph('Start a End');
  const graph = buildChainGraph('Start a step End');
  const renamed = renameNode(renameNode(graph, 'a', 'b', base), 'b', 'c', base);
  expect(renamed.nodes[1].metadata).toEqual({ originalId: 'a' });
  expect(renameNode(graph, 'step', 'pay', base).nodes[2].metadata).toBeUndefined();
});
