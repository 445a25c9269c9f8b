import { spawnSync } from 'node:child_process';
import { globSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  candidatesApi,
  dataApi,
  episodesApi,
  projectsApi,
  runsApi,
  trajectoriesApi,
  versionsApi,
} from '@procgraph/api';
import { buildChainGraph } from '@procgraph/core/testing';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { listen } from '../../http/listen.ts';
import { openDatabase } from '../../platform/db/database.ts';
import { runCli } from '../../testing/cli.ts';
import { dumpProjectTables, listIntegrityErrors } from '../../testing/dump-tables.ts';
import { createScoredProject, getVerdicts } from '../../testing/scored-project.ts';
import { createTempDirectory, startServer } from '../../testing/server.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../testing/uploads.ts';
import { openWorkspace } from '../config/index.ts';
import { createProject } from '../projects/projects.ts';
import { readAudit } from '../projects/queries/audit.ts';
import { deleteProject } from './delete.ts';

const ONE_HOUR_FROM_NOW = Date.now() + 3_600_000;
const listAuditActions = ({ db }, project) =>
  readAudit(db, project, { limit: 1000 }).map(({ action }) => action);

/** One run with an accepted, a rejected and a duplicate round, and five imported episodes. */
async function createEvolvedProject(options) {
  const server = await createScoredProject(['5', '3', '3'], { sizes: { safety: 1, test: 2 }, ...options });
  await server.runEvolution();
  await uploadTrajectories(server.origin, 'p', buildTrajectoryLines(5));
  return { ...server, runCommand: (...args) => runCli(server.directory, [...args, '--json']) };
}

/** A project "p" whose run is in the middle of an episode until `release` is called. */
async function createBlockedRun() {
  const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()];
  const solveTask = (_, number) => (number === 15 ? (reached.resolve() ?? released.promise) : undefined);
  const server = await createScoredProject(['5'], { overrideReply: solveTask });
  await server.startRun({ concurrency: 1 });
  await reached.promise;
  return {
    ...server,
    release: released.resolve,
    runCommand: (...args) => runCli(server.directory, [...args, '--json']),
  };
}

async function transferProject(from, to, query = '') {
  const body = await (await fetch(`${from}/api/projects/p/project-export`)).blob();
  return (await fetch(`${to}/api/project-imports${query}`, { method: 'POST', body })).json();
}

