import { episodesApi, OUTSIDE_RUNS, trajectoriesApi, versionsApi } from '@procgraph/api';
import { createSeededRandom } from '@procgraph/core';
import { buildActionSteps, buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { insertEpisode, updateEpisode } from '../queries/episodes.ts';
import { createEpisodeRecord, createStep } from '../testing/episodes.ts';
import { startProject } from '../testing/project.ts';

const graph = buildChainGraph('Start find pay End');
const records = [
  createEpisodeRecord('paid', 'find respond pay', 1),
  createEpisodeRecord('rushed', 'pay', 0),
  createEpisodeRecord('strayed', 'find refund', 0.5),
  createEpisodeRecord('chatted', 'respond'),
];

test('pages start at the newest episode, and each has the total', async () => {
  const { listEpisodes } = await startProject({ graph, records });
  expect(await listEpisodes({ limit: 1 })).toMatchObject({ total: 4, episodes: [{ title: 'chatted' }] });
  expect(await listEpisodes({ offset: 2, limit: 5 })).toMatchObject({
    episodes: [{ title: 'rushed' }, { title: 'paid' }],
  });
  expect(await listEpisodes({ offset: 9 })).toEqual({ total: 4, episodes: [] });
});

test('each filter selects its episodes, and several filters intersect', async () => {
  const { listTitles } = await startProject({ graph, records });
  const cases = [
    [{ maxScore: 0.5 }, 'rushed strayed'],
    [{ minScore: 0.5 }, 'paid strayed'],
    [{ scored: 'no' }, 'chatted'],
    [{ source: 'otlp' }, ''],
    [{ source: OUTSIDE_RUNS }, 'paid rushed strayed chatted'],
    [{ node: 'pay' }, 'paid rushed'],
    [{ from: 'find', to: 'pay' }, 'paid'],
    [{ from: 'Start', to: 'End' }, 'chatted'],
    [{ to: 'pay' }, 'paid rushed'],
    [{ from: 'never' }, ''],
    [{ action: 'refund' }, 'strayed'],
    [{ miss: 'yes' }, 'strayed'],
    [{ miss: 'no' }, 'paid rushed chatted'],
    [{ node: 'find', maxScore: 0.5, search: 'refund' }, 'strayed'],
  ];
  for (const [query, expected] of cases)
    expect((await listTitles(query)).join(' '), JSON.stringify(query)).toBe(expected);
});

test('an episode that ran with no graph does not count as guided by a version', async () => {
  const { workspace, listTitles, callApi } = await startProject();
  for (const mode of ['none', 'local-raw']) {
    insertEpisode(workspace.db, createEpisodeRecord(mode, 'find'), {
      project: 'p',
      source: 'api',
      status: 'finished',
      version: 1,
      mode,
    });
  }
  expect(await listTitles({ version: 1 })).toEqual(['local-raw']);
  expect(await callApi(trajectoriesApi.facets, { project: 'p' })).toEqual({
    sources: [{ value: 'api', count: 2 }],
    versions: [{ value: 1, count: 1 }],
    runs: [],
    models: [],
  });
});

test('more tools than the alphabet has ASCII letters stay distinct', async () => {
  const tools = Array.from({ length: 300 }, (_, index) => `t${index}`);
  const { listTitles } = await startProject({
    records: tools.map((tool) => createEpisodeRecord(tool, `${tool} +${tool}`)),
  });
  for (const tool of ['t0', 't61', 't62', 't299'])
    expect(await listTitles({ from: tool, to: tool })).toEqual([tool]);
});

test('search finds words, prefixes, phrases and Chinese, and treats no input as an operator', async () => {
  const createEpisode = (title, observation) =>
    createEpisodeRecord(title, '', null, { steps: [createStep('get_order', { observation })] });
  const { listTitles } = await startProject({
    records: [
      createEpisode('one', 'The café is NOT open'),
      createEpisode('two', '我想取消明天的航班'),
      createEpisode('three', String.raw`{"note": "open\nlate \u9000\u6b3e"}`),
    ],
  });
  const cases = [
    ['CAFE', 'one'],
    ['ope', 'one three'],
    ['"is not open"', 'one'],
    ['"open is"', ''],
    ['open OR late', ''],
    ['取消', 'two'],
    ['消取', ''],
    ['退款 late', 'three'],
    ['get_order', 'one two three'],
    ['note: (open*', 'three'],
    ['"unclosed', ''],
    ['* - \0', ''],
  ];
  for (const [search, expected] of cases)
    expect((await listTitles({ search })).join(' '), search).toBe(expected);
});

test('a running episode is listed, filtered and searched by its steps so far', async () => {
  const { callApi, listTitles } = await startProject({ graph });
  const { episodeUrl } = await callApi(episodesApi.start, { project: 'p', body: { task: 'live' } });
  const secret = episodeUrl.split('/').at(-1);
  expect(await listTitles({ search: 'find' })).toEqual([]);
  await callApi(episodesApi.step, { secret, body: buildActionSteps('find')[0] });
  expect(await listTitles({ search: 'find', node: 'find' })).toEqual(['live']);
  expect(await listTitles({ to: 'End' })).toEqual([]);
  await callApi(episodesApi.finish, { secret, body: { score: 1, output: 'farewell' } });
  expect(await listTitles({ to: 'End', search: 'farewell' })).toEqual(['live']);
});

test("an episode's failure can be searched for after its feedback has changed", async () => {
  const { callApi, listTitles, workspace } = await startProject({ graph });
  const fields = { project: 'p', source: 'api', status: 'running' };
  const episode = insertEpisode(workspace.db, createEpisodeRecord('first', 'find', null), fields);
  updateEpisode(workspace.db, episode, { status: 'failed', failure: 'The model is overloaded.' });
  await callApi(episodesApi.update, { project: 'p', episode, body: { feedback: 'Try again.' } });
  expect(await listTitles({ search: 'overloaded' })).toEqual(['first']);
});

test("the trend's located share equals the overlay's, with replies, misses and parallel calls", async () => {
  const { callApi, workspace } = await startProject({ graph });
  const random = createSeededRandom(1);
  const actions = ['find', 'pay', 'unknown', 'respond'];
  for (let length = 0; length < 30; length++) {
    const steps = Array.from({ length }, (_, index) => ({
      action: actions[Math.floor(random() * actions.length)],
      input: '',
      observation: '',
      error: null,
      parallel: index > 0 && random() < 0.3,
    }));
    const status = length % 2 ? 'running' : 'finished';
    insertEpisode(
      workspace.db,
      { task: 'Help', steps, score: null, startedAt: 0 },
      { project: 'p', source: 'api', status },
    );
  }
  const { days } = await callApi(trajectoriesApi.trend, { project: 'p' });
  const { locatedShare } = await callApi(trajectoriesApi.overlay, { project: 'p' });
  expect(days).toMatchObject([{ day: '1970-01-01', episodes: 30, locatedShare }]);
});

test('episodes filter by time and model, and the trend has a point per day with its events', async () => {
  const { callApi, listTitles, workspace } = await startProject({ graph });
  const today = new Date().toISOString().slice(0, 10);
  for (const [title, actions, score, model, time] of [
    ['first', 'find pay', 1, 'old', '2024-05-01T00:00:00Z'],
    ['second', 'find pay', 0, 'old', '2024-05-01T23:59:59Z'],
    ['third', 'find respond lookup respond pay', 0, 'new', '2024-05-03T12:00:00Z'],
    ['fourth', 'find', null, undefined, `${today}T00:00:00Z`],
  ]) {
    const record = createEpisodeRecord(title, actions, score, { model, startedAt: Date.parse(time) });
    insertEpisode(workspace.db, record, { project: 'p', source: 'api', status: 'finished' });
  }
  expect(await listTitles({ until: '2024-05-01' })).toEqual(['first', 'second']);
  expect(await listTitles({ since: '2024-05-01T12:00:00+02:00', until: '2024-05-03' })).toEqual([
    'second',
    'third',
  ]);
  expect(await listTitles({ model: 'new', search: 'pay' })).toEqual(['third']);
  await expect(listTitles({ since: 'May' })).rejects.toThrow('since');
  expect((await callApi(trajectoriesApi.facets, { project: 'p' })).models).toEqual(['new', 'old']);

  await callApi(versionsApi.publish, { project: 'p', body: { holdout: 5 } });
  expect(await callApi(trajectoriesApi.trend, { project: 'p' })).toMatchObject({
    days: [
      { day: '2024-05-01', episodes: 2, score: 0.5, locatedShare: 1 },
      { day: '2024-05-03', episodes: 1, score: 0, locatedShare: 0.5 },
      { day: today, scored: 0, score: null },
    ],
    events: [
      { day: today, kind: 'publication' },
      { day: '2024-05-03', kind: 'model', label: 'Model changed from old to new' },
    ],
  });
});
