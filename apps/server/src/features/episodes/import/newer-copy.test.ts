import { JsonTraceSerializer } from '@opentelemetry/otlp-transformer';
import { episodesApi, getUrl, projectsApi, trajectoriesApi } from '@procgraph/api';
import { expect, test } from 'vitest';
import { createChatRecord, createEpisodeRecord, uploadFiles } from '../testing/episodes.ts';
import { startProject } from '../testing/project.ts';
import { createAgentTrace, exportSpans } from '../testing/spans.ts';

const ID = '3f2b8c1e-9d4a-4b7e-8c21-5a6f7e8d9c0b';

const createTranscript = (...texts) =>
  texts.map((content, index) => {
    const role = index % 2 ? 'assistant' : 'user';
    return { type: role, sessionId: ID, uuid: `u${index}`, message: { role, content } };
  });
const createLangfuseTrace = (tools, fields = {}) => ({
  id: ID,
  timestamp: '2026-01-01T00:00:00Z',
  observations: tools.map((name) => ({ type: 'TOOL', name })),
  ...fields,
});
const setScore = ({ callApi }, id) =>
  callApi(trajectoriesApi.score, { project: 'p', body: { name: 's.csv', text: `id,score\n${id},0.5` } });
const toOtlpFile = (spans) => Buffer.from(JsonTraceSerializer.serializeRequest(spans)).toString();

test('a transcript that has grown updates its episode and keeps the score, and an older copy changes nothing', async () => {
  const [short, long] = [
    createTranscript('Fix it', 'Which?'),
    createTranscript('Fix it', 'Which?', 'Zebra', 'Done'),
  ];
  const server = await startProject({ records: short });
  await setScore(server, ID);
  await expect(server.sendFiles({ long, broken: 'hello' })).rejects.toThrow(/^broken/);
  expect((await server.listEpisodes()).episodes).toMatchObject([{ stepCount: 1 }]);

  expect(await server.sendFiles({ long })).toMatchObject({ added: 0, updated: 1, duplicates: 0 });
  expect(await server.sendFiles({ short, long })).toMatchObject({ added: 0, updated: 0, duplicates: 2 });
  expect((await server.listEpisodes({ search: 'Zebra' })).episodes).toMatchObject([
    { id: 1, stepCount: 2, score: 0.5 },
  ]);
});

test('a Langfuse trace with one more score is one episode, even within one file', async () => {
  const scores = [{ name: 'quality', value: 1 }];
  const { sendFiles, callApi, listEpisodes } = await startProject();
  const records = [createLangfuseTrace(['find']), createLangfuseTrace(['find'], { scores })];
  expect(await sendFiles({ records })).toMatchObject({ added: 1, updated: 1 });
  expect((await listEpisodes()).total).toBe(1);
  expect((await callApi(episodesApi.get, { project: 'p', episode: 1 })).metadata).toEqual({ scores });
});

test('separate parts of one trace, and chat logs that share an id, do not replace each other', async () => {
  const { sendFiles } = await startProject({
    records: [createLangfuseTrace(['find']), { ...createChatRecord('a', 0), id: ID }],
  });
  const laterPart = createLangfuseTrace(['pay', 'ship'], { timestamp: '2026-01-01T00:01:00Z' });
  expect(await sendFiles({ more: [laterPart, { ...createChatRecord('a', 1), id: ID }] })).toMatchObject({
    added: 2,
  });
});

test('a trace received both live and by file is one episode, in either order', async () => {
  const server = await startProject();
  const [liveFirst, fileFirst] = [
    createAgentTrace('A', ['find', 'pay']),
    createAgentTrace('B', ['find', 'pay']),
  ];
  await exportSpans(server.origin, 'p', [liveFirst[0], liveFirst[2]]);
  await setScore(server, liveFirst[0].spanContext().traceId);
  expect(await server.sendFiles({ a: toOtlpFile(liveFirst), b: toOtlpFile(fileFirst) })).toMatchObject({
    added: 1,
    updated: 1,
  });
  await exportSpans(server.origin, 'p', [liveFirst[2], fileFirst[0]]);
  expect((await server.listEpisodes()).episodes).toMatchObject([
    { title: 'B', stepCount: 2, status: 'finished' },
    { title: 'A', stepCount: 2, score: 0.5 },
  ]);
});

test('an export adds nothing after its episode is scored, and a later export brings the score to another project', async () => {
  const server = await startProject({
    records: [createEpisodeRecord('a', 'find', null, { externalId: 'e' })],
  });
  const downloadEpisodes = async () =>
    (await fetch(server.origin + getUrl(trajectoriesApi.export, { project: 'p' }))).text();
  const before = await downloadEpisodes();
  await setScore(server, 'e');
  expect(await server.sendFiles({ before })).toMatchObject({ added: 0, updated: 0, duplicates: 1 });
  expect((await server.listEpisodes()).episodes).toMatchObject([{ score: 0.5 }]);

  await server.callApi(projectsApi.create, { body: { id: 'other' } });
  await uploadFiles(server.origin, 'other', { before });
  expect(await uploadFiles(server.origin, 'other', { after: await downloadEpisodes() })).toMatchObject({
    added: 0,
    updated: 1,
  });
  expect((await server.callApi(trajectoriesApi.list, { project: 'other' })).episodes).toMatchObject([
    { score: 0.5 },
  ]);
});

test('attempts at one task stay apart when an exported id equals the new id of another attempt', async () => {
  const { sendFiles } = await startProject();
  const createExport = (procgraphEpisode, action) => ({
    ...createEpisodeRecord('Buy tea.', action),
    startedAt: 1_700_000_000_000,
    metadata: { procgraphEpisode },
  });
  const files = { first: [createExport(2, 'search')], second: [createExport(1, 'pay')] };
  expect(await sendFiles(files)).toMatchObject({ added: 2, updated: 0, duplicates: 0 });
});
