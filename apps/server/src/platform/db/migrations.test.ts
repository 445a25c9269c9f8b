import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callEndpoint,
  candidatesApi,
  draftsApi,
  episodesApi,
  projectsApi,
  runsApi,
  tasksApi,
  trajectoriesApi,
  versionsApi,
} from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { closeWorkspace, openWorkspace } from '../../features/config/index.ts';
import { listen } from '../../http/listen.ts';
import { runCli } from '../../testing/cli.ts';
import { listIntegrityErrors } from '../../testing/dump-tables.ts';
import { getVerdicts } from '../../testing/scored-project.ts';
import { createTempDirectory } from '../../testing/server.ts';
import { FORMAT } from './migrations.ts';
import { loadFormatFixture } from './testing/load-format-fixture.ts';

/** What the `backup --project` of every format adds to a database. */
const EXPORT_MARKER = 'CREATE TABLE exported_project (mark)';

/** Ignores comments and whitespace. */
const readSchema = (db) =>
  db
    .all('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name')
    .map(({ sql }) => sql.replace(/--.*/g, '').replace(/\s+/g, ' '));

function openTestWorkspace(data) {
  const workspace = openWorkspace({ data });
  onTestFinished(() => closeWorkspace(workspace));
  return workspace;
}

async function serveDirectory(data) {
  const workspace = openTestWorkspace(data);
  const { origin, close } = await listen(workspace, { host: '127.0.0.1', port: 0 });
  onTestFinished(close);
  return { origin, db: workspace.db };
}

/** Reads all of the fixture through the API, whose client validates each response. `offset` is added to ids. */
async function expectWholeProject({ origin, db }, project, offset = { run: 0, candidate: 0 }) {
  const callApi = (endpoint, request) => callEndpoint(endpoint, { project, ...request }, { baseUrl: origin });
  const [run, candidate] = [1 + offset.run, 1 + offset.candidate];
  expect(await callApi(projectsApi.get)).toMatchObject({ head: 2, live: 2 });
  expect(await callApi(versionsApi.get, { version: 2 })).toMatchObject({
    candidate,
    score: 1,
    message: `Run ${run}, round 1`,
    graph: { edges: [{ guidance: 'Say yes.' }] },
  });
  expect((await callApi(draftsApi.get)).positions).toEqual([['Start', { x: 10, y: 20 }]]);
  expect((await callApi(tasksApi.list)).tasks.map(({ id }) => id)).toEqual(['t0', 't1', 't2']);

  const finished = await callApi(runsApi.get, { run });
  expect([finished.baseline, finished.score, ...getVerdicts(finished)]).toEqual([
    0,
    1,
    'accepted',
    'rejected',
  ]);
  expect(await callApi(runsApi.get, { run: run + 1 })).toMatchObject({
    status: 'waiting',
    reason: expect.stringContaining(`Candidate ${candidate + 2} `),
  });
  const { pairs } = await callApi(candidatesApi.get, { candidate });
  expect(pairs).toMatchObject(Array(2).fill({ retained: 0, candidate: 1 }));
  expect(await callApi(episodesApi.get, { episode: pairs[0].candidateEpisode })).toMatchObject({
    run,
    candidate,
  });

  const log = await callApi(versionsApi.audit);
  expect(log.at(-1).action).toBe('project.created');
  expect(log.filter(({ summary }) => /^$|undefined|NaN|null/.test(summary))).toEqual([]);

  expect((await callApi(trajectoriesApi.list, { query: { search: 'needle1' } })).episodes).toMatchObject([
    { externalId: 'e1' },
  ]);
  const { episodes } = await callApi(trajectoriesApi.list);
  expect(new Set(episodes.map(({ source }) => source))).toEqual(new Set(['run', 'procgraph', 'api', 'otlp']));
  for (const { id } of episodes)
    expect((await callApi(episodesApi.get, { episode: id })).steps).toHaveLength(1);
  expect(listIntegrityErrors(db)).toEqual([]);
}

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))(
  'a database of format %i',
  (format) => {
    it('ends with the schema of a new one, so no released migration was edited', () => {
      const { db } = openTestWorkspace(loadFormatFixture(format));
      expect(readSchema(db)).toEqual(readSchema(openTestWorkspace(createTempDirectory()).db));
    });

    it('keeps every row', () => {
      const directory = loadFormatFixture(format);
      const original = new Sqlite(readFileSync(join(directory, 'procgraph.db')));
      const { connection } = openTestWorkspace(directory).db;
      const tables = original
        .prepare("SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
        .pluck()
        .all();
      const countRows = (db) =>
        tables.map((table) => [table, db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()]);
      expect(countRows(connection)).toEqual(countRows(original));
    });

    it('opens whole', async () => {
      await expectWholeProject(await serveDirectory(loadFormatFixture(format)), 'sample');
    });

    it('is restored whole as a backup', async () => {
      const directory = createTempDirectory();
      const { json } = await runCli(directory, [
        'restore',
        join(loadFormatFixture(format), 'procgraph.db'),
        '--json',
      ]);
      expect(json.projects).toEqual(['sample']);
      await expectWholeProject(await serveDirectory(join(directory, '.procgraph')), 'sample');
    });

    it('is imported whole as a project export, with its own ids and with new ones', async () => {
      const server = await serveDirectory(createTempDirectory());
      const body = readFileSync(join(loadFormatFixture(format, EXPORT_MARKER), 'procgraph.db'));
      for (const name of ['first', 'second'])
        await fetch(`${server.origin}/api/project-imports?as=${name}`, { method: 'POST', body });
      await expectWholeProject(server, 'first');
      await expectWholeProject(server, 'second', { run: 2, candidate: 3 });
    });
  },
);

it('erases the text that an earlier format left behind when it deleted a project', () => {
  const directory = loadFormatFixture(2);
  const file = join(directory, 'procgraph.db');
  new Sqlite(file).exec('DELETE FROM projects').close();
  const hasText = () => spawnSync('grep', ['-rqE', 'Say yes|needle|Question', directory]).status === 0;
  expect(hasText()).toBe(true);
  openTestWorkspace(directory);
  expect(hasText()).toBe(false);
});
