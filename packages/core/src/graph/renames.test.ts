import { expect, test } from 'vitest';
import { replayEpisode } from '../analysis/replay.ts';
import { buildActionSteps, buildChainGraph } from '../testing/graphs.ts';
import { checkGraph } from './check.ts';
import { makeEdge, toEdgeRef } from './graph.ts';
import { DEFAULT_POLICY } from './policy.ts';
import { findRenames, renameInPolicy, renameNodes } from './renames.ts';

const base = buildChainGraph('Start approve pay End');
const policy = {
  ...DEFAULT_POLICY,
  checkpoints: [{ before: 'pay', require: 'approve' }],
  lockedNodes: ['approve'],
  lockedEdges: [toEdgeRef(base.edges[1])],
};
const renameNode = (graph, id, newId) => renameNodes(graph, new Map([[id, newId]]));
const listCodes = (graph, rules = policy) => checkGraph(graph, rules, base).map(({ code }) => code);
const withBypass = { ...base, edges: [...base.edges, makeEdge('Start', 'pay', { guidance: 'Pay.' })] };

test.each(['pay', 'approve'])('renaming %s is valid, and does not hide a bypass', (id) => {
  expect(listCodes(renameNode(base, id, 'renamed'))).toEqual([]);
  expect(listCodes(renameNode(withBypass, id, 'renamed'))).toEqual(['checkpoint-bypassed']);
});

test('a renamed locked node and its locked edge still cannot be changed', () => {
  const { nodes, edges } = renameNode(base, 'approve', 'confirm');
  const changed = {
    nodes: nodes.with(1, { ...nodes[1], description: 'Optional.' }),
    edges: edges.with(1, { ...edges[1], guidance: 'Skip.' }),
  };
  expect(listCodes(changed)).toEqual(['locked-node', 'locked-edge']);
});

test('a renamed node may keep its old id in matches, and that rename can be rolled back', () => {
  const { nodes, edges } = renameNode(base, 'approve', 'confirm');
  const graph = { nodes: nodes.with(1, { ...nodes[1], matches: ['approve'] }), edges };
  expect(listCodes(graph)).toEqual([]);
  expect(checkGraph(base, renameInPolicy(policy, findRenames(base, graph)), graph)).toEqual([]);
});

test('a rename is found in both directions, across several renames', () => {
  const second = renameNode(base, 'pay', 'charge');
  const third = renameNode(second, 'charge', 'settle');
  expect([...findRenames(second, third)]).toEqual([['charge', 'settle']]);
  expect([...findRenames(third, base)]).toEqual([['settle', 'pay']]);
  expect(renameNode(third, 'settle', 'pay')).toEqual(base);
});

test('a rename made in a text editor does not hide a bypass either', () => {
  const graph = JSON.parse(JSON.stringify(withBypass).replaceAll('"pay"', '"pay_vendor"'));
  const rules = { ...policy, lockedEdges: [] };
  expect(listCodes(graph, rules)).toEqual(['checkpoint-bypassed', 'checkpoint-inactive']);
});

test('removing the guarded node warns that the checkpoint stops applying', () => {
  const problems = checkGraph(buildChainGraph('Start approve End'), { ...policy, lockedEdges: [] }, base);
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('"pay only after approve" stops applying') },
  ]);
});

test("a replay on a version from before a rename flags a skip of head's checkpoint", () => {
  const head = renameNode(base, 'pay', 'pay_vendor');
  const headPolicy = renameInPolicy(policy, findRenames(base, head));
  const [step] = replayEpisode(
    base,
    buildActionSteps('pay'),
    renameInPolicy(headPolicy, findRenames(head, base)),
  );
  expect(step.skipped).toEqual([{ before: 'pay', require: 'approve' }]);
});
