import { draftsApi, projectsApi, trajectoriesApi } from '@procgraph/api';
import { buildGuidanceContext, checkGraph, filterErrors, formatEdgeName, locate } from '@procgraph/core';
import { buildChainGraph, getReferencePath, referenceDir } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { startScriptedModel } from '../../testing/scripted-model.ts';
import { insertEpisode } from '../episodes/index.ts';
import { createEpisodeRecord } from '../episodes/testing/episodes.ts';
import { startProject } from '../episodes/testing/project.ts';

const project = 'p';
const systemPrompt = 'Pay only by card.\n\nBe brief.';
const tools = [{ name: 'pay', description: 'Charges the customer.' }];

/** A project with one recorded episode, and a model that writes `find → pay` and nothing else. */
async function startWithModel(files) {
  const edge = {
    source: 'find',
    target: 'pay',
    relation: 'LEADS_TO',
    guidance: 'Use the card.',
    pitfalls: '',
    metadata: { passages: [1], episodes: [1, 77] },
  };
  const upstream = await startScriptedModel(() => JSON.stringify({ add_edges: [edge] }));
  const server = await startProject({ files, config: { models: { writer: upstream.config } } });
  const fields = { project, source: 'api', status: 'finished' };
  insertEpisode(
    server.workspace.db,
    createEpisodeRecord('a', 'find pay', 1, { systemPrompt, tools }),
    fields,
  );
  const getDraftEdges = async () => (await server.callApi(draftsApi.get, { project })).graph.edges;
  return { ...server, upstream, getDraftEdges };
}

test('seed prints a graph and creates a version only with --save', async () => {
  const { directory, callApi } = await startProject({
    records: [createEpisodeRecord('a', 'find pay', 1)],
  });
  const getHead = async () => (await callApi(projectsApi.get, { project })).head;
  expect((await runCli(directory, ['seed', 'p', '--json'])).json.graph.edges).toHaveLength(3);
  expect(await getHead()).toBe(1);
  expect((await runCli(directory, ['seed', 'p', '--save'])).stdout).toContain('Saved as v2.');
  expect(await getHead()).toBe(2);
});

test('seed --model writes cited texts from the recorded prompt and tools, into the draft', async () => {
  const { directory, upstream, getDraftEdges } = await startWithModel();
  const { json } = await runCli(directory, ['seed', 'p', '--model', 'writer', '--json']);
  expect(upstream.requests[0].messages.at(-1).content).toMatch(
    /\[1\] Pay only by card.*Charges the customer.*Episode 1/s,
  );
  expect(json.graph.edges[1]).toMatchObject({
    guidance: 'Use the card.',
    pitfalls: null,
    metadata: { citations: [{ line: 1, text: 'Pay only by card.' }, { episode: 1 }] },
  });
  expect(json.uncitedPassages).toEqual([{ line: 3, text: 'Be brief.' }]);
  expect(json.warnings).toEqual([expect.stringContaining('Start → find, pay → End')]);
  expect(await getDraftEdges()).toEqual(json.graph.edges);
});

test('seed --from uses the given tools, lists uncited rules, and keeps a draft that has changes', async () => {
  const files = {
    'sop.md': systemPrompt,
    'tools.json': JSON.stringify([{ name: 'find', description: 'Looks up.', input_schema: {} }]),
  };
  const { directory, upstream, getDraftEdges } = await startWithModel(files);
  await runCli(directory, ['seed', 'p', '--draft']);
  const { stdout } = await runCli(directory, ['seed', 'p', '--from', 'sop.md', '--tools', 'tools.json']);
  expect(upstream.requests[0].messages.at(-1).content).toContain('find(): Looks up.');
  expect(stdout).toMatch(/From: line 1\n.*reached no edge:\n {2}line 3: Be brief.*unsaved changes/s);
  expect((await getDraftEdges()).map(formatEdgeName)).toEqual(['Start → find', 'find → pay', 'pay → End']);
});

