import { PassThrough } from 'node:stream';
import { episodesApi, getUrl, projectsApi, trajectoriesApi, versionsApi } from '@procgraph/api';
import { expect, test, vi } from 'vitest';
import {
  createChatRecord,
  createEpisodeRecord,
  createStep,
  toJsonLines,
  uploadFiles,
} from '../testing/episodes.ts';
import { startProject } from '../testing/project.ts';
import { importFiles } from './import-files.ts';

const createEpisodes = (count) =>
  Array.from({ length: count }, (_, at) => createEpisodeRecord(`Task ${at}`, 'find pay', 1));

test('an import reports what it read, skips a bad line by its number, and is logged', async () => {
  const { sendFiles, callApi } = await startProject();
  const text = `${toJsonLines([createEpisodeRecord('a', 'find respond pay', 1), createEpisodeRecord('b', 'find', 0.5)])}{oops\n`;
  expect(await sendFiles({ '日志.jsonl': text })).toEqual({
    episodes: 2,
    toolCalls: 3,
    meanScore: 0.75,
    formats: ['procgraph'],
    added: 2,
    updated: 0,
    unread: [],
    duplicates: 0,
    rescored: 0,
    skipped: [{ file: '日志.jsonl', place: 'line 3', reason: expect.any(String) }],
    skippedCount: 1,
  });
  const [entry] = await callApi(versionsApi.audit, { project: 'p' });
  expect(entry).toMatchObject({
    action: 'episodes.imported',
    summary: 'Imported 2 episodes from 日志.jsonl',
  });
});

test('identical episodes in one file all count, and importing again adds only what is new', async () => {
  const duplicate = createEpisodeRecord('twin', 'find', 1);
  const { sendFiles, listEpisodes } = await startProject();
  expect(await sendFiles({ a: [duplicate, duplicate], copy: [duplicate, duplicate] })).toMatchObject({
    added: 2,
    duplicates: 2,
  });
  expect(
    await sendFiles({ grown: [duplicate, createEpisodeRecord('new', 'pay'), duplicate, duplicate] }),
  ).toMatchObject({
    added: 2,
    duplicates: 2,
  });
  expect((await listEpisodes()).total).toBe(4);
});

test('the same file can be imported into another project', async () => {
  const { callApi, origin } = await startProject({ records: createEpisodes(3) });
  await callApi(projectsApi.create, { body: { id: 'other' } });
  expect(await uploadFiles(origin, 'other', { a: createEpisodes(3) })).toMatchObject({ added: 3 });
});

test('two imports of one file at once add it once', async () => {
  const { sendFiles, listEpisodes } = await startProject();
  await Promise.all([sendFiles({ a: createEpisodes(1200) }), sendFiles({ a: createEpisodes(1200) })]);
  expect((await listEpisodes()).total).toBe(1200);
});

test('one broken file among several is named, and leaves no row of any', async () => {
  const { sendFiles, countRows } = await startProject();
  const before = countRows();
  await expect(
    sendFiles({ good: createEpisodes(1200), 'notes.txt': 'hello', late: createEpisodes(5) }),
  ).rejects.toThrow(/^notes.txt: .*Known formats/);
  expect(countRows()).toEqual(before);
});

test('an out-of-range reward late in a file rolls back the earlier batches and asks for the scale', async () => {
  const { sendFiles, countRows } = await startProject();
  const before = countRows();
  const records = [
    ...Array.from({ length: 600 }, (_, at) => createChatRecord(`Task ${at}`, 1)),
    createChatRecord('last', 5),
  ];
  await expect(sendFiles({ records })).rejects.toMatchObject({ details: { needs: 'scale', min: 1, max: 5 } });
  expect(countRows()).toEqual(before);
  expect(await sendFiles({ records }, '?scale=1..5')).toMatchObject({ added: 601, meanScore: 1 / 601 });
});

test('a file imported again under another scale rescores its episodes, except those that a table scored', async () => {
  const { sendFiles, listEpisodes, callApi } = await startProject();
  const records = [
    createChatRecord('twin', 2),
    createChatRecord('twin', 4),
    { ...createChatRecord('judged', 5), id: 'j' },
  ];
  const listScores = async () => (await listEpisodes()).episodes.map(({ score }) => score).reverse();
  await sendFiles({ records }, '?scale=0..10');
  await callApi(trajectoriesApi.score, { project: 'p', body: { name: 's.csv', text: 'id,score\nj,0.5' } });
  await expect(sendFiles({ records, broken: 'hello' }, '?scale=0..5')).rejects.toThrow(/^broken/);
  expect(await listScores()).toEqual([0.2, 0.4, 0.5]);

  expect(await sendFiles({ records }, '?scale=0..5')).toMatchObject({ added: 0, duplicates: 3, rescored: 2 });
  expect(await listScores()).toEqual([0.4, 0.8, 0.5]);
  expect((await callApi(versionsApi.audit, { project: 'p' }))[0].summary).toBe(
    'Rescored 2 episodes from records',
  );
  expect(await sendFiles({ records }, '?scale=0..5')).toMatchObject({ added: 0, rescored: 0 });
});

