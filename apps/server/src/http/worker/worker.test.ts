import { request } from 'node:http';
import { dataApi, episodesApi, projectsApi, trajectoriesApi, versionsApi } from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScoredProject } from '../../testing/scored-project.ts';
import { startServer } from '../../testing/server.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../testing/uploads.ts';
import { groupEndpoints } from '../reference/calls.ts';
import { HEAVY_ENDPOINTS } from './heavy-routes.ts';
import { RouteWorker } from './route-worker.ts';

it('streams uploads, downloads and errors through the worker threads', { timeout: 180_000 }, async () => {
  const { callApi, origin, workspace } = await startServer({ usesWorkers: true });
  for (const id of ['p', 'live']) await callApi(projectsApi.create, { body: { id } });
  // An active agent sends even small work to the threads.
  await callApi(episodesApi.start, { project: 'live', body: { task: 'Book a flight.' } });
  // The request thread can no longer write, so only a worker can store anything.
  workspace.db.connection.pragma('query_only = ON');

  const lines = buildTrajectoryLines(200, () => ({ output: 'word '.repeat(2000) }));
  expect((await uploadTrajectories(origin, 'p', lines)).added).toBe(200);
  expect((await callApi(trajectoriesApi.list, { project: 'p' })).total).toBe(200);
  const exported = await fetch(`${origin}/api/projects/p/project-export`);
  expect(exported.headers.get('x-content-type-options')).toBe('nosniff');
  await fetch(`${origin}/api/project-imports?as=copy`, { method: 'POST', body: await exported.blob() });
  const download = await fetch(origin + trajectoriesApi.export.path.replace(':project', 'copy'));
  expect((await download.text()).trim().split('\n')).toHaveLength(200);

  // An error that is sent before the body has been read.
  expect((await uploadTrajectories(origin, 'missing', lines)).error.code).toBe('not-found');

  // An upload that its client aborts is rolled back.
  const headers = { 'content-type': 'multipart/form-data; boundary=b' };
  const upload = request(origin + trajectoriesApi.import.path.replace(':project', 'p'), {
    method: 'POST',
    headers,
  });
  upload
    .on('error', () => {})
    .write('--b\r\ncontent-disposition: form-data; name="file"; filename="a.jsonl"\r\n\r\n');
  const countImports = () => workspace.db.all('SELECT id FROM imports').length;
  await vi.waitUntil(() => countImports() === 1, 30_000);
  upload.destroy();
  await vi.waitUntil(() => countImports() === 0, 30_000);

  await callApi(dataApi.deleteProject, { project: 'copy', query: { confirm: 'copy' } });
  expect((await callApi(versionsApi.audit, { project: 'p' }))[0]).toMatchObject({
    action: 'project.exported',
    actor: workspace.actor,
  });
});

it('without an active agent, serves small work on the request thread and large work on another', async () => {
  const { callApi, origin, workspace } = await startServer({ usesWorkers: true });
  await callApi(projectsApi.create, { body: { id: 'p' } });
  const forward = vi.spyOn(RouteWorker.prototype, 'forward');
  onTestFinished(() => forward.mockRestore());
  const upload = (wordCount) =>
    uploadTrajectories(
      origin,
      'p',
      buildTrajectoryLines(10, () => ({ output: 'word '.repeat(wordCount) })),
    );

  expect((await upload(10)).added).toBe(10);
  expect((await callApi(trajectoriesApi.list, { project: 'p' })).total).toBe(10);
  expect(forward).toHaveBeenCalledTimes(0);

  expect((await upload(100_000)).added).toBe(10);
  expect(forward).toHaveBeenCalledTimes(1);

  workspace.db.connection.exec('CREATE TABLE padding AS SELECT zeroblob(40000000)');
  expect((await callApi(trajectoriesApi.list, { project: 'p' })).total).toBe(20);
  expect(forward).toHaveBeenCalledTimes(2);
}, 60_000);

it('attributes each forwarded request to its own actor', async () => {
  const tokens = { full: 'the-full-token-of-this-test', agent: 'the-agent-token-of-this-test' };
  const { callApi, origin, workspace } = await startServer({ usesWorkers: true, tokens, trustsOwner: true });
  await callApi(projectsApi.create, { body: { id: 'p' } });
  await callApi(episodesApi.start, { project: 'p', body: { task: 'Book a flight.' } });
  const body = JSON.stringify({ token: tokens.full, name: 'reviewer' });
  const session = await fetch(`${origin}/api/session`, { method: 'POST', body });
  const cookie = session.headers.getSetCookie()[0].split(';')[0];

  for (const headers of [{}, { cookie }, { cookie }, {}])
    await (await fetch(`${origin}/api/projects/p/project-export`, { headers })).blob();

  const audit = await callApi(versionsApi.audit, { project: 'p' });
  expect(audit.slice(0, 4).map(({ actor }) => actor)).toEqual([
    workspace.actor,
    'reviewer',
    'reviewer',
    workspace.actor,
  ]);
}, 60_000);

it('answers other requests while a write waits for the lock of another process', async () => {
  const { callApi, workspace } = await startServer();
  const other = new Sqlite(workspace.db.name).exec('BEGIN IMMEDIATE');
  onTestFinished(() => other.close());
  const attempts = vi.spyOn(workspace.db, 'tryTransaction');
  const creating = callApi(projectsApi.create, { body: { id: 'p' } });
  await vi.waitUntil(() => attempts.mock.calls.length > 0, 30_000);
  expect(await callApi(projectsApi.list)).toEqual([]);
  other.exec('COMMIT');
  expect(await creating).toMatchObject({ id: 'p' });
});

it('never waits synchronously for the write lock in a read on the request thread', async () => {
  const {
    runEvolution,
    origin,
    workspace: { db },
  } = await createScoredProject(['5'], { sizes: { validation: 3 } });
  await runEvolution();
  const blockingPaths = [];
  let path = '';
  for (const method of ['run', 'transaction']) {
    const original = db[method].bind(db);
    vi.spyOn(db, method).mockImplementation((...args) => {
      if (!db.connection.inTransaction) blockingPaths.push(path);
      return original(...args);
    });
  }
  for (const endpoint of [...groupEndpoints().values()].flat()) {
    if (
      endpoint.method !== 'GET' ||
      endpoint.produces === 'text/event-stream' ||
      HEAVY_ENDPOINTS.jobs.includes(endpoint)
    )
      continue;
    path = endpoint.path.replace(':project', 'p').replace(/:\w+/g, '1');
    await (await fetch(origin + path)).text();
  }
  expect(blockingPaths).toEqual([]);
});
