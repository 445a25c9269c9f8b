import { expect, test } from 'vitest';
import { formatEdgeName, makeEdge } from '../graph/graph.ts';
import { buildActionSteps, buildChainGraph, buildTestOverlay } from '../testing/index.ts';
import { overlaySchema } from './overlay.ts';

const createEpisode = (actions, rest) => ({
  steps: buildActionSteps(...actions.split(' ')),
  score: null,
  ...rest,
});
const countByEdge = (edges) => Object.fromEntries(edges.map((edge) => [formatEdgeName(edge), edge.episodes]));

function updateNode(graph, id, fields) {
  return { ...graph, nodes: graph.nodes.map((node) => (node.id === id ? { ...node, ...fields } : node)) };
}

test('edges carry their traffic and their score against the average', () => {
  const overlay = buildTestOverlay(buildChainGraph('Start a End', 'a b End', 'a c End'), [
    ...Array(3).fill(createEpisode('a respond', { score: 1 })),
    createEpisode('a respond b', { score: 0 }),
  ]);
  expect(overlaySchema.parse(overlay)).toEqual(overlay);
  expect(overlay).toMatchObject({
    episodes: 4,
    mean: 0.75,
    located: 8,
    held: 1,
    locatedShare: 1,
    ghosts: [],
    unmatched: [],
  });
  expect(overlay.edges[2]).toMatchObject({ target: 'b', episodes: 1, againstAverage: -0.75, tooFew: true });
  expect(overlay.nodes.map(({ episodes }) => episodes)).toEqual([4, 4, 4, 1, 0]);
  expect(overlay.neverTaken.map(formatEdgeName)).toEqual(['a → c', 'c → End']);
});

test('the located share leaves held decisions out, and is null for an agent that only replies', () => {
  const getShare = (actions) =>
    buildTestOverlay(buildChainGraph('Start a End'), [createEpisode(actions)]).locatedShare;
  expect(getShare('respond respond a think respond')).toBe(2 / 3);
  expect(getShare('respond respond respond')).toBeNull();
});

test('a move that the graph lacks is a ghost, and so is stopping early, unless still running', () => {
  const { ghosts } = buildTestOverlay(buildChainGraph('Start a b End'), [
    createEpisode('b'),
    createEpisode('a'),
    createEpisode('a', { unfinished: true }),
  ]);
  expect(countByEdge(ghosts)).toEqual({ 'Start → b': 1, 'a → End': 1 });
});

test('decisions after an unmatched action are misses, and add no ghost', () => {
  const overlay = buildTestOverlay(buildChainGraph('Start a b End'), [createEpisode('a think respond b')]);
  expect(overlay).toMatchObject({
    decisions: 4,
    located: 2,
    ghosts: [],
    unmatched: [{ action: 'think', episodes: 1 }],
  });
});

test('an action follows the graph through a reasoning node, but not through one that stands for tools', () => {
  const graph = updateNode(buildChainGraph('Start a weigh b End'), 'weigh', { type: 'REASONING' });
  expect(buildTestOverlay(graph, [createEpisode('a b')])).toMatchObject({ neverTaken: [], ghosts: [] });
  const { ghosts } = buildTestOverlay(updateNode(graph, 'weigh', { matches: ['think'] }), [
    createEpisode('a b'),
  ]);
  expect(countByEdge(ghosts)).toEqual({ 'a → b': 1 });
});

test('parallel edges share the traffic, since an episode cannot tell them apart', () => {
  const graph = buildChainGraph('Start a');
  graph.edges.push(makeEdge('Start', 'a', { relation: 'TRIGGERS' }));
  expect(buildTestOverlay(graph, [createEpisode('a')])).toMatchObject({ neverTaken: [], ghosts: [] });
});

test('parallel calls are one decision, and each may leave from where it was made', () => {
  const steps = [{ action: 'a' }, { action: 'b', parallel: true }];
  const overlay = buildTestOverlay(buildChainGraph('Start a End', 'Start b End'), [{ steps, score: null }]);
  expect(overlay).toMatchObject({ decisions: 1, ghosts: [] });
  expect(overlay.neverTaken.map(formatEdgeName)).toEqual(['a → End']);
});
