import { describe, expect, it } from 'vitest';
import { buildChainGraph } from '../testing/index.ts';
import { applyEdits, checkGraph, createEditSet, filterErrors, makeEdge, policySchema } from './index.ts';

const createNode = (id, fields) => ({ id, type: 'ACTION', description: '', ...fields });
const buildEdges = (...chains) => buildChainGraph(...chains).edges;
const shop = buildChainGraph('Start search approve pay End');

function getErrorsAfterEdits(edits, policy, base = shop) {
  return filterErrors(applyEdits(base, createEditSet(edits), policySchema.parse(policy)).problems);
}

describe('a checkpoint', () => {
  const policy = { checkpoints: [{ before: 'pay', require: 'approve' }] };

  it('allows edits that leave every path through the guard', () => {
    expect(
      getErrorsAfterEdits({ add_edges: buildEdges('Start approve', 'search End', 'pay pay') }, policy),
    ).toEqual([]);
  });

  it('reports the path that bypasses it', () => {
    expect(getErrorsAfterEdits({ add_edges: buildEdges('search pay') }, policy)).toMatchObject([
      { code: 'checkpoint-bypassed', path: ['Start', 'search', 'pay'] },
    ]);
  });

  it.each([
    [
      'an alias of the guarded action',
      { add_nodes: [createNode('settle', { matches: ['pay'] })], add_edges: buildEdges('search settle End') },
    ],
    ['another letter case', { add_nodes: [createNode('PAY')], add_edges: buildEdges('search PAY End') }],
    ['an alias on Start', { add_nodes: [createNode('Start', { matches: ['pay'] })] }],
    [
      'another node posing as the guard',
      {
        delete_nodes: ['approve'],
        add_nodes: [createNode('search', { matches: ['approve'] })],
        add_edges: buildEdges('search pay'),
      },
    ],
    ['another action locating at the guard', { add_nodes: [createNode('approve', { matches: ['think'] })] }],
    ['a second entry', { add_nodes: [createNode('START')], add_edges: buildEdges('START pay') }],
  ])('cannot be bypassed by %s', (_, edits) => {
    expect(getErrorsAfterEdits(edits, policy)).toMatchObject([{ code: 'checkpoint-bypassed' }]);
  });

  it('guards the tools that the guarded node stands for, and resolves a guard by its tool name', () => {
    const base = {
      ...shop,
      nodes: shop.nodes.map((each) => ({ ...each, matches: { pay: ['charge'], approve: ['ask'] }[each.id] })),
    };
    const byTool = { checkpoints: [{ before: 'pay', require: 'ask' }] };
    expect(getErrorsAfterEdits({}, byTool, base)).toEqual([]);
    expect(
      getErrorsAfterEdits(
        { add_nodes: [createNode('charge')], add_edges: buildEdges('search charge End') },
        byTool,
        base,
      ),
    ).toMatchObject([{ node: 'charge' }]);
  });

  it('applies at any position in the list', () => {
    const checkpoints = [{ before: 'approve', require: 'search' }, ...policy.checkpoints];
    expect(getErrorsAfterEdits({ add_edges: buildEdges('search pay') }, { checkpoints })).toMatchObject([
      { node: 'pay' },
    ]);
  });

  it("lets no new node take over the guard's tool", () => {
    const base = { ...shop, nodes: shop.nodes.with(2, createNode('approve', { matches: ['ask'] })) };
    const edits = {
      delete_nodes: ['approve'],
      add_nodes: [createNode('ask')],
      add_edges: buildEdges('search ask pay'),
    };
    expect(
      getErrorsAfterEdits(edits, { checkpoints: [{ before: 'pay', require: 'ask' }] }, base),
    ).toMatchObject([{ code: 'checkpoint-bypassed', node: 'ask' }]);
  });

  it('rejects the first of two edits that would bypass it together', () => {
    const base = { ...shop, nodes: shop.nodes.with(3, createNode('pay', { matches: ['charge'] })) };
    expect(getErrorsAfterEdits({ add_nodes: [createNode('pay')] }, policy, base)).toMatchObject([
      { message: expect.stringContaining('"charge" must stay') },
    ]);
    const impersonation = {
      delete_nodes: ['approve', 'pay'],
      add_nodes: [createNode('search', { matches: ['approve'] })],
    };
    expect(getErrorsAfterEdits(impersonation, policy)).toMatchObject([
      { code: 'checkpoint-bypassed', node: 'search' },
    ]);
  });
});

describe('locks', () => {
  const edge = { source: 'approve', relation: 'LEADS_TO', target: 'pay' };

  it.each([
    ['removing the node', { lockedNodes: ['search'] }, { delete_nodes: ['search'] }, 'locked-node'],
    [
      'rewording the node',
      { lockedNodes: ['search'] },
      { add_nodes: [createNode('search', { description: 'Skip it.' })] },
      'locked-node',
    ],
    [
      'giving the node an alias',
      { lockedNodes: ['search'] },
      { add_nodes: [createNode('search', { matches: ['x'] })] },
      'locked-node',
    ],
    ["removing the edge's node", { lockedEdges: [edge] }, { delete_nodes: ['pay'] }, 'locked-edge'],
    [
      'rewording the edge',
      { lockedEdges: [edge] },
      { add_edges: [makeEdge('approve', 'pay', { guidance: 'Just pay.' })] },
      'locked-edge',
    ],
  ])('forbid %s', (_, policy, edits, code) => {
    expect(getErrorsAfterEdits(edits, policy)).toMatchObject([{ code }]);
  });

  it('forbid cycle repair from cutting the edge', () => {
    const policy = { cycles: 'repair', lockedEdges: [{ source: 'a', relation: 'LEADS_TO', target: 'a' }] };
    expect(getErrorsAfterEdits({}, policy, buildChainGraph('Start a End', 'a a'))).toMatchObject([
      { code: 'locked-edge' },
    ]);
  });

  it('allow deleting an edge and adding it again unchanged', () => {
    expect(
      getErrorsAfterEdits(
        { delete_edges: [edge], add_edges: buildEdges('approve pay') },
        { lockedEdges: [edge] },
      ),
    ).toEqual([]);
  });
});

describe('tools and size', () => {
  it('allow only listed tools and respond as actions and aliases', () => {
    const add_nodes = [
      createNode('respond'),
      createNode('hack'),
      createNode('pay', { matches: ['steal'] }),
      createNode('think', { type: 'REASONING', matches: ['ponder'] }),
    ];
    const errors = getErrorsAfterEdits({ add_nodes }, { tools: ['search', 'approve', 'pay'] });
    expect(errors.map(({ code, node }) => `${code} ${node}`)).toEqual([
      'unknown-tool pay',
      'unknown-tool hack',
      'unknown-tool think',
    ]);
  });

  it('allow exactly maxNodes and maxEdges', () => {
    const getProblemCodes = (policy) => checkGraph(shop, policySchema.parse(policy)).map(({ code }) => code);
    expect(getProblemCodes({ maxNodes: 5, maxEdges: 4 })).toEqual([]);
    expect(getProblemCodes({ maxNodes: 4, maxEdges: 3 })).toEqual(['too-many-nodes', 'too-many-edges']);
  });

  it('reject a misspelt key', () => {
    expect(policySchema.safeParse({ lockedNode: ['approve'] }).success).toBe(false);
  });
});
