import { checkGraph, DEFAULT_POLICY, makeEdge, toEdgeRef } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { addEdge, changeNode, removeElements } from './edits.ts';
import { findFix } from './fixes.ts';

const base = buildChainGraph('Start ask pay End');
const withoutAsk = removeElements(base, { nodes: ['ask'] });
const repeated = addEdge(base, makeEdge('ask', 'pay', { guidance: 'Again.' }));

function applyFix(code, graph, rules = {}) {
  const policy = { ...DEFAULT_POLICY, ...rules };
  const problem = checkGraph(graph, policy, base).find((each) => each.code === code);
  const found = findFix(problem, { graph, base, policy });
  return { label: found.label, graph: found.buildGraph?.() ?? graph, policy: { ...policy, ...found.policy } };
}

test.each([
  ['missing-start', 'Add Start before "ask"', buildChainGraph('ask End')],
  ['missing-node', 'Add "ghost"', addEdge(base, makeEdge('pay', 'ghost'))],
  ['duplicate-node', 'Rename the second', { ...base, nodes: [...base.nodes, { ...base.nodes[1] }] }],
  ['duplicate-edge', 'Join their texts', repeated],
  ['no-exit', 'Connect it to End', buildChainGraph('Start End', 'Start a b a')],
  ['unreachable', 'Connect it from Start', buildChainGraph('Start End', 'a End')],
  ['ambiguous-match', 'Remove the match', changeNode(base, 'ask', { matches: ['pay'] })],
  ['locked-node', 'Restore it', withoutAsk, { lockedNodes: ['ask'] }],
  ['locked-node', 'Unlock it', base, { lockedNodes: ['gone'] }],
  ['locked-edge', 'Restore it', withoutAsk, { lockedEdges: [toEdgeRef(base.edges[1])] }],
  [
    'checkpoint-bypassed',
    'Delete Start → new',
    buildChainGraph('Start ask pay End', 'Start new pay'),
    { checkpoints: [{ before: 'pay', require: 'ask' }] },
  ],
  ['unknown-tool', 'Add to the tools', base, { tools: ['ask'] }],
  ['too-many-nodes', 'Raise the limit', base, { maxNodes: 2 }],
  ['too-many-edges', 'Raise the limit', base, { maxEdges: 2 }],
])('%s is gone after "%s"', (code, label, graph, rules) => {
  const fixed = applyFix(code, graph, rules);
  expect(fixed.label).toBe(label);
  expect(checkGraph(fixed.graph, fixed.policy, base).map((problem) => problem.code)).not.toContain(code);
});

test('joining repeated edges keeps both texts', () => {
  expect(applyFix('duplicate-edge', repeated).graph.edges[1].guidance).toBe('Go to pay.\nAgain.');
});

test('a restored node gets its edges back', () => {
  expect(applyFix('locked-node', withoutAsk, { lockedNodes: ['ask'] }).graph.edges).toEqual(
    expect.arrayContaining(base.edges),
  );
});