describe('backup and restore', () => {
  it('restore all data while a server runs, and keep the audit log and the replaced data', async () => {
    const { callApi, runCommand, workspace, directory } = await createEvolvedProject();
    const { episodeUrl } = await callApi(episodesApi.start, { project: 'p', body: {} });
    const before = dumpProjectTables(workspace.db);
    const { file } = (await runCommand('backup')).json;
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await callApi(dataApi.deleteProject, { project: 'p', query: { confirm: 'p' } });
    await callApi(projectsApi.create, { body: { id: 'later' } });

    expect((await runCommand('restore', file)).stderr).toContain('This replaces later');
    const { replaced } = (await runCommand('restore', file, '--yes')).json;
    expect(dumpProjectTables(workspace.db)).toEqual(before);
    expect(listIntegrityErrors(workspace.db)).toEqual([]);
    expect((await fetch(`${episodeUrl}/guidance`)).status).toBe(200);
    expect((await callApi(trajectoriesApi.list, { project: 'p', query: { search: 'needle3' } })).total).toBe(
      1,
    );
    const actions = listAuditActions(workspace, 'p');
    expect(actions.slice(0, 3)).toEqual(['data.restored', 'project.deleted', 'data.backed-up']);
    expect(actions.filter((action) => action === 'project.created')).toHaveLength(1);
    expect((await runCommand('restore', replaced, '--project', 'later')).json.projects).toEqual(['later']);
    expect(readdirSync(join(directory, '.procgraph/scratch'))).toEqual([]);
  });

  it('move a run in progress to an empty directory, where it resumes; a directory with a running run is not replaced', async () => {
    const { runCommand, release, waitForOutcome, directory } = await createBlockedRun();
    await runCommand('backup', 'copy.db');
    expect((await runCommand('restore', 'copy.db', '--yes')).stderr).toContain('Run 1 of "p" is running');
    release();
    const { head, score } = await waitForOutcome();
    expect(
      (await runCommand('restore', 'copy.db', '--data', join(directory, 'new'))).json.replaced,
    ).toBeNull();
    expect(
      (await runCommand('evolve', 'p', '--resume', '--data', join(directory, 'new'))).json,
    ).toMatchObject({
      head,
      score,
    });
  });

  it('never overwrite a file, or back up a directory that has no data', async () => {
    const directory = createTempDirectory({ 'taken.db': 'mine' });
    expect((await runCli(directory, ['backup'])).stderr).toContain('There is no data in');
    await runCli(directory, ['init', 'p']);
    expect((await runCli(directory, ['backup', 'taken.db'])).stderr).toContain('already exists');
    expect(readFileSync(join(directory, 'taken.db'), 'utf8')).toBe('mine');
  });

  it.for([
    ['a page of a table', 'episode_texts', (page) => page.fill(7)],
    ['a key in an index', 'sqlite_autoindex_tasks_1', (page) => page.write('q', page.lastIndexOf('train'))],
    ['the JSON in a row', 'projects', (page) => page.write('?', page.indexOf('{"mode"'))],
  ])('fail, and write no file, when %s is damaged', async ([, table, corrupt]) => {
    const directory = createTempDirectory({ 'tasks.json': [{ id: 'train', input: 'Question' }] });
    {
      using db = openDatabase(join(directory, '.procgraph'));
      createProject({ db, actor: 'test' }, { id: 'p' });
    }
    await runCli(directory, ['tasks', 'p', 'tasks.json']);
    const file = join(directory, '.procgraph/procgraph.db');
    const bytes = readFileSync(file);
    const pageNumber = new Sqlite(Buffer.from(bytes).fill(1, 18, 20))
      .prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?')
      .pluck()
      .get(table);
    corrupt(bytes.subarray((pageNumber - 1) * 4096, pageNumber * 4096));
    writeFileSync(file, bytes);
    const { status, stderr } = await runCli(directory, ['backup']);
    expect([status, stderr]).toEqual([1, expect.stringContaining('procgraph.db is damaged')]);
    expect(readdirSync(join(directory, '.procgraph/backups'))).toEqual([]);
  });

  it('reject a file that is not a Procgraph database, is newer or is damaged, and change nothing', async () => {
    const { origin, callApi, directory, workspace } = await startServer();
    await callApi(projectsApi.create, { body: { id: 'p', example: 'travel' } });
    const validExport = Buffer.from(
      await (await fetch(`${origin}/api/projects/p/project-export`)).arrayBuffer(),
    );
    const applySql = (sql) => new Sqlite(validExport).exec(sql).serialize();
    const before = dumpProjectTables(workspace.db);
    for (const [body, message] of [
      ['', 'The file is not a Procgraph database'],
      ['id,score\n'.repeat(99), 'The file is not a Procgraph database'],
      [applySql('DROP TABLE tasks'), 'The file is not a Procgraph database'],
      [applySql('PRAGMA user_version = 99'), 'The file was written by a newer Procgraph'],
      [applySql("UPDATE projects SET serving = '{}'"), 'The file: serving.mode'],
      [validExport.subarray(0, validExport.length / 2), 'The file is damaged'],
      [Buffer.from(validExport).fill(7, validExport.length / 2), 'The file is damaged'],
    ]) {
      const response = await fetch(`${origin}/api/project-imports?as=q`, { method: 'POST', body });
      expect((await response.json()).error.message).toContain(message);
    }
    writeFileSync(join(directory, 'cut.db'), validExport.subarray(0, 5000));
    expect((await runCli(directory, ['restore', 'cut.db', '--yes'])).stderr).toContain('cut.db is damaged');
    expect(dumpProjectTables(workspace.db)).toEqual(before);
  });
});

