import { episodesApi, projectsApi, versionsApi } from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScoredProject } from '../../testing/scored-project.ts';
import { syncFile } from './data-directory.ts';

vi.mock('./data-directory.ts', { spy: true });

it('syncs the WAL after committing a verdict, a publication or a policy change, but not an episode', async () => {
  const { callApi, runEvolution, workspace } = await createScoredProject(['1'], { sizes: { validation: 3 } });
  const reader = new Sqlite(workspace.db.name);
  onTestFinished(() => reader.close());
  const syncedActions = [];
  syncFile.mockImplementation((file) => {
    expect(file).toBe(`${workspace.db.name}-wal`);
    syncedActions.push(reader.prepare('SELECT action FROM audit ORDER BY id DESC').pluck().get());
  });

  await runEvolution({ rule: 'paper' });
  expect(syncedActions).toContain('candidate.rejected');
  syncedActions.length = 0;
  const { graph } = await callApi(versionsApi.get, { project: 'p', version: 1 });
  await callApi(versionsApi.save, { project: 'p', body: { graph, parent: 1 } });
  await callApi(episodesApi.start, { project: 'p', body: {} });
  await callApi(versionsApi.publish, { project: 'p', body: {} });
  await callApi(projectsApi.setPolicy, { project: 'p', body: { policy: { maxNodes: 9 } } });
  expect(syncedActions).toEqual(['version.created', 'version.published', 'policy.changed']);
});
