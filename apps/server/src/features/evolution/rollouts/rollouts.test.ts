import { candidatesApi, episodesApi, projectsApi, rolloutsApi, versionsApi } from '@procgraph/api';
import { describeArmComparison } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { startScriptedModel } from '../../../testing/scripted-model.ts';
import { getOpenEpisodes } from '../../episodes/index.ts';
import { startProject } from '../../episodes/testing/project.ts';
import { getRejectionMemory } from '../candidates/memory.ts';

const project = 'p';

/** v1 is live and starts with `find`. v2 is head and starts with `ask`. */
async function startVersions(options) {
  const server = await startProject({ graph: buildChainGraph('Start find End'), ...options });
  const { callApi } = server;
  await callApi(versionsApi.save, { project, body: { parent: 1, graph: buildChainGraph('Start ask End') } });
  return {
    ...server,
    publishVersion: (body) => callApi(versionsApi.publish, { project, body }),
    decideRollout: (body) => callApi(rolloutsApi.decide, { project, rollout: '1', body }),
    getReport: () => callApi(rolloutsApi.get, { project, rollout: '1' }),
    listStatuses: async () => (await callApi(rolloutsApi.list, { project })).map(({ status }) => status),
    getLive: async () => (await callApi(projectsApi.get, { project })).live,
    async startEpisode(user) {
      const { episodeUrl } = await callApi(episodesApi.start, { project, body: { task: 'Help', user } });
      const secret = episodeUrl.split('/').at(-1);
      const { text } = await callApi(episodesApi.guidance, { secret });
      return { secret, arm: text === '' ? 'holdout' : text.includes('ask') ? 'canary' : 'live' };
    },
  };
}

test('a user keeps an arm, is one unit, and each arm reports its own episodes', async () => {
  const { callApi, listEpisodes, publishVersion, startEpisode, getReport, getLive } = await startVersions();
  await publishVersion({ percent: 40, holdout: 30 });
  const userCounts = { canary: 0, live: 0, holdout: 0 };
  for (let index = 0; index < 20; index++) {
    const [first, second] = [await startEpisode(`user ${index}`), await startEpisode(`user ${index}`)];
    expect(second.arm).toBe(first.arm);
    userCounts[first.arm]++;
    await callApi(episodesApi.step, { secret: first.secret, body: { action: 'find', error: 'Not found' } });
    await callApi(episodesApi.finish, {
      secret: first.secret,
      body: { score: Number(first.arm === 'canary') },
    });
  }
  expect((await getReport()).arms).toMatchObject(
    Object.entries(userCounts).map(([arm, units]) => ({
      arm,
      units,
      episodes: 2 * units,
      unscored: units,
      score: Number(arm === 'canary'),
      steps: 0.5,
      toolErrors: 0.5,
    })),
  );
  expect((await listEpisodes({ rollout: 1, arm: 'holdout' })).total).toBe(2 * userCounts.holdout);
  expect(await getLive()).toBe(1);
});

test('an episode keeps its arm after the rollout ends and the server forgets it', async () => {
  const { callApi, workspace, publishVersion, decideRollout, startEpisode } = await startVersions();
  await publishVersion({ percent: 50, holdout: 50 });
  const episodes = await Promise.all(['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'].map(startEpisode));
  expect(new Set(episodes.map(({ arm }) => arm))).toEqual(new Set(['canary', 'holdout']));
  await decideRollout({ action: 'abort' });
  await workspace.db.flushWrites();
  getOpenEpisodes(workspace.host).clear();
  for (const { secret, arm } of episodes) {
    expect((await callApi(episodesApi.guidance, { secret })).text).toMatch(arm === 'canary' ? /ask/ : /^$/);
  }
  expect((await startEpisode('a')).arm).toBe('live');
});

