import { episodesApi, historyApi, versionsApi } from '@procgraph/api';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { createEpisodeRecord } from './testing/episodes.ts';
import { startProject } from './testing/project.ts';

const graph = buildChainGraph('Start find confirm pay End', 'find pay');

test('each edge counts the episodes in which it was served and followed, with the scores either way', async () => {
  const { callApi } = await startProject({
    graph,
    records: [createEpisodeRecord('Imported', 'find pay', 1)],
  });
  async function runEpisode(actions, score, isGuided = true) {
    const { episodeUrl } = await callApi(episodesApi.start, {
      project: 'p',
      body: { task: 'Buy the red desk lamp' },
    });
    const secret = episodeUrl.split('/').at(-1);
    if (isGuided) await callApi(episodesApi.guidance, { secret });
    for (const action of actions) await callApi(episodesApi.step, { secret, body: { action } });
    await callApi(episodesApi.finish, { secret, body: { score } });
  }
  await runEpisode(['find', 'confirm', 'pay', 'respond'], 1);
  await runEpisode(['find', 'find', 'confirm'], 0.5);
  await runEpisode(['find', 'pay', 'respond'], 0);
  await runEpisode(['find'], 0, false);

  const usage = await callApi(historyApi.versionUsage, { project: 'p', version: 1 });
  expect(usage).toMatchObject({ episodes: 4, simulated: false });
  expect(usage.edges.map(({ served, followed }) => [served, followed.episodes])).toEqual([
    [3, 3],
    [3, 2],
    [1, 1],
    [2, 2],
    [3, 1],
  ]);
  expect(usage.edges[1].followed).toMatchObject({ mean: 0.75, meanWithout: 0, comparison: 'within-task' });

  await callApi(versionsApi.save, {
    project: 'p',
    body: { parent: 1, graph: buildChainGraph('Start find End') },
  });
  expect(await callApi(historyApi.versionUsage, { project: 'p', version: 2 })).toMatchObject({ episodes: 0 });
});