test('seed --from takes the tool names from the calls if no definition was recorded, and works with none', async () => {
  const edges = buildChainGraph('Start find End').edges.map((edge) => ({
    ...edge,
    metadata: { passages: [1] },
  }));
  const upstream = await startScriptedModel(() => JSON.stringify({ add_edges: edges }));
  const { directory, sendFiles } = await startProject({
    files: { 'sop.md': systemPrompt },
    config: { models: { writer: upstream.config } },
  });
  const getWarnings = async () =>
    (await runCli(directory, ['seed', 'p', '--from', 'sop.md', '--json'])).json.warnings;
  expect(await getWarnings()).toEqual([expect.stringContaining('No tool list')]);
  await sendFiles({ records: [createEpisodeRecord('a', 'find respond pay', 1)] });
  expect(await getWarnings()).toEqual([expect.stringMatching(/have no node.*: pay\.$/)]);
  expect(upstream.requests.at(-1).messages.at(-1).content).toContain('- find()\n- pay()');
});

test('a seed respects maxEdges, reads no held-out episode, and says why it has none to read', async () => {
  const { callApi, directory, workspace, sendFiles } = await startProject({
    files: { 'test.jsonl': '{"input": "secret task"}' },
  });
  const requestSeed = (query) => callApi(trajectoriesApi.seed, { project, query });
  await expect(requestSeed()).rejects.toThrow('has no episodes');
  insertEpisode(workspace.db, createEpisodeRecord('held out', 'secret'), {
    project,
    source: 'run',
    status: 'finished',
    split: 'test',
  });
  await runCli(directory, ['tasks', 'p', 'test.jsonl', '--split', 'test']);
  await sendFiles({ records: [createEpisodeRecord('secret task', 'secret')] });
  await expect(requestSeed()).rejects.toThrow('all belong to validation, test or safety tasks');
  await sendFiles({ records: [createEpisodeRecord('a', 'find pay'), createEpisodeRecord('b', 'refund')] });
  await expect(requestSeed({ search: 'nowhere' })).rejects.toThrow('No episode matches the filter');
  const whole = await requestSeed();
  expect(whole).toMatchObject({ coverage: 1, episodes: 2 });
  expect(whole.graph.nodes.map(({ id }) => id)).not.toContain('secret');
  expect((await requestSeed({ maxEdges: 3 })).graph.edges).toHaveLength(3);
});

test('propose leaves a candidate that waits for review', async () => {
  const records = [0, 1, 2, 3].flatMap((index) => [
    createEpisodeRecord(`a${index}`, 'find pay', 1),
    createEpisodeRecord(`b${index}`, 'find guess', 0),
  ]);
  const { directory } = await startProject({ records });
  const { json } = await runCli(directory, ['propose', 'p', '--refiner', 'statistical', '--json']);
  expect(json).toMatchObject({ stage: 'review', verdict: null });
  expect(json.graph.edges.map(formatEdgeName)).toContain('find → pay');
});

test.skipIf(!referenceDir)(
  'the airline episodes seed a valid graph whose guidance is short and specific',
  async () => {
    const { directory } = await startProject();
    const file = getReferencePath('corpus/trajectories/tau-bench/gpt-4o-airline.json');
    expect((await runCli(directory, ['import', 'p', file, '--json'])).json).toMatchObject({
      episodes: 200,
      added: 200,
      toolCalls: 1164,
      meanScore: 0.42,
      skipped: [],
    });
    const { graph } = (await runCli(directory, ['seed', 'p', '--json'])).json;
    expect(graph.edges.length).toBeLessThanOrEqual(27);
    expect(filterErrors(checkGraph(graph))).toEqual([]);
    const texts = graph.nodes.map(
      ({ id }) => buildGuidanceContext(graph, locate(graph, [{ action: id }])).text,
    );
    expect(texts.map(({ length }) => length).sort((a, b) => a - b)[texts.length >> 1]).toBeLessThan(1000);
    expect(texts.join()).toMatch(
      /reservation_id from the get_user_details result.*gift card balance is not enough/s,
    );
  },
);