test('a file with rewards that was imported into a database of format 1 adds nothing', async () => {
  const { sendFiles, workspace } = await startProject({ records: [createChatRecord('a', 0.5)] });
  const key = '0tiYO7BZnuPdgoCCx_QwdV1';
  workspace.db.run('UPDATE episodes SET contentKey = ?, importedScore = NULL', key);
  expect(await sendFiles({ again: [createChatRecord('a', 0.5)] })).toMatchObject({ added: 0, duplicates: 1 });
});

test('an import in progress is invisible and does not block other writes', async () => {
  const { workspace, countRows, listTitles, callApi, listEpisodes } = await startProject();
  const chunks = new PassThrough();
  const importing = importFiles(workspace, 'p', [{ name: 'slow', chunks }]);
  chunks.write(toJsonLines(createEpisodes(600)));
  await vi.waitFor(() => expect(countRows()[0]).toBeGreaterThan(0));
  await callApi(episodesApi.start, { project: 'p', body: { task: 'live' } });
  expect(await listTitles()).toEqual(['live']);
  expect(await listTitles({ search: 'Task' })).toEqual([]);
  chunks.end();
  await importing;
  expect((await listEpisodes()).total).toBe(601);
});

test('an upload that is cancelled midway leaves no row', async () => {
  const { origin, countRows } = await startProject();
  const before = countRows();
  const body = new PassThrough();
  const controller = new AbortController();
  const headers = { 'content-type': 'multipart/form-data; boundary=cut' };
  const sent = fetch(`${origin}/api/projects/p/imports`, {
    method: 'POST',
    headers,
    body,
    duplex: 'half',
    signal: controller.signal,
  });
  body.write(
    `--cut\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n${toJsonLines(createEpisodes(600))}`,
  );
  await vi.waitFor(() => expect(countRows()[0]).toBeGreaterThan(0), { timeout: 10_000 });
  controller.abort();
  await expect(sent).rejects.toThrow();
  await vi.waitFor(() => expect(countRows()).toEqual(before), { timeout: 10_000 });
});

test('a request that is not multipart, or has no file, is told what to send', async () => {
  const { origin, sendFiles } = await startProject();
  const response = await fetch(`${origin}/api/projects/p/imports`, { method: 'POST', body: '{}' });
  expect((await response.json()).error.message).toMatch(/multipart/);
  await expect(sendFiles({})).rejects.toThrow('There is no file to import.');
});

test('a key in a trace is not stored', async () => {
  const key = `sk-${'a1B2'.repeat(12)}`;
  const { callApi, listEpisodes } = await startProject({
    records: [createEpisodeRecord('a', '', 1, { steps: [createStep('env', { observation: key })] })],
  });
  const stored = await callApi(episodesApi.get, {
    project: 'p',
    episode: (await listEpisodes()).episodes[0].id,
  });
  expect(stored.steps[0].observation).toBe('[masked]');
});

test('an export adds nothing to its own project, and brings another the same episodes with their label', async () => {
  const records = [
    createEpisodeRecord('a', 'find +pay', 0.5, { metadata: { simulated: true } }),
    createEpisodeRecord('b', 'respond'),
  ];
  const { callApi, origin, sendFiles } = await startProject({ records });
  await callApi(episodesApi.start, { project: 'p', body: { task: 'live' } });
  const exported = await (await fetch(origin + getUrl(trajectoriesApi.export, { project: 'p' }))).text();
  expect(await sendFiles({ exported })).toMatchObject({ added: 0, duplicates: 3 });

  await callApi(projectsApi.create, { body: { id: 'other' } });
  await uploadFiles(origin, 'other', { exported });
  const { episodes } = await callApi(trajectoriesApi.list, { project: 'other' });
  expect(await callApi(episodesApi.get, { project: 'other', episode: episodes[2].id })).toMatchObject({
    steps: records[0].steps,
    score: 0.5,
    simulated: true,
  });
});

test('the parts of a file that could not be read are counted by kind', async () => {
  const { sendFiles } = await startProject();
  const record = {
    messages: [{ role: 'user', content: [{ type: 'text', text: 'Hi' }, { type: 'hologram' }] }],
  };
  expect(await sendFiles({ a: [record, record] })).toMatchObject({
    added: 2,
    unread: [{ file: 'a', reason: 'content part of type "hologram"', count: 2 }],
  });
});

test('an empty file is skipped beside other files, and rejected alone', async () => {
  const { sendFiles } = await startProject();
  expect(await sendFiles({ 'empty.jsonl': '\n', 'full.jsonl': createEpisodes(1) })).toMatchObject({
    added: 1,
    skipped: [{ file: 'empty.jsonl', reason: 'empty' }],
  });
  await expect(sendFiles({ 'empty.jsonl': '\n' })).rejects.toThrow('empty.jsonl: The file is empty');
});
