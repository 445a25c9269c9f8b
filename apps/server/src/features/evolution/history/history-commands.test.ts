import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectsApi, versionsApi } from '@procgraph/api';
import { createMinimalGraph, makeEdge } from '@procgraph/core';
import { expect, test, vi } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { createTempDirectory, startServer } from '../../../testing/server.ts';

vi.setConfig({ testTimeout: 120_000 });

const createGraphWithGuidance = (guidance) => ({
  ...createMinimalGraph(),
  edges: [makeEdge('Start', 'End', { guidance })],
});

/** A project whose head is v3 and whose live version is v1. */
async function createProjectWithThreeVersions() {
  const { callApi, directory } = await startServer();
  await callApi(projectsApi.create, { body: { id: 'desk', graph: createGraphWithGuidance('One') } });
  for (const [index, text] of ['Two', 'Three'].entries())
    await callApi(versionsApi.save, {
      project: 'desk',
      body: { graph: createGraphWithGuidance(text), parent: index + 1, message: `Say\n${text}` },
    });
  return { directory, runCommand: (...args) => runCli(directory, args) };
}

test('diff shows the changed texts, gives edits that apply takes, and opens no database', async () => {
  const directory = createTempDirectory({
    'a.json': createGraphWithGuidance('Ask.'),
    'b.json': createGraphWithGuidance('Ask twice.'),
  });
  const runCommand = (...args) => runCli(directory, args);
  expect((await runCommand('diff', 'a.json', 'b.json')).stdout).toBe(
    'changed edge Start → End (guidance)\n  - guidance: Ask.\n  + guidance: Ask twice.\n1 change.\n',
  );
  writeFileSync(
    join(directory, 'edits.json'),
    JSON.stringify((await runCommand('diff', 'a.json', 'b.json', '--json')).json.edits),
  );
  writeFileSync(join(directory, 'c.json'), (await runCommand('apply', 'a.json', 'edits.json')).stdout);
  expect((await runCommand('diff', 'b.json', 'c.json', '--json')).json).toMatchObject({
    same: true,
    changes: [],
  });
  expect(await runCommand('diff', 'a.json', 'absent.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.json'),
  });
  expect(existsSync(join(directory, '.procgraph'))).toBe(false);
});

test("rollback defaults to head's parent, publish defaults to head, and the log records both", async () => {
  const { runCommand } = await createProjectWithThreeVersions();
  expect((await runCommand('rollback', 'desk', '--json')).json).toEqual({ head: 2, live: 1 });
  expect((await runCommand('publish', 'desk', '--json')).json).toEqual({
    head: 2,
    live: 2,
    validated: false,
    rollout: null,
  });
  expect((await runCommand('log', 'desk')).stdout).toMatch(/^v2 head live +v1 +edit +no .* Say Two$/m);
  expect((await runCommand('log', 'desk', '--audit', '--limit', '2', '--json')).json.entries).toMatchObject([
    { action: 'version.published', details: { from: 1, to: 2 } },
    { action: 'version.restored', details: { from: 3, to: 2 } },
  ]);
});

test('a version is given by argument or by flag, and an unknown or ambiguous one is rejected', async () => {
  const { runCommand } = await createProjectWithThreeVersions();
  expect((await runCommand('publish', 'desk', 'v2', '--json')).json.live).toBe(2);
  expect((await runCommand('rollback', 'desk', '--version', '1', '--json')).json.head).toBe(1);
  expect(await runCommand('rollback', 'desk')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no parent'),
  });
  expect(await runCommand('publish', 'desk', '9')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no version 9'),
  });
  expect((await runCommand('publish', 'desk', '1', '--version', '3')).status).toBe(2);
  expect((await runCommand('log', 'desk', '--json')).json).toMatchObject({
    head: 1,
    live: 2,
    versions: { length: 3 },
  });
});

test('export gives head as a graph file, or any version in the format that --out implies', async () => {
  const { runCommand, directory } = await createProjectWithThreeVersions();
  expect((await runCommand('export', 'desk', '--json')).json).toEqual(createGraphWithGuidance('Three'));
  expect((await runCommand('export', 'desk', '--format', 'mermaid')).stdout).toContain('flowchart');
  await runCommand('export', 'desk', '--version', '2', '--out', 'two.yml');
  expect(readFileSync(join(directory, 'two.yml'), 'utf8')).toContain('guidance: Two');
  expect((await runCommand('init', 'copy', '--graph', 'two.yml')).status).toBe(0);
});
