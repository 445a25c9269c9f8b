import { candidatesApi, getUrl, historyApi, projectsApi, runsApi, versionsApi } from '@procgraph/api';
import { diffGraphs, getEdgeKey, makeEdge } from '@procgraph/core';
import { readGraph } from '@procgraph/formats/graphs';
import { expect, test } from 'vitest';
import { startServer } from '../../../testing/server.ts';

const project = 'desk';

function createGraph(texts, middle = 'pay') {
  return {
    nodes: ['Start', middle, 'End'].map((id) => ({ id, type: 'STATE', description: '' })),
    edges: [makeEdge('Start', middle, texts), makeEdge(middle, 'End')],
  };
}

async function createProjectWithVersions(first, ...later) {
  const server = await startServer();
  const { callApi } = server;
  await callApi(projectsApi.create, { body: { id: project, graph: first } });
  const saveGraph = (graph, parent) => callApi(versionsApi.save, { project, body: { graph, parent } });
  for (const [index, graph] of later.entries()) await saveGraph(graph, index + 1);
  const getHistory = (target = 'pay', version = undefined) =>
    callApi(historyApi.edge, { project, query: { edge: getEdgeKey(makeEdge('Start', target)), version } });
  return { ...server, saveGraph, getHistory };
}

const summarizeRevisions = ({ revisions }) =>
  revisions.map(({ version, status, wrote }) => [version.number, status, wrote]);

test('each text is credited to the version that last wrote it', async () => {
  const { getHistory } = await createProjectWithVersions(
    createGraph({ condition: 'asked', guidance: 'Pay.' }),
    createGraph({ condition: 'asked', guidance: 'Confirm, then pay.' }),
    createGraph({ condition: 'asked', guidance: 'Confirm, then pay.' }),
    createGraph({ condition: 'asked', guidance: 'Confirm, then pay.', pitfalls: 'Twice.' }),
  );
  expect(summarizeRevisions(await getHistory())).toEqual([
    [4, 'changed', ['pitfalls']],
    [2, 'changed', ['guidance']],
    [1, 'added', ['condition']],
  ]);
  expect(summarizeRevisions(await getHistory('pay', 1))).toEqual([[1, 'added', ['condition', 'guidance']]]);
  expect(summarizeRevisions(await getHistory('nowhere'))).toEqual([]);
});

test("renaming a node does not change the attribution of its edges' texts", async () => {
  const { getHistory } = await createProjectWithVersions(
    createGraph({ guidance: 'Pay.' }),
    createGraph({ guidance: 'Pay.' }, 'settle'),
  );
  expect(summarizeRevisions(await getHistory('settle'))).toEqual([
    [2, 'moved', []],
    [1, 'added', ['guidance']],
  ]);
  expect(summarizeRevisions(await getHistory('pay'))).toEqual([
    [2, 'removed', []],
    [1, 'added', []],
  ]);
});

test('a rolled-back version is not in the history of later versions', async () => {
  const { callApi, saveGraph, getHistory } = await createProjectWithVersions(
    createGraph({ guidance: 'Pay.' }),
    createGraph({ guidance: 'Rush.' }),
  );
  await callApi(versionsApi.rollBack, { project, body: { version: 1 } });
  await saveGraph(createGraph({ guidance: 'Pay.', pitfalls: 'Twice.' }), 1);
  expect(summarizeRevisions(await getHistory())).toEqual([
    [3, 'changed', ['pitfalls']],
    [1, 'added', ['guidance']],
  ]);
});

test('only rejected candidates that touched the edge are listed with it', async () => {
  const { callApi, getHistory } = await createProjectWithVersions(createGraph({ guidance: 'Pay.' }));
  for (const edge of [makeEdge('Start', 'pay', { guidance: 'Rush.' }), makeEdge('Start', 'End')]) {
    const { id } = await callApi(candidatesApi.submit, {
      project,
      body: { base: 1, edits: { add_edges: [edge] } },
    });
    await callApi(candidatesApi.review, {
      project,
      candidate: id,
      body: { action: 'decline', reason: 'Too hasty' },
    });
  }
  expect((await getHistory()).refused).toMatchObject([{ id: 1, verdict: 'declined' }]);
});

test('a text from a run names its round, its refiner and the evidence', async () => {
  const { callApi, waitForRuns } = await startServer();
  await callApi(projectsApi.create, { body: { id: project, example: 'travel' } });
  const run = await callApi(runsApi.launch, {
    project,
    body: { kind: 'evolution', agent: 'simulated-travel', rounds: 3, report: false },
  });
  await waitForRuns();
  const round = (await callApi(runsApi.get, { project, run: run.id })).rounds.findLast(
    ({ version, edits }) => version && edits.add_edges.length > 0,
  );
  const query = { edge: getEdgeKey(round.edits.add_edges[0]), version: round.version };
  const [latest] = (await callApi(historyApi.edge, { project, query })).revisions;
  expect(latest.candidate).toMatchObject({
    id: round.id,
    round: round.round,
    author: 'statistical',
    episodes: 20,
    simulated: true,
  });
}, 60_000);

test.each([
  ['json', 'json'],
  ['yaml', 'yaml'],
  ['mermaid', 'mmd'],
])('a version downloads as %s that reads back the same', async (format, extension) => {
  const graph = createGraph({ guidance: 'Say "no" <b>first</b>.' });
  const { origin } = await createProjectWithVersions(graph);
  const response = await fetch(
    origin + getUrl(versionsApi.export, { project, version: 1, query: { format } }),
  );
  expect(response.headers.get('content-disposition')).toContain(`desk-v1.${extension}`);
  expect(diffGraphs(graph, (await readGraph(await response.text(), `graph.${extension}`)).graph)).toEqual([]);
});
