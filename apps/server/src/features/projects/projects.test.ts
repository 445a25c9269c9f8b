import { projectsApi, versionsApi } from '@procgraph/api';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, it } from 'vitest';
import { startServer } from '../../testing/server.ts';

const projectParams = { project: 'p' };

async function startServerWithProject() {
  const server = await startServer();
  await server.callApi(projectsApi.create, { body: { id: 'p' } });
  return {
    ...server,
    save: (parent, ...chains) =>
      server.callApi(versionsApi.save, {
        ...projectParams,
        body: { parent, graph: buildChainGraph(...chains) },
      }),
  };
}

it('moves head by saving and rolling back, and live only by publishing, logging each', async () => {
  const { callApi, save } = await startServerWithProject();
  await save(1, 'Start a End');
  expect(await callApi(projectsApi.get, projectParams)).toMatchObject({ head: 2, live: 1 });
  await callApi(versionsApi.publish, { ...projectParams, body: {} });
  expect(await callApi(versionsApi.rollBack, { ...projectParams, body: { version: 1 } })).toMatchObject({
    head: 1,
    live: 2,
  });
  expect(await save(1, 'Start b End')).toMatchObject({ number: 3, parent: 1 });
  expect((await callApi(versionsApi.audit, projectParams)).map(({ action }) => action).reverse()).toEqual([
    'project.created',
    'version.created',
    'version.created',
    'version.published',
    'version.restored',
    'version.created',
  ]);
});

it('rejects an invalid version, and one based on a stale head', async () => {
  const { callApi, save } = await startServerWithProject();
  await expect(save(1, 'Start a a')).rejects.toMatchObject({
    code: 'invalid',
    details: { problems: [{ code: 'no-exit' }, { code: 'no-exit' }] },
  });
  await save(1, 'Start a End');
  await expect(save(1, 'Start b End')).rejects.toMatchObject({ code: 'conflict' });
  expect(await callApi(versionsApi.list, projectParams)).toHaveLength(2);
});

it('leaves no project behind when its first graph is invalid, and never replaces one', async () => {
  const { callApi } = await startServerWithProject();
  await expect(
    callApi(projectsApi.create, { body: { id: 'q', graph: buildChainGraph('a End') } }),
  ).rejects.toThrow('Start');
  await expect(callApi(projectsApi.create, { body: { id: 'p', example: 'travel' } })).rejects.toThrow(
    'already',
  );
  expect(await callApi(projectsApi.list)).toMatchObject([{ id: 'p', example: null }]);
});

it('does not roll back to or publish a version that violates the current policy', async () => {
  const { callApi, save } = await startServerWithProject();
  await save(1, 'Start pay End');
  await save(2, 'Start approve pay End');
  await callApi(projectsApi.setPolicy, {
    ...projectParams,
    body: { policy: { checkpoints: [{ before: 'pay', require: 'approve' }] } },
  });
  for (const move of [versionsApi.rollBack, versionsApi.publish]) {
    await expect(callApi(move, { ...projectParams, body: { version: 2 } })).rejects.toThrow(
      'without passing "approve"',
    );
  }
});

it("does not let a stale tab overwrite another's change to the policy", async () => {
  const { callApi } = await startServerWithProject();
  await callApi(projectsApi.setPolicy, { ...projectParams, body: { policy: { maxNodes: 9 }, previous: {} } });
  await expect(
    callApi(projectsApi.setPolicy, { ...projectParams, body: { policy: { maxEdges: 9 }, previous: {} } }),
  ).rejects.toMatchObject({ code: 'conflict' });
  expect((await callApi(versionsApi.audit, projectParams))[0]).toMatchObject({
    action: 'policy.changed',
    details: { after: { maxNodes: 9 } },
  });
});

it('keeps versions immutable and the audit log append-only in the database itself', async () => {
  const { db } = (await startServerWithProject()).workspace;
  expect(() => db.run("UPDATE versions SET graph = '{}'")).toThrow('immutable');
  expect(() => db.run("UPDATE audit SET actor = 'x'")).toThrow('append-only');
  expect(() => db.run('DELETE FROM audit')).toThrow('append-only');
});
