import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { episodesApi, projectsApi, runsApi, serverApi, versionsApi } from '@procgraph/api';
import { createMinimalGraph } from '@procgraph/core';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { dumpProjectTables, listIntegrityErrors } from '../../testing/dump-tables.ts';
import { createScoredProject, getVerdicts } from '../../testing/scored-project.ts';
import { createTempDirectory, startServer } from '../../testing/server.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../testing/uploads.ts';
import { openDatabase } from './database.ts';

const getMode = (...path) => statSync(join(...path)).mode & 0o777;
const readFiles = (directory) =>
  readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), 'base64')]);
const createRandomText = (bytes) => randomBytes(bytes).toString('hex');

describe('opening a data directory', () => {
  const executeSql = (directory, sql) => new Sqlite(join(directory, 'procgraph.db')).exec(sql).close();
  const createDatabaseDirectory = () => {
    const directory = createTempDirectory();
    openDatabase(directory).close();
    return directory;
  };

  it.each([
    [
      'of a newer release',
      /newer Procgraph \(format 99/,
      createDatabaseDirectory,
      (directory) => executeSql(directory, 'PRAGMA user_version = 99'),
    ],
    [
      'of another program',
      /is not a Procgraph database/,
      createTempDirectory,
      (directory) => executeSql(directory, 'CREATE TABLE t (a)'),
    ],
    [
      'that is text',
      /is not a Procgraph database/,
      () => createTempDirectory({ 'procgraph.db': 'Dear diary, '.repeat(99) }),
    ],
    [
      'that is cut short',
      /is damaged/,
      createDatabaseDirectory,
      (directory) => truncateSync(join(directory, 'procgraph.db'), 9000),
    ],
  ])('rejects a database %s, untouched', (...[, message, make, corrupt]) => {
    const directory = make();
    corrupt?.(directory);
    const before = readFiles(directory);
    expect(() => openDatabase(directory)).toThrow(message);
    expect(readFiles(directory)).toEqual(before);
  });

  it('reports that the path is a file', () => {
    expect(() => openDatabase(join(createTempDirectory({ data: '' }), 'data'))).toThrow(/^Cannot use .*data/);
  });

  it('makes it private, even if it already existed', () => {
    const directory = createDatabaseDirectory();
    chmodSync(directory, 0o755);
    chmodSync(join(directory, 'procgraph.db'), 0o644);
    const db = openDatabase(directory);
    expect(getMode(directory)).toBe(0o700);
    expect(readdirSync(directory).map((name) => getMode(directory, name))).toEqual([0o600, 0o600, 0o600]);
    db.close();
  });

  it('adds a .gitignore to a directory that it creates', () => {
    const directory = join(createTempDirectory(), '.procgraph');
    openDatabase(directory).close();
    expect(readFileSync(join(directory, '.gitignore'), 'utf8')).toBe('*\n');
  });

  it.each(['notes', 'backups/photos'])(
    "leaves alone the mode of a directory with the user's %s in it",
    (own) => {
      const directory = createTempDirectory();
      mkdirSync(join(directory, own), { recursive: true });
      chmodSync(directory, 0o755);
      openDatabase(directory).close();
      expect([getMode(directory), getMode(directory, 'procgraph.db')]).toEqual([0o755, 0o600]);
    },
  );
});

describe('a full disk', () => {
  const FULL = /procgraph\.db: the disk is full/;
  function limitFreePages({ connection }, pages) {
    connection.pragma(`max_page_count = ${connection.pragma('page_count', { simple: true }) + pages}`);
  }

  it('rejects a version and an import atomically, keeps a step in memory, and stores all once there is space', async () => {
    const { callApi, origin, workspace } = await startServer();
    const { db } = workspace;
    await callApi(projectsApi.create, { body: { id: 'p' } });
    const secret = (await callApi(episodesApi.start, { project: 'p', body: {} })).episodeUrl
      .split('/')
      .at(-1);
    const graph = { ...createMinimalGraph(), metadata: { notes: createRandomText(2e6) } };
    const saveVersion = () =>
      callApi(versionsApi.save, { project: 'p', body: { graph, parent: 1, message: '' } });
    const sendStep = () =>
      callApi(episodesApi.step, { secret, body: { action: 'a', observation: createRandomText(2e6) } });
    const lines = buildTrajectoryLines(3000, () => ({ output: createRandomText(200) }));
    const before = dumpProjectTables(db);

    limitFreePages(db, 400);
    await expect(saveVersion()).rejects.toThrow(FULL);
    expect(await sendStep()).toMatchObject({ version: 1 });
    expect((await callApi(serverApi.health)).databaseError).toMatch(FULL);
    expect((await uploadTrajectories(origin, 'p', lines)).error.message).toMatch(FULL);
    expect({ ...dumpProjectTables(db), actions: [] }).toEqual(before);
    expect(listIntegrityErrors(db)).toEqual([]);

    limitFreePages(db, 1e6);
    expect((await saveVersion()).number).toBe(2);
    await sendStep();
    expect((await callApi(episodesApi.get, { project: 'p', episode: 1 })).stepCount).toBe(2);
    expect((await uploadTrajectories(origin, 'p', lines)).added).toBe(3000);
  });

  it('stops a run, which then resumes to the verdicts that it would have had', async () => {
    const { callApi, workspace, startRun, waitForOutcome } = await createScoredProject(['5', '3', '8'], {
      overrideReply: (_, number) => void (number === 15 && limitFreePages(workspace.db, 0)),
    });
    await startRun();
    expect(await waitForOutcome()).toMatchObject({ status: expect.toBeOneOf(['paused', 'interrupted']) });
    limitFreePages(workspace.db, 1e6);
    await callApi(runsApi.resume, { project: 'p', run: 1, body: {} });
    expect(getVerdicts(await waitForOutcome())).toEqual(['accepted', 'rejected', 'accepted']);
    expect(listIntegrityErrors(workspace.db)).toEqual([]);
  });

  it('leaves no part of a backup', async () => {
    const directory = createTempDirectory();
    await runCli(directory, ['init', 'p', '--example', 'travel']);
    const main = fileURLToPath(new URL('../../main.ts', import.meta.url));
    const limited = ['-c', 'ulimit -f 128; exec "$@"', 'sh', process.execPath, main, 'backup', 'copy.db'];
    const { status, stderr } = spawnSync('sh', limited, { cwd: directory, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/copy\.db: the disk is full/)]);
    expect(readdirSync(directory)).toEqual(['.procgraph']);
  });
});
