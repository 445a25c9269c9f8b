import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataApi, projectsApi, trajectoriesApi } from '@procgraph/api';
import { buildTrajectoryLines, uploadTrajectories } from '../uploads.ts';
import {
  ignoreConnectionError,
  incrementCount,
  type Scenario,
  type StartedProcess,
  waitUntil,
} from './sandbox.ts';

/** Enough for several batches. */
const EPISODE_COUNT = 4000;

/** Alternates imports between the CLI and the server. Each import must be atomic and repeatable. */
export const crashImports: Scenario = async (sandbox, random, killCount) => {
  const killCounts = {};
  const lines = buildTrajectoryLines(EPISODE_COUNT);
  sandbox.writeFile('episodes.jsonl', lines);
  let server = await sandbox.startServer();
  const countEpisodes = async (project: string): Promise<number> =>
    (await server.callApi(trajectoriesApi.list, { project })).total;
  const listImports = (): { state: string }[] => sandbox.selectRows('SELECT state FROM imports');

  for (let iteration = 0, kills = 0; kills < killCount; iteration++) {
    const project = `p${iteration}`;
    await server.callApi(projectsApi.create, { body: { id: project } });
    const target: StartedProcess =
      iteration % 2 ? server : sandbox.startCli('import', project, 'episodes.jsonl');
    let isAnswered = false;
    const answer = (
      target === server
        ? uploadTrajectories(server.url, project, lines).catch(ignoreConnectionError)
        : target.firstLine
    ).then((given) => {
      isAnswered = given !== undefined;
    });
    // Moving the episodes into the project is brief, so a third of the kills aim at it.
    const [state, maxDelayMs] = random() < 1 / 3 ? ['kept', 40] : ['reading', 500];
    await waitUntil('the import is under way', () => isAnswered || listImports()[0]?.state === state);
    await sleep(random() * maxDelayMs);
    const wasKilled = await target.kill();
    await answer;
    const stateAtKill = listImports()[0]?.state ?? 'done';
    if (target === server) server = await sandbox.startServer();

    assert.equal(await countEpisodes(project), stateAtKill === 'reading' ? 0 : EPISODE_COUNT);
    assert.ok(!isAnswered || stateAtKill === 'done');
    await uploadTrajectories(server.url, project, lines);
    assert.equal(await countEpisodes(project), EPISODE_COUNT);
    assert.deepEqual(sandbox.selectRows('SELECT id FROM episodes WHERE project IS NULL'), []);
    await server.callApi(dataApi.deleteProject, { project, query: { confirm: project } });
    if (wasKilled)
      incrementCount(
        killCounts,
        { reading: 'while reading', kept: 'while moving in' }[stateAtKill] ?? 'just after',
      );
    kills += Number(wasKilled);
  }
  return killCounts;
};
