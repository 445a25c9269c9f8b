import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { draftsApi, projectsApi, runsApi, trajectoriesApi, versionsApi } from '@procgraph/api';
import { expect, it } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { createGraphWithGuidance } from '../../testing/crashes/edits.ts';
import { listIntegrityErrors } from '../../testing/dump-tables.ts';
import { createScoredProject, getVerdicts } from '../../testing/scored-project.ts';
import { createTempDirectory, startServer } from '../../testing/server.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../testing/uploads.ts';

const project = 'p';
const listOutcomes = (results) => results.map(({ status, reason }) => reason?.code ?? status).sort();

it('lets several commands create one data directory concurrently', async () => {
  const directory = createTempDirectory();
  const results = await Promise.all(['a', 'b', 'c', 'c'].map((name) => runCli(directory, ['init', name])));
  expect(results.map(({ stderr }) => stderr).sort()).toEqual([
    '',
    '',
    '',
    'error: There is already a project "c".\n',
  ]);
});

it('loses no write when the server and the CLI share a data directory, and imports a file once', async () => {
  const lines = buildTrajectoryLines(3000);
  const files = { 'episodes.jsonl': lines, 'tasks.jsonl': '{"input":"a"}\n{"input":"b"}' };
  const { callApi, directory, origin, workspace } = await startServer({ files });
  await callApi(projectsApi.create, { body: { id: project } });
  let isBusy = true;
  const commands = Promise.all(
    [['import', project, 'episodes.jsonl'], ['tasks', project, 'tasks.jsonl'], ['backup']].map((args) =>
      runCli(directory, args),
    ),
  ).finally(() => {
    isBusy = false;
  });
  const uploads = [];
  let head = 1;
  while (isBusy) {
    head = (
      await callApi(versionsApi.save, {
        project,
        body: { graph: createGraphWithGuidance(head), parent: head, message: '' },
      })
    ).number;
    if (uploads.length === 0 && workspace.db.get('SELECT 1 FROM imports'))
      uploads.push(uploadTrajectories(origin, project, lines));
  }
  expect((await commands).map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(await Promise.all(uploads)).toMatchObject([{ added: 0 }]);
  expect((await callApi(trajectoriesApi.list, { project })).total).toBe(3000);
  expect(await callApi(versionsApi.list, { project })).toHaveLength(head);
  expect(workspace.db.all('SELECT id FROM tasks')).toHaveLength(2);
  expect(listIntegrityErrors(workspace.db)).toEqual([]);
});

it('accepts one of two saves based on the same version or draft, and rejects the other', async () => {
  const { callApi } = await startServer();
  await callApi(projectsApi.create, { body: { id: project } });
  const { revision } = await callApi(draftsApi.get, { project });
  for (const [endpoint, body] of [
    [draftsApi.save, { revision, base: 1, positions: [] }],
    [versionsApi.save, { parent: 1, message: '' }],
  ]) {
    const saves = ['a', 'b'].map((tab) =>
      callApi(endpoint, { project, body: { ...body, graph: createGraphWithGuidance(tab) } }),
    );
    expect(listOutcomes(await Promise.allSettled(saves))).toEqual(['conflict', 'fulfilled']);
  }
});

it('adopts only one of two candidates that two runs gated against the same head', async () => {
  const bothAsked = Promise.withResolvers();
  const createProposal = (guidance, then) => async () => {
    then?.();
    await bothAsked.promise;
    return JSON.stringify({ add_edges: createGraphWithGuidance(guidance).edges });
  };
  const { callApi, directory, startRun, waitForOutcome } = await createScoredProject([
    createProposal('5'),
    createProposal('8', bothAsked.resolve),
  ]);
  // A run with the same settings as a running one would be rejected.
  await startRun({ rounds: 1, batch: 1 });
  await runCli(directory, ['evolve', project, '--agent', 'solver', '--refiner', 'refiner', '--rounds', '1']);
  const verdicts = [...getVerdicts(await waitForOutcome(1)), ...getVerdicts(await waitForOutcome(2))];
  expect(verdicts.sort()).toEqual(['accepted', 'inconclusive']);
  expect((await callApi(projectsApi.get, { project })).head).toBe(2);
});

it('executes a run once, however many try to resume it', async () => {
  const everyoneTried = Promise.withResolvers();
  const proposeEdits = () =>
    everyoneTried.promise.then(() => JSON.stringify({ add_edges: createGraphWithGuidance('5').edges }));
  const { callApi, directory, startRun, waitForOutcome, workspace } = await createScoredProject(
    [proposeEdits],
    {
      sizes: { validation: 4 },
    },
  );
  await startRun({ agent: 'script', caps: { minutes: 1e-9 } });
  expect((await waitForOutcome()).status).toBe('paused');

  const args = ['evolve', project, '--resume', '--max-minutes', '60'];
  const commands = [runCli(directory, args), runCli(directory, args)];
  expect((await Promise.race(commands)).stderr).toContain('Run 1 is already running');
  await expect(callApi(runsApi.resume, { project, run: 1, body: {} })).rejects.toThrow('already running');
  everyoneTried.resolve();
  expect((await Promise.all(commands)).map(({ status }) => status).sort()).toEqual([0, 1]);
  const calls = readFileSync(join(directory, 'calls.log'), 'utf8').trim().split('\n');
  expect([calls.length, workspace.db.all('SELECT id FROM episodes').length]).toEqual([10, 10]);
});