test("the proxy assigns the arm by the request's user", async () => {
  const upstream = await startScriptedModel(() => 'Hello.');
  const { origin, workspace, publishVersion, startEpisode, getReport } = await startVersions({
    config: { models: { solver: upstream.config } },
  });
  await publishVersion({ percent: 50 });
  for (const user of ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']) {
    const body = JSON.stringify({ user, messages: [{ role: 'user', content: 'Help' }] });
    const response = await fetch(`${origin}/proxy/p/solver/v1/chat/completions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    await response.text();
    expect(JSON.stringify(upstream.requests.at(-1).messages)).toContain(
      (await startEpisode(user)).arm === 'canary' ? 'Go to ask' : 'Go to find',
    );
  }
  await workspace.db.flushWrites();
  const [canary, live] = (await getReport()).arms;
  expect(canary.units + live.units).toBe(8);
  expect(canary.tokens).toBeGreaterThan(0);
});

test('aborting a clear loser puts it in Rejected and the rejection memory, with its evidence', async () => {
  const { callApi, workspace, publishVersion, decideRollout, startEpisode, getLive } = await startVersions();
  await publishVersion({ percent: 50 });
  for (let index = 0; index < 40; index++) {
    const { secret, arm } = await startEpisode(`user ${index}`);
    await callApi(episodesApi.finish, { secret, body: { score: Number(arm === 'live') } });
  }
  expect(await decideRollout({ action: 'abort', reason: 'It asks too much.' })).toMatchObject({
    status: 'aborted',
    comparisons: [{ winner: 'live' }],
  });
  const evidence = expect.stringMatching(/v2 is worse than v1: 0% against 100%.*It asks too much/);
  expect(await callApi(candidatesApi.list, { project, query: { state: 'refused' } })).toMatchObject([
    { verdict: 'rejected', base: 1, reason: evidence },
  ]);
  expect(getRejectionMemory(workspace.db, project)).toMatchObject([
    { reason: evidence, edits: { add_nodes: [{ id: 'ask' }] } },
  ]);
  expect(await callApi(versionsApi.audit, { project })).toContainEqual(
    expect.objectContaining({ action: 'rollout.aborted', summary: evidence }),
  );
  expect(await getLive()).toBe(1);
  await expect(decideRollout({ action: 'promote' })).rejects.toThrow('already been aborted');
});

test('a repeated publication keeps the rollout, a new split starts another, and publishing live ends it', async () => {
  const { publishVersion, listStatuses } = await startVersions();
  await publishVersion({ percent: 10 });
  await publishVersion({ percent: 10 });
  expect(await listStatuses()).toEqual(['active']);
  await publishVersion({ percent: 50 });
  expect(await listStatuses()).toEqual(['active', 'superseded']);
  await publishVersion({ version: 1 });
  expect(await listStatuses()).toEqual(['superseded', 'superseded']);
  await publishVersion({ holdout: 5 });
  await publishVersion({ holdout: 5 });
  expect(await listStatuses()).toEqual(['active', 'superseded', 'superseded']);
});

test('a canary whose failures go unscored is not the winner', async () => {
  const { callApi, publishVersion, startEpisode, getReport } = await startVersions();
  await publishVersion({ percent: 50 });
  for (let index = 0; index < 160; index++) {
    const { secret, arm } = await startEpisode(`user ${index}`);
    const score = Number(index % 3 === 0);
    if (score === 1 || arm === 'live') await callApi(episodesApi.finish, { secret, body: { score } });
  }
  const report = await getReport();
  expect(report.comparisons).toMatchObject([{ score: 1, winner: null }]);
  expect(describeArmComparison(report, report.comparisons[0])).toMatch(
    /no clear difference.*% of the episodes with v2 have a score, against 100%/,
  );
});

test('a wrong percentage or version gives an error and changes nothing', async () => {
  const { callApi, publishVersion, listStatuses, getLive } = await startVersions();
  await callApi(versionsApi.save, { project, body: { parent: 2, graph: buildChainGraph('Start pay End') } });
  await publishVersion({ version: 2, percent: 10 });
  for (const [body, message] of [
    [{ percent: 0 }, 'percent must be above 0'],
    [{ percent: 101 }, 'but is 101'],
    [{ holdout: 100 }, 'holdout must be'],
    [{ percent: 60, holdout: 50 }, 'more than 100'],
    [{ version: 9, percent: 10 }, '9'],
    [{ version: 9, holdout: 10 }, '9'],
    [{ version: 1, percent: 10 }, 'already live'],
    [{ version: 3, percent: 10 }, 'v2 is being rolled out'],
  ]) {
    await expect(publishVersion(body), JSON.stringify(body)).rejects.toThrow(message);
  }
  expect([await listStatuses(), await getLive()]).toEqual([['active'], 1]);
});

test('the CLI starts a rollout and promotes it', async () => {
  const { directory, getLive, listStatuses } = await startVersions();
  expect((await runCli(directory, ['publish', 'p', '--percent', '10', '--holdout', '5'])).stdout).toContain(
    '10% v2, 85% v1, 5% no guidance',
  );
  expect((await runCli(directory, ['rollout', 'p', 'promote'])).stdout).toMatch(
    /promoted.*Tool errors.*cannot be compared/s,
  );
  expect([await listStatuses(), await getLive()]).toEqual([['promoted'], 2]);
});