describe('an exported project', () => {
  it('is imported into another data directory row for row, without other projects', async () => {
    const { callApi, origin, workspace } = await createEvolvedProject();
    const before = dumpProjectTables(workspace.db);
    await callApi(projectsApi.create, { body: { id: 'neighbour', example: 'travel' } });
    await uploadTrajectories(origin, 'neighbour', buildTrajectoryLines(2));
    const other = await startServer();
    await transferProject(origin, other.origin);
    expect(dumpProjectTables(other.workspace.db)).toEqual(before);
    expect(listAuditActions(other.workspace, 'p')).toEqual([
      'project.imported',
      ...listAuditActions(workspace, 'p').slice(1),
    ]);
  });

  it('cites the same episodes after they get new ids', async () => {
    const { callApi, origin, workspace } = await createEvolvedProject();
    const [{ id: episode }] = (await callApi(candidatesApi.get, { project: 'p', candidate: 1 })).training;
    const citations = [{ episode }, { line: 3, text: 'Ask first.' }];
    const graph = buildChainGraph('Start ask End');
    graph.edges[0].metadata = { citations };
    await callApi(versionsApi.save, { project: 'p', body: { graph, parent: 2 } });
    workspace.db.run(
      "UPDATE candidates SET edits = json_set(edits, '$.rationale', ?)",
      `Episode ${episode} and 900 others failed.`,
    );
    await transferProject(origin, origin, '?as=copy');

    const { edits, training } = await callApi(candidatesApi.get, { project: 'copy', candidate: 4 });
    const copy = await callApi(versionsApi.get, { project: 'copy', version: 3 });
    expect(training[0].id).not.toBe(episode);
    expect(edits.rationale).toBe(`Episode ${training[0].id} and 900 others failed.`);
    expect(copy.graph.edges[0].metadata.citations).toEqual(citations.with(0, { episode: training[0].id }));
  });

  it('gets new ids when imported beside its original, and every reference is updated', async () => {
    const { callApi, origin, workspace, runCommand } = await createEvolvedProject();
    await runCommand('backup', '--project', 'p', 'p.db');
    expect((await runCommand('restore', 'p.db')).stderr).toContain('There is already a project "p"');
    await runCommand('restore', 'p.db', '--as', '__proto__');
    const project = '__proto__';
    const readEvidence = async (project, candidate) => {
      const { pairs, safetyPairs, training } = await callApi(candidatesApi.get, { project, candidate });
      const ids = [...pairs, ...safetyPairs].flatMap((pair) => [pair.retainedEpisode, pair.candidateEpisode]);
      const episodes = [];
      for (const episode of [...ids.filter(Boolean), ...training.map(({ id }) => id)]) {
        const {
          steps,
          score,
          taskId,
          candidate: under,
        } = await callApi(episodesApi.get, { project, episode });
        episodes.push({ steps, score, taskId, isItsOwn: under === candidate });
      }
      return { episodes, scores: pairs.map((pair) => [pair.retained, pair.candidate]) };
    };
    const original = await readEvidence('p', 1);
    expect(original.episodes).toHaveLength(24);
    await callApi(dataApi.deleteProject, { project: 'p', query: { confirm: 'p' } });

    expect(await readEvidence(project, 4)).toEqual(original);
    const { rounds } = await callApi(runsApi.get, { project, run: 2 });
    expect(rounds[2].reason).toContain('candidate 5 (rejected)');
    expect(await callApi(versionsApi.get, { project, version: 2 })).toMatchObject({
      candidate: 4,
      message: 'Run 2, round 1',
    });
    expect(await callApi(versionsApi.audit, { project })).toContainEqual(
      expect.objectContaining({
        summary: expect.stringMatching(/^Candidate 4: /),
        details: expect.objectContaining({ run: 2, candidate: 4 }),
      }),
    );
    expect((await callApi(trajectoriesApi.list, { project, query: { search: 'needle3' } })).total).toBe(1);
    expect((await uploadTrajectories(origin, project, buildTrajectoryLines(5))).added).toBe(0);
    expect(
      (
        await uploadTrajectories(
          origin,
          (
            await callApi(projectsApi.create, { body: { id: 'p' } })
          ).id,
          buildTrajectoryLines(5),
        )
      ).added,
    ).toBe(5);
    expect(listIntegrityErrors(workspace.db)).toEqual([]);
  });
});

