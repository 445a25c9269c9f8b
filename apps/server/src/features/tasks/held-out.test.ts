import { candidatesApi, episodesApi, projectsApi, trajectoriesApi } from '@procgraph/api';
import { toText } from '@procgraph/core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startServer } from '../../testing/server.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../testing/uploads.ts';
import { importTasks } from './add-tasks.ts';

const project = 'p';
const TRAINING_INPUT = 'Restart the cache with DB_PASSWORD=tr41n-0nly-pw';

it.each([
  ['a password', 'Connect to postgres://app:s3cr3t-pw@db/orders and count the rows.'],
  ['a numeric field', { user: 'ana', password: 98127364 }],
  ['the value of a key variable', 'Open the vault with correct-horse-battery.'],
  ['both', 'Open the vault with correct-horse-battery, then set password: "s3cr3t-pw".'],
])('a held-out input with %s reaches no refiner and no seed, imported or live', async (_, input) => {
  vi.stubEnv('VAULT_TOKEN', 'correct-horse-battery');
  onTestFinished(() => vi.unstubAllEnvs());
  const { callApi, origin, workspace } = await startServer();
  await callApi(projectsApi.create, { body: { id: project } });
  importTasks(workspace, project, [{ id: 'held-out', input, split: 'test' }]);
  for (const task of [toText(input), TRAINING_INPUT])
    await uploadTrajectories(
      origin,
      project,
      buildTrajectoryLines(1, () => ({ task })),
    );
  const { episodeUrl } = await callApi(episodesApi.start, { project, body: { task: { input } } });
  await callApi(episodesApi.finish, { secret: episodeUrl.split('/').at(-1), body: { score: 1 } });

  expect(await callApi(trajectoriesApi.list, { project })).toMatchObject({ total: 3 });
  expect(await callApi(candidatesApi.propose, { project, body: { refiner: 'statistical' } })).toMatchObject({
    training: [{ title: 'Restart the cache with DB_PASSWORD=[masked]' }],
  });
  expect(await callApi(trajectoriesApi.seed, { project })).toMatchObject({ episodes: 1 });
});
