import { episodesApi, trajectoriesApi } from '@procgraph/api';
import { expect, test } from 'vitest';
import { createEpisodeRecord } from './testing/episodes.ts';
import { startProject } from './testing/project.ts';

const records = [
  createEpisodeRecord('a', 'find', null, { externalId: '__proto__' }),
  createEpisodeRecord('b', 'find', 0, { taskId: 'alone' }),
  createEpisodeRecord('c', 'find', null, { taskId: 'shared' }),
  createEpisodeRecord('d', 'find', null, { taskId: 'shared' }),
];

test('scores join by episode id or task id, and unmatched ids are reported', async () => {
  const { callApi, listEpisodes, sendFiles } = await startProject({ records });
  const body = { name: 'scores.csv', text: 'id,score\n__proto__,5\nalone,3\nshared,1\nnobody,2\n' };
  await expect(callApi(trajectoriesApi.score, { project: 'p', body })).rejects.toMatchObject({
    details: { needs: 'scale' },
  });
  expect(await callApi(trajectoriesApi.score, { project: 'p', body: { ...body, scale: '1..5' } })).toEqual({
    scored: 2,
    replaced: 1,
    unmatched: ['nobody'],
    ambiguous: ['shared'],
  });
  expect((await listEpisodes()).episodes.map(({ score }) => score)).toEqual([null, null, 0.5, 1]);
  expect(await sendFiles({ records })).toMatchObject({ added: 0 });
});

test("scores join by the number shown, unless the table's numbers are task ids", async () => {
  const { callApi, listEpisodes } = await startProject({
    records: [createEpisodeRecord('a', 'find', null, { taskId: '3' }), records[1]],
  });
  const attachScores = (text) =>
    callApi(trajectoriesApi.score, { project: 'p', body: { name: 'scores.csv', text } });
  expect(await attachScores('id,score\n3,1\n2,1\n')).toMatchObject({ scored: 1, unmatched: ['2'] });
  await callApi(episodesApi.start, { project: 'p', body: {} });
  expect(await attachScores('id,score\n3,0\n')).toMatchObject({ scored: 0, ambiguous: ['3'] });
  expect(await attachScores('episode,score\n#3,0.5\n2,0.25\n')).toMatchObject({ scored: 2 });
  expect((await listEpisodes()).episodes).toMatchObject([
    { score: 0.5, status: 'finished' },
    { score: 0.25 },
    { score: 1 },
  ]);
});