describe('deleting', () => {
  it('leaves no text in the data directory or in a later backup, and restoring brings the log back', async () => {
    const { callApi, origin, workspace, directory } = await startServer();
    for (const id of ['p', 'other']) await callApi(projectsApi.create, { body: { id } });
    await callApi(projectsApi.update, { project: 'p', body: { description: 'zzconfidential description' } });
    let count = 0;
    // Alternating imports make the two projects share pages.
    for (let batch = 0; batch < 6; batch++) {
      const [project, word] = batch % 2 ? ['other', 'ordinary'] : ['p', 'zzconfidential'];
      const buildFields = () => ({
        externalId: `${word}${++count}`,
        task: `${word} ${'x'.repeat((count * 37) % 300)}`,
      });
      await uploadTrajectories(origin, project, buildTrajectoryLines(300, buildFields));
    }
    const log = readAudit(workspace.db, 'p', { limit: 1000 });
    await runCli(directory, ['backup', 'before.db']);
    const listFilesWithText = () =>
      globSync(['.procgraph/procgraph.db*', 'after.db'], { cwd: directory }).filter(
        (file) =>
          // Closing the database file in this process would release SQLite's locks on it.
          spawnSync('grep', ['-q', 'confidential', file], { cwd: directory }).status === 0,
      );
    expect(listFilesWithText()).not.toEqual([]);

    await callApi(dataApi.deleteProject, { project: 'p', query: { confirm: 'p' } });
    expect(listFilesWithText()).toEqual([]);
    expect((await runCli(directory, ['backup', 'after.db'])).status).toBe(0);
    expect(listFilesWithText()).toEqual([]);
    expect(
      (await callApi(trajectoriesApi.list, { project: 'other', query: { search: 'ordinary' } })).total,
    ).toBe(900);

    await runCli(directory, ['restore', 'before.db', '--project', 'p']);
    expect(readAudit(workspace.db, 'p', { limit: 1000 }).slice(-log.length)).toEqual(log);
  });

  it('a project is atomic when interrupted, and the next start erases its text', async () => {
    const { callApi, origin, workspace, directory } = await startServer();
    await callApi(projectsApi.create, { body: { id: 'p' } });
    await uploadTrajectories(
      origin,
      'p',
      buildTrajectoryLines(600, () => ({ task: 'zzconfidential' })),
    );
    const { episodeUrl } = await callApi(episodesApi.start, { project: 'p', body: {} });
    const interrupted = openWorkspace({ data: workspace.dataDir });
    const deletion = deleteProject(interrupted, 'p');
    await setImmediate();
    interrupted.db.close();
    await expect(deletion).rejects.toThrow('not open');
    const countRows = () => workspace.db.get('SELECT count(*) AS count FROM episodes').count;
    const hasText = (file) =>
      spawnSync('grep', ['-q', 'confidential', file], { cwd: directory }).status === 0;

    expect(countRows()).toBe(601);
    expect((await fetch(`${episodeUrl}/guidance`)).status).toBe(404);
    await callApi(projectsApi.create, { body: { id: 'p' } });
    expect((await callApi(trajectoriesApi.list, { project: 'p', query: {} })).total).toBe(0);
    await runCli(directory, ['backup', 'after.db']);
    expect(hasText('after.db')).toBe(false);

    await (await listen(workspace, { host: '127.0.0.1', port: 0 })).close();
    expect([countRows(), hasText('.procgraph/procgraph.db')]).toEqual([0, false]);
  });

  it('a project requires its name as confirmation, and leaves only the audit log', async () => {
    const { callApi, runCommand, workspace } = await createEvolvedProject();
    await expect(callApi(dataApi.deleteProject, { project: 'p', query: { confirm: 'q' } })).rejects.toThrow(
      'repeat its name',
    );
    expect((await runCommand('delete', 'p')).stderr).toContain('Add --yes');
    expect((await runCommand('delete', 'p', '--yes')).json).toEqual({ deleted: 'p' });
    expect(Object.values(dumpProjectTables(workspace.db)).flat()).toEqual([]);
    expect(workspace.db.all("SELECT rowid FROM episode_words('needle3')")).toEqual([]);
    expect(listAuditActions(workspace, 'p')[0]).toBe('project.deleted');
  });

  it('old episodes keeps newer ones, running ones and those that a verdict depends on', async () => {
    const { callApi, runCommand, origin, workspace } = await createEvolvedProject();
    await uploadTrajectories(
      origin,
      'p',
      buildTrajectoryLines(3, () => ({ startedAt: Date.parse('2020-06-01') })),
    );
    await callApi(episodesApi.start, { project: 'p', body: {} });
    expect((await runCommand('delete', 'p', '--episodes-before', '2021-01-01', '--yes')).json).toEqual({
      deleted: 3,
      kept: 0,
    });

    const request = { project: 'p', query: { before: ONE_HOUR_FROM_NOW } };
    const preview = await callApi(dataApi.oldEpisodes, request);
    expect(await callApi(dataApi.deleteOldEpisodes, request)).toEqual(preview);
    const remaining = workspace.db.all(
      'SELECT coalesce(split, source) AS kind, count(*) AS n FROM episodes GROUP BY 1',
    );
    expect(remaining.map(({ kind }) => kind)).toEqual(['api', 'safety', 'train', 'validation']);
    expect(remaining.reduce((total, { n }) => total + n, 0)).toBe(preview.kept);
    for (const candidate of [1, 2]) {
      const { pairs, training } = await callApi(candidatesApi.get, { project: 'p', candidate });
      expect(training).toHaveLength(2);
      for (const episode of pairs.flatMap((pair) =>
        [pair.retainedEpisode, pair.candidateEpisode ?? []].flat(),
      ))
        await callApi(episodesApi.get, { project: 'p', episode });
    }
    expect(listAuditActions(workspace, 'p')[0]).toBe('episodes.deleted');
  });

  it('removes nothing that a running run uses', async () => {
    const { callApi, release, waitForOutcome } = await createBlockedRun();
    await expect(callApi(dataApi.deleteProject, { project: 'p', query: { confirm: 'p' } })).rejects.toThrow(
      'is running',
    );
    expect(
      await callApi(dataApi.deleteOldEpisodes, { project: 'p', query: { before: ONE_HOUR_FROM_NOW } }),
    ).toEqual({
      deleted: 0,
      kept: 15,
    });
    release();
    expect(getVerdicts(await waitForOutcome())).toEqual(['accepted']);
  });
});
