import { candidatesApi, projectsApi, runsApi } from '@procgraph/api';
import { EXAMPLES } from '@procgraph/environments';
import { expect, it } from 'vitest';
import { startServer } from '../../../testing/server.ts';
import { importTasks } from '../../tasks/index.ts';

const {
  PROCGRAPH_TEST_BASE_URL: baseUrl,
  PROCGRAPH_TEST_MODEL: model = 'default',
  PROCGRAPH_TEST_KEY,
} = process.env;

it.skipIf(!baseUrl)(
  'a real model proposes a valid travel procedure that solves a validation task',
  { timeout: 3_600_000 },
  async () => {
    const settings = {
      provider: 'openai-compatible',
      baseUrl,
      model,
      temperature: 0,
      timeoutSeconds: 1200,
      apiKeyEnv: PROCGRAPH_TEST_KEY && 'PROCGRAPH_TEST_KEY',
    };
    const { callApi, workspace, waitForRuns } = await startServer({
      config: {
        models: {
          solver: { ...settings, maxOutputTokens: 80 },
          guide: { ...settings, maxOutputTokens: 200 },
          refiner: { ...settings, maxOutputTokens: 1600, structuredOutputs: true },
        },
        agents: { desk: { environment: 'travel', model: 'solver', timeoutSeconds: 1800 } },
      },
    });
    const { policy, tasks } = EXAMPLES.find(({ name }) => name === 'travel');
    const selectTasks = (split, count) => tasks.filter((task) => task.split === split).slice(0, count);
    await callApi(projectsApi.create, { body: { id: 'p', policy } });
    importTasks(workspace, 'p', [...selectTasks('train', 100), ...selectTasks('validation', 8)]);

    const body = {
      kind: 'evolution',
      agent: 'desk',
      guide: 'guide',
      mode: 'local-fork',
      refiner: 'refiner',
      rounds: 1,
      batch: 6,
      refinerTokens: 3500,
    };
    await callApi(runsApi.launch, { project: 'p', body });
    await waitForRuns();

    const run = await callApi(runsApi.get, { project: 'p', run: 1 });
    const { verdict, reason } = await callApi(candidatesApi.get, { project: 'p', candidate: 1 });
    expect(run.status, run.reason).toBe('finished');
    expect(verdict, reason).toBe('accepted');
    expect(run.score).toBeGreaterThan(0);
  },
);
