import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProject } from '../../features/projects/index.ts';
import { startServer } from '../../testing/server.ts';

const tokens = { full: 'the-full-token-of-this-test', agent: 'the-agent-token-of-this-test' };

async function startProtectedServer() {
  const server = await startServer({ tokens });
  const getHealth = async (token = '') =>
    (await fetch(`${server.origin}/api/health`, { headers: { 'x-api-key': token } })).json();
  return { ...server, getHealth };
}

it('reports a failed write until one succeeds, with details only for a caller with access', async () => {
  const { workspace, getHealth } = await startProtectedServer();
  workspace.db.connection.pragma('query_only = ON');
  expect(() => createProject(workspace, { id: 'p' })).toThrow('readonly');
  expect(await getHealth(tokens.full)).toEqual({
    ok: false,
    databaseError: expect.stringContaining('readonly'),
  });
  expect(await getHealth()).toEqual({ ok: false, databaseError: 'Sign in to see the error.' });
  workspace.db.connection.pragma('query_only = OFF');
  createProject(workspace, { id: 'p' });
  expect(await getHealth()).toEqual({ ok: true });
});

it('reports an invalid config file until it is fixed', async () => {
  const { workspace, directory, getHealth } = await startProtectedServer();
  workspace.getConfig();
  writeFileSync(join(directory, 'procgraph.yaml'), 'modles: {}');
  expect(await getHealth(tokens.full)).toEqual({ ok: false, configError: expect.stringContaining('line 1') });
  writeFileSync(join(directory, 'procgraph.yaml'), 'models: {}');
  utimesSync(join(directory, 'procgraph.yaml'), 1, 1);
  expect(await getHealth()).toEqual({ ok: true });
});
