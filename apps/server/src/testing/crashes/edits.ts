import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { draftsApi, episodesApi, projectsApi, versionsApi } from '@procgraph/api';
import { createMinimalGraph, type Graph, makeEdge } from '@procgraph/core';
import { ignoreConnectionError, incrementCount, type Scenario, type StartedServer } from './sandbox.ts';

/** A series of writes numbered from 1, whose stored count can be read from the server. */
interface WriteSeries {
  sendWrite(server: StartedServer, number: number): Promise<unknown>;
  countStored(server: StartedServer): Promise<number>;
}

/** Long enough to span several pages of the database. */
export function createGraphWithGuidance(words: string): Graph {
  return {
    ...createMinimalGraph(),
    edges: [makeEdge('Start', 'End', { guidance: `${words} ${'.'.repeat(9000)}` })],
  };
}

const versions: WriteSeries = {
  sendWrite: ({ callApi }, number) =>
    callApi(versionsApi.save, {
      project: 'versions',
      body: { graph: createGraphWithGuidance(`${number}`), parent: number, message: '' },
    }),
  async countStored({ callApi }) {
    const { head } = await callApi(projectsApi.get, { project: 'versions' });
    const { graph } = await callApi(versionsApi.get, { project: 'versions', version: head });
    if (head > 1) assert.deepEqual(graph.edges, createGraphWithGuidance(`${head - 1}`).edges);
    assert.equal((await callApi(versionsApi.list, { project: 'versions' })).length, head);
    return head - 1;
  },
};

const drafts: WriteSeries = {
  async sendWrite({ callApi }, number) {
    const { revision } = await callApi(draftsApi.get, { project: 'drafts' });
    const body = { revision, base: 1, graph: createGraphWithGuidance(`${number}`), positions: [] };
    return callApi(draftsApi.save, { project: 'drafts', body });
  },
  countStored: async ({ callApi }) =>
    Number.parseInt(
      (await callApi(draftsApi.get, { project: 'drafts' })).graph.edges[0]?.guidance ?? '0',
      10,
    ),
};

function createStepSeries(episode: number, secret: string): WriteSeries {
  return {
    sendWrite: ({ callApi }, number) =>
      callApi(episodesApi.step, { secret, body: { action: 'a', input: `${number}` } }),
    async countStored({ callApi }) {
      const stored = (await callApi(episodesApi.get, { project: 'drafts', episode })).steps;
      for (const [index, { input }] of stored.entries()) assert.equal(input, `${index + 1}`);
      return stored.length;
    },
  };
}

/** Saves versions, drafts and steps all at once, as fast as the server takes them. */
export const crashEdits: Scenario = async (sandbox, random, killCount) => {
  const killCounts = {};
  let server = await sandbox.startServer();
  for (const id of ['versions', 'drafts']) await server.callApi(projectsApi.create, { body: { id } });
  const { id, episodeUrl } = await server.callApi(episodesApi.start, { project: 'drafts', body: {} });
  const all = [versions, drafts, createStepSeries(Number(id), episodeUrl.split('/').at(-1) ?? '')].map(
    (series) => ({
      series,
      acknowledged: 0,
    }),
  );

  for (let iteration = 0; iteration < killCount; iteration++) {
    const writeOne = async (each: (typeof all)[number]): Promise<void> => {
      await each.series.sendWrite(server, each.acknowledged + 1);
      each.acknowledged++;
    };
    await Promise.all(all.map(writeOne));
    const writing = all.map(async (each) => {
      for (;;) await writeOne(each);
    });
    const interrupted = Promise.all(writing.map((loop) => loop.catch(ignoreConnectionError)));
    await sleep(random() * 200);
    assert.ok(await server.kill());
    await interrupted;

    server = await sandbox.startServer();
    let unanswered = 0;
    for (const each of all) {
      const stored = await each.series.countStored(server);
      assert.ok(
        [0, 1].includes(stored - each.acknowledged),
        `${stored} stored of ${each.acknowledged} acknowledged`,
      );
      unanswered += stored - each.acknowledged;
      each.acknowledged = stored;
    }
    incrementCount(killCounts, unanswered > 0 ? 'between a commit and its answer' : 'before a commit');
  }
  return killCounts;
};
