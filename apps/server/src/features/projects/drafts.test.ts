import { draftsApi, projectsApi, versionsApi } from '@procgraph/api';
import { canonicalizeGraph } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { startServer } from '../../testing/server.ts';

const project = 'demo';
const FIRST = buildChainGraph('Start a End');

const replaceGuidance = (graph, target, guidance) => ({
  ...graph,
  edges: graph.edges.map((edge) => (edge.target === target ? { ...edge, guidance } : edge)),
});

async function setUp() {
  const { callApi } = await startServer();
  await callApi(projectsApi.create, { body: { id: project, graph: FIRST } });
  const readDraft = () => callApi(draftsApi.get, { project });
  return {
    callApi,
    readDraft,
    writeDraft: async (change) =>
      callApi(draftsApi.save, { project, body: { ...(await readDraft()), ...change } }),
    commitGraph: async (graph) => {
      const { head } = await callApi(projectsApi.get, { project });
      return callApi(versionsApi.save, { project, body: { graph, parent: head } });
    },
  };
}

test('a draft starts as head, and reading it again changes nothing', async () => {
  const { readDraft } = await setUp();
  const draft = await readDraft();
  expect(draft).toMatchObject({ base: 1, graph: FIRST, baseGraph: FIRST, positions: [] });
  expect(await readDraft()).toEqual(draft);
});

test('an invalid graph and any node id are kept, and make no version', async () => {
  const { callApi, readDraft, writeDraft } = await setUp();
  const change = {
    graph: buildChainGraph('__proto__ __proto__'),
    positions: [['__proto__', { x: 10, y: -20 }]],
  };
  await writeDraft(change);
  expect(await readDraft()).toMatchObject(change);
  expect(await callApi(versionsApi.list, { project })).toHaveLength(1);
});

test('a write from a stale revision is rejected, and the newer draft is kept', async () => {
  const { readDraft, writeDraft } = await setUp();
  const { revision } = await readDraft();
  await writeDraft({ graph: buildChainGraph('Start newer End') });
  await expect(writeDraft({ revision, graph: buildChainGraph('Start stale End') })).rejects.toMatchObject({
    code: 'conflict',
  });
  expect((await readDraft()).graph).toEqual(buildChainGraph('Start newer End'));
});

test('a draft based on a version that does not exist is rejected, naming the version', async () => {
  const { writeDraft } = await setUp();
  await expect(writeDraft({ base: 9 })).rejects.toThrow('has no version 9');
});

test('a draft with only moved nodes follows head, forwards and back, and keeps its positions', async () => {
  const { callApi, readDraft, writeDraft, commitGraph } = await setUp();
  const positions = [['a', { x: 0, y: 50 }]];
  const { revision } = await writeDraft({ positions });
  const { graph } = await commitGraph(buildChainGraph('Start b a End'));
  expect((await callApi(draftsApi.revision, { project })).revision).toBeGreaterThan(revision);
  expect(await readDraft()).toMatchObject({ base: 2, graph, positions });
  await callApi(versionsApi.rollBack, { project, body: { version: 1 } });
  expect(await readDraft()).toMatchObject({ base: 1, graph: FIRST, positions });
});

test('edits are merged onto a head that changed something else', async () => {
  const { readDraft, writeDraft, commitGraph } = await setUp();
  await writeDraft({ graph: replaceGuidance(FIRST, 'a', 'Mine.') });
  await commitGraph(replaceGuidance(FIRST, 'End', 'Theirs.'));
  const { base, graph } = await readDraft();
  expect([base, ...graph.edges.map(({ guidance }) => guidance)]).toEqual([2, 'Mine.', 'Theirs.']);
});

test('a draft that conflicts with head stays as it is, on its old base', async () => {
  const { readDraft, writeDraft, commitGraph } = await setUp();
  const graph = replaceGuidance(FIRST, 'a', 'Mine.');
  const { revision } = await writeDraft({ graph });
  await commitGraph(replaceGuidance(FIRST, 'a', 'Theirs.'));
  expect(await readDraft()).toMatchObject({ revision, base: 1, graph });
});

test('an edit that one version adopted and the next one removed does not come back', async () => {
  const { readDraft, writeDraft, commitGraph } = await setUp();
  const edited = buildChainGraph('Start a End', 'Start End');
  await writeDraft({ graph: edited });
  await commitGraph(edited);
  await commitGraph(FIRST);
  const { base, graph } = await readDraft();
  expect([base, canonicalizeGraph(graph)]).toEqual([3, canonicalizeGraph(FIRST)]);
});
