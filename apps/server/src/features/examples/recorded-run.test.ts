import { candidatesApi, episodesApi, projectsApi, runsApi } from '@procgraph/api';
import { expect, it } from 'vitest';
import { startServer } from '../../testing/server.ts';

it('opens the recorded run with no model configured, any number of times', async () => {
  const { callApi } = await startServer();
  for (const id of ['first', 'second'])
    await callApi(projectsApi.create, { body: { id, example: 'travel-recorded' } });

  const project = 'second';
  const { id } = (await callApi(runsApi.list, { project })).findLast(
    ({ settings }) => settings.kind === 'evolution',
  );
  const run = await callApi(runsApi.get, { project, run: id });
  expect(run).toMatchObject({ status: 'finished', simulated: false, modelIds: { refiner: ['SmolLM3-3B'] } });

  const { exchanges, training } = await callApi(candidatesApi.get, { project, candidate: run.rounds[0].id });
  expect(exchanges[0].reply).toContain('add_edges');
  const episode = await callApi(episodesApi.get, { project, episode: training[0].id });
  expect(episode).toMatchObject({ model: 'SmolLM3-3B', feedback: expect.any(String) });
});
