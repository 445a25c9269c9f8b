import { formatEdgeName, getEdgeKey, makeEdge } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { copyFragment, pasteFragment } from './fragment.ts';

const SOURCE = buildChainGraph('Start ask pay End');
const POSITIONS = new Map(SOURCE.nodes.map(({ id }, index) => [id, { x: 50, y: 100 * index }]));
const FRAGMENT = copyFragment(SOURCE, { nodes: ['ask', 'pay'], edges: [] }, 'shop', POSITIONS);
const CORNER = { x: 300, y: 0 };

test('copying an edge also copies its source and target', () => {
  const { nodes, edges } = copyFragment(
    SOURCE,
    { nodes: [], edges: [getEdgeKey(makeEdge('pay', 'End'))] },
    'shop',
    POSITIONS,
  );
  expect([nodes.map(({ id }) => id), edges.map(formatEdgeName)]).toEqual([['pay', 'End'], ['pay → End']]);
});

test('within its project, a fragment is pasted as a copy in the same arrangement', () => {
  const { graph, placed, selection } = pasteFragment(SOURCE, FRAGMENT, 'shop', CORNER);
  expect(graph.edges).toEqual([...SOURCE.edges, makeEdge('ask_2', 'pay_2', { guidance: 'Go to pay.' })]);
  expect([...placed]).toEqual([
    ['ask_2', CORNER],
    ['pay_2', { x: 300, y: 100 }],
  ]);
  expect([selection.nodes, graph.metadata]).toEqual([['ask_2', 'pay_2'], undefined]);
});

test('in another project, a node of the same name is the same step, and stays where it is', () => {
  const { graph, placed } = pasteFragment(buildChainGraph('Start pay End'), FRAGMENT, 'travel', CORNER);
  expect(graph.edges.map(formatEdgeName)).toEqual(['Start → pay', 'pay → End', 'ask → pay']);
  expect([...placed.keys()]).toEqual(['ask']);
});

test('pasting fills an empty text, and never overwrites a written one', () => {
  const pasteOverGuidance = (guidance) => {
    const graph = { ...buildChainGraph('ask pay'), edges: [makeEdge('ask', 'pay', { guidance })] };
    const { graph: pasted, conflicts } = pasteFragment(graph, FRAGMENT, 'travel', CORNER);
    return [pasted.edges[0].guidance, conflicts.length];
  };
  expect([pasteOverGuidance(null), pasteOverGuidance('Mine.')]).toEqual([
    ['Go to pay.', 0],
    ['Mine.', 1],
  ]);
});
