import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createMinimalGraph, formatEdgeName, makeEdge } from '../graph/index.ts';
import { buildActionSteps, buildChainGraph } from '../testing/index.ts';
import { PromptTooLongError } from '../text-generator.ts';
import { buildGuidanceContext, generateGuidance, getNeighbourhood, locate } from './index.ts';
import { locateAll } from './locate.ts';

const graph = buildChainGraph('Start search book pay End', 'search search', 'search Dup', 'search DUP');
graph.nodes.find(({ id }) => id === 'book').matches = ['reserve', 'pay'];
const locateAfter = (...actions) => locate(graph, buildActionSteps(...actions));

describe('locating', () => {
  it.each([
    [[], 'Start', 'start'],
    [['search'], 'search', 'exact'],
    [['reserve'], 'book', 'alias'],
    [['pay'], 'pay', 'exact'],
    [['SEARCH'], 'search', 'alias'],
    [['DUP'], 'DUP', 'exact'],
    [['dup'], null, 'miss'],
    [['search', 'unknown'], null, 'miss'],
    [['search', 'respond', 'respond'], 'search', 'held'],
    [['respond'], 'Start', 'held'],
    [['unknown', 'respond'], null, 'miss'],
    [['constructor'], null, 'miss'],
  ])('after %j is at %s, as %s', (actions, node, match) => {
    expect(locateAfter(...actions)).toEqual({ node, match });
  });

  it('ignores case for a node that has one name in two spellings', () => {
    const nodes = [{ id: 'search', type: 'ACTION', description: '', matches: ['Search'] }];
    expect(locate({ nodes, edges: [] }, buildActionSteps('SEARCH')).node).toBe('search');
  });

  it('moves to a node that matches the reply', () => {
    expect(locate(buildChainGraph('Start respond End'), buildActionSteps('respond'))).toEqual({
      node: 'respond',
      match: 'exact',
    });
  });

  it('counts the last of parallel calls that matches, and nothing from the decision before', () => {
    const createParallelCalls = (...actions) => actions.map((action, at) => ({ action, parallel: at > 0 }));
    expect(locate(graph, createParallelCalls('search', 'book', 'unknown')).node).toBe('book');
    expect(locate(graph, [...buildActionSteps('search'), ...createParallelCalls('x', 'y')]).match).toBe(
      'miss',
    );
  });
});

describe('the context', () => {
  it('has two outgoing hops, each edge once', () => {
    const { hop1, hop2 } = getNeighbourhood(graph, 'search');
    expect(hop1.map(formatEdgeName)).toEqual([
      'search → book',
      'search → search',
      'search → Dup',
      'search → DUP',
    ]);
    expect(hop2.map(formatEdgeName)).toEqual(['book → pay']);
  });

  it('has an edge once in hop 2 when two edges lead to its source', () => {
    const edges = [...graph.edges, makeEdge('book', 'pay', { relation: 'TRIGGERS' })];
    expect(getNeighbourhood({ ...graph, edges }, 'book').hop2.map(formatEdgeName)).toEqual(['pay → End']);
  });

  it('is local when located, and the whole graph after a miss or in a full mode', () => {
    expect(buildGuidanceContext(graph, locateAfter()).text).not.toContain('Go to End.');
    expect(buildGuidanceContext(graph, locateAfter('unknown')).text).toContain('Go to End.');
    expect(buildGuidanceContext(graph, locateAfter(), 'full-raw').text).toContain('Go to End.');
    expect(buildGuidanceContext(graph, locateAfter(), 'none').text).toBe('');
  });

  it('is empty at a node with no outgoing edge, which is not a miss', () => {
    expect(buildGuidanceContext(graph, locateAfter('End'))).toEqual({
      node: 'End',
      match: 'exact',
      hop1: [],
      hop2: [],
      passThrough: [],
      text: '',
    });
  });
});

describe('generating guidance', () => {
  const request = {
    graph,
    mode: 'local-generative',
    task: 'Fly to Oslo',
    steps: buildActionSteps('s1', 's2', 's3', 'search'),
  };

  it('gives the model the context, the task and the last three steps', async () => {
    const generateText = vi.fn(async () => ' Book next. ');
    expect(await generateGuidance(request, generateText)).toEqual({
      text: 'Book next.',
      node: 'search',
      match: 'exact',
    });
    const [{ user }] = generateText.mock.calls[0];
    expect(user).toMatch(/Fly to Oslo.*s2.*s3.*search.*Go to book\./s);
    expect(user).not.toContain('s1(');
  });

  it('calls no model in a raw mode, or for a context with no text', async () => {
    const generateText = vi.fn();
    await generateGuidance({ ...request, mode: 'local-raw' }, generateText);
    expect((await generateGuidance({ ...request, graph: createMinimalGraph() }, generateText)).text).toBe('');
    expect(generateText).not.toHaveBeenCalled();
  });

  it('shortens a prompt that the model rejects as too long', async () => {
    const generateText = async ({ user }) =>
      user.length > 3000 ? Promise.reject(new PromptTooLongError('Too long.')) : 'Book next.';
    expect(await generateGuidance({ ...request, task: 'x'.repeat(50_000) }, generateText)).toEqual({
      text: 'Book next.',
      node: 'search',
      match: 'exact',
    });
  });

  it('in local-fork mode, serves only the edge that the model chooses', async () => {
    const { text } = await generateGuidance({ ...request, mode: 'local-fork' }, async () => '\n1. The first');
    expect(text).toMatch(/^Go to book\.\nCall the reserve tool or the pay tool now/);
  });

  it.each(['5', 'I cannot tell.'])(
    'in local-fork mode, serves every edge when the model answers %j',
    async (reply) => {
      expect(await generateGuidance({ ...request, mode: 'local-fork' }, async () => reply)).toEqual(
        await generateGuidance({ ...request, mode: 'local-raw' }),
      );
    },
  );

  it('in local-fork mode, does not order the chosen step after a failed call', async () => {
    const steps = [{ ...request.steps.at(-1), error: 'No flights.' }];
    const { text } = await generateGuidance({ ...request, mode: 'local-fork', steps }, async () => '1');
    expect(text).toBe('Go to book.\nThe last call failed. Deal with its error before you continue.');
  });

  it('in local-fork mode, serves a chosen edge that has only a condition', async () => {
    const edges = ['End', 'book'].map((target) =>
      makeEdge('Start', target, { condition: `Needs ${target}` }),
    );
    const fork = { ...request, graph: { ...graph, edges }, steps: [], mode: 'local-fork' };
    expect((await generateGuidance(fork, async () => '1')).text).toBe('Reply to the user now.');
  });

  it('in local-fork mode, calls no model at a node with one edge', async () => {
    const generateText = vi.fn();
    const { text } = await generateGuidance({ ...request, mode: 'local-fork', steps: [] }, generateText);
    expect([text, generateText.mock.calls]).toEqual([expect.stringContaining('Go to search.'), []]);
  });

  it('serves the raw text when the model fails, and says so', async () => {
    const guidance = await generateGuidance(request, () => Promise.reject(new Error('down')));
    expect(guidance).toMatchObject({ text: expect.stringContaining('Go to book.'), failure: 'down' });
  });
});

it('locates from the latest decisions exactly as from the whole history', () => {
  const graph = buildChainGraph('Start a b End');
  const move = fc.record({ action: fc.constantFrom('a', 'b', 'unknown', 'respond'), parallel: fc.boolean() });
  fc.assert(
    fc.property(fc.array(move), (steps) => {
      expect(locate(graph, steps)).toEqual(locateAll(graph, steps).at(-1));
    }),
    { seed: 1, numRuns: 500 },
  );
});
