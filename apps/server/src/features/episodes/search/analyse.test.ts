import { readFileSync } from 'node:fs';
import { draftsApi, episodesApi, trajectoriesApi } from '@procgraph/api';
import { computeTraversal, getEdgeKey, makeEdge } from '@procgraph/core';
import { buildChainGraph, buildTestOverlay, getReferencePath, referenceDir } from '@procgraph/core/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGraph } from '../../../../../../packages/core/src/testing/arbitraries.ts';
import { Alphabet, encodePath } from '../queries/episode-paths.ts';
import { createPathPredicate } from '../queries/path-predicate.ts';
import { createEpisodeRecord, createStep } from '../testing/episodes.ts';
import { startProject } from '../testing/project.ts';

const graph = buildChainGraph('Start find pay End', 'find find');
const records = [
  createEpisodeRecord('a', 'find respond pay', 1),
  createEpisodeRecord('b', 'pay +find', 0),
  createEpisodeRecord('c', 'find refund pay', 0.25),
  createEpisodeRecord('d', 'respond'),
];

const shellGraph = buildChainGraph('Start test read End');
shellGraph.nodes[1].matches = ['bash(pytest*)'];
shellGraph.nodes[2].matches = ['bash(cat *)'];
const createShellStep = (command) => createStep('bash', { input: JSON.stringify({ command }) });
const shellRecords = [['cd /repo && pytest -x', 'cat a.py'], ['cat a.py', 'ls', 'pytest'], ['ls']].map(
  (commands, index) =>
    createEpisodeRecord(`shell ${index}`, '', index / 2, { steps: commands.map(createShellStep) }),
);

test.each([
  ['tool names', graph, records],
  ['call patterns', shellGraph, shellRecords],
])(
  "with %s, the stored overlay equals the in-memory one, and each count equals its filter's total",
  async (_, graph, records) => {
    const { callApi, listEpisodes } = await startProject({ graph, records });
    const overlay = await callApi(trajectoriesApi.overlay, { project: 'p' });
    expect(overlay).toMatchObject({ ...buildTestOverlay(graph, records), simulated: false });
    const figures = [
      ...overlay.nodes.map(({ id, episodes }) => [{ node: id }, episodes]),
      ...overlay.edges.map(({ key, episodes }) => [{ edge: key }, episodes]),
      ...overlay.ghosts.map(({ source, target, episodes }) => [
        { edge: getEdgeKey(makeEdge(source, target)) },
        episodes,
      ]),
      ...overlay.unmatched.map(({ action, episodes }) => [{ action }, episodes]),
      ...overlay.ranked.map(({ source, target, episodes }) => [{ from: source, to: target }, episodes]),
    ];
    for (const [query, episodes] of figures)
      expect((await listEpisodes(query)).total, JSON.stringify(query)).toBe(episodes);
  },
);

test("on any graph, the path predicate matches exactly the nodes, edges and missing edges of the episode's trace", async () => {
  const { db } = (await startProject()).workspace;
  const actions = ['a', 'b', 'approve', 'pay', 'Pay', '__proto__', 'respond', 'Start', 'End', 'other'];
  const moves = fc.array(fc.record({ action: fc.constantFrom(...actions), parallel: fc.boolean() }), {
    maxLength: 7,
  });
  const listElements = ({ nodes, edges, ghosts }) => [
    ...nodes,
    ...edges.map(getEdgeKey),
    ...ghosts.map((move) => `${move.source}>${move.target}`),
  ];
  const property = fc.property(anyGraph, moves, fc.boolean(), (graph, steps, finished) => {
    const path = encodePath(db, 'p', steps, finished);
    const alphabet = new Alphabet(db, 'p');
    const seen = new Set();
    createPathPredicate(graph, alphabet, (traversal) =>
      listElements(traversal).some((each) => !seen.add(each)),
    )(path);
    expect(seen).toEqual(new Set(listElements(computeTraversal(graph, alphabet.decode(path)))));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('the overlay can use the draft graph', async () => {
  const { callApi, listTitles } = await startProject({ graph, records });
  const draft = await callApi(draftsApi.get, { project: 'p' });
  await callApi(draftsApi.save, {
    project: 'p',
    body: { ...draft, graph: buildChainGraph('Start find refund pay End') },
  });
  expect(await callApi(trajectoriesApi.overlay, { project: 'p', query: { graph: 'draft' } })).toMatchObject({
    unmatched: [],
  });
  expect(await listTitles({ miss: 'yes', graph: 'draft' })).toEqual([]);
  expect(await listTitles({ miss: 'yes' })).toEqual(['c']);
});

test('a running episode is matched against call patterns as it grows', async () => {
  const { callApi, listTitles } = await startProject({ graph: shellGraph });
  const { episodeUrl } = await callApi(episodesApi.start, { project: 'p', body: { task: 'live' } });
  const secret = episodeUrl.split('/').at(-1);
  await callApi(episodesApi.step, { secret, body: createShellStep('pytest') });
  expect([await listTitles({ node: 'test' }), await listTitles({ node: 'read' })]).toEqual([['live'], []]);
  await callApi(episodesApi.step, { secret, body: createShellStep('cat a.py') });
  expect(await listTitles({ from: 'test', to: 'read', miss: 'no' })).toEqual(['live']);
});

test.each([
  ['the same task id', { task: 'Hi', taskId: '7' }, 'within-task'],
  ['the same task text', { task: 'Please refund order 7' }, 'within-task'],
  ['only a greeting', { task: 'Hi' }, 'across-tasks'],
])('two episodes that share %s get the matching comparison', async (_, fields, comparison) => {
  const records = [createEpisodeRecord('', 'find pay', 1, fields), createEpisodeRecord('', 'pay', 0, fields)];
  const { callApi } = await startProject({ graph, records });
  const { edges } = await callApi(trajectoriesApi.overlay, { project: 'p' });
  expect(edges[0]).toMatchObject({ comparison, difference: 1 });
});

test.skipIf(!referenceDir)('within airline tasks, transferring to a person is no better', async () => {
  const { callApi, sendFiles } = await startProject();
  await sendFiles({
    'airline.json': readFileSync(
      getReferencePath('corpus/trajectories/tau-bench/gpt-4o-airline.json'),
      'utf8',
    ),
  });
  const { ranked } = await callApi(trajectoriesApi.overlay, { project: 'p' });
  const findTransition = (target) =>
    ranked.find((each) => each.source === 'get_reservation_details' && each.target === target);
  const transfer = findTransition('transfer_to_human_agents');
  expect(transfer.mean - transfer.meanWithout).toBeCloseTo(0.47, 2);
  expect(Math.abs(transfer.difference)).toBeLessThan(0.05);
  expect(findTransition('End').difference).toBeCloseTo(0);
});
