import { getEpisodeWarning, trajectoriesApi } from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { closeIdleEpisodes } from '../../episodes/index.ts';
import { createConversation, openShop, postJson, readAdvisedNode } from '../testing/shop.ts';
import { cycleReplies, sendJson } from '../testing/upstream.ts';

async function runConversation() {
  const shop = await openShop(() => 'Of course.');
  const chat = createConversation(shop.base);
  await chat.takeTurn('Make it oolong.');
  await chat.takeTurn();
  await expect.poll(() => shop.listEpisodes()).toMatchObject([{ status: 'finished', stepCount: 2 }]);
  return shop;
}

it('finds a conversation by its latest text before it has been packed', async () => {
  const { callApi } = await runConversation();
  expect((await callApi(trajectoriesApi.list, { project: 'shop', query: { search: 'oolong' } })).total).toBe(
    1,
  );
});

it('packs an idle conversation into one indexed chunk without changing it', async () => {
  const { workspace, listEpisodes } = await runConversation();
  const before = listEpisodes();
  await closeIdleEpisodes(workspace.db, Date.now() + 61_000);
  expect(listEpisodes()).toEqual(before);
  expect(workspace.db.all('SELECT position FROM step_chunks')).toEqual([{ position: 0 }]);
  expect(workspace.db.all("SELECT rowid FROM episode_words('oolong')")).toHaveLength(1);
});

it('ends an episode that stopped on a tool call, with the cause, and reopens it if it continues', async () => {
  const shop = await openShop(cycleReplies([['search', {}]], [['pay', {}]]));
  const chat = createConversation(shop.base);
  await chat.takeTurn();
  await closeIdleEpisodes(shop.workspace.db, Date.now() + 9 * 60_000);
  expect(shop.listEpisodes()).toMatchObject([{ status: 'running' }]);
  await closeIdleEpisodes(shop.workspace.db, Date.now() + 11 * 60_000);
  expect(shop.listEpisodes()).toMatchObject([
    { status: 'failed', failure: expect.stringContaining('call of "search"') },
  ]);
  await chat.takeTurn();
  expect(shop.listEpisodes()).toMatchObject([{ status: 'running', failure: null, stepCount: 2 }]);
});

it.each(['the project', 'its own'])(
  'ends an episode at %s URL when its model fails, until a retry succeeds',
  async (kind) => {
    const shop = await openShop((_request, number, response) =>
      number === 1 ? sendJson(response, 503, 'Busy') : 'Hello.',
    );
    const chat = createConversation(kind === 'its own' ? `${await shop.startEpisode()}/v1` : shop.base);
    const { headers } = await chat.sendMessages();
    await postJson(`${headers.get('x-procgraph-episode-url')}/finish`, {});
    expect(shop.listEpisodes()).toMatchObject([
      { status: 'failed', failure: expect.stringContaining('HTTP 503') },
    ]);
    await chat.sendMessages();
    expect(shop.listEpisodes()).toMatchObject([
      { status: kind === 'its own' ? 'running' : 'finished', failure: null },
    ]);
  },
);

describe('while the database cannot be written', () => {
  function rejectWrites({ connection }) {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => vi.restoreAllMocks());
    connection.pragma('query_only = ON');
    return () => connection.pragma('query_only = OFF');
  }

  function holdWriteLock({ connection }) {
    const other = new Sqlite(connection.name).exec('BEGIN IMMEDIATE');
    return () => other.close();
  }

  it.each([rejectWrites, holdWriteLock])(
    'agents are guided, and are recorded afterwards (%o)',
    async (blockWrites) => {
      const shop = await openShop(cycleReplies([['search', {}]], 'Done.'));
      const unblockWrites = blockWrites(shop.workspace.db);
      const chat = createConversation(shop.base);
      await chat.takeTurn('found');
      await chat.takeTurn();
      expect(shop.requests.map(({ body }) => readAdvisedNode(body))).toEqual(['search', 'pay']);
      const url = await shop.startEpisode();
      expect(await (await postJson(`${url}/steps`, { action: 'pay' })).json()).toMatchObject({ node: 'pay' });
      expect(shop.listEpisodes()).toEqual([]);

      unblockWrites();
      await expect
        .poll(() => shop.listActions().sort(), { timeout: 30_000 })
        .toEqual(['pay', 'search respond']);
    },
  );
});

describe("an episode's other model calls", () => {
  const sendTurns = (base, system, ...turns) =>
    postJson(`${base}/chat/completions`, {
      model: 'm',
      messages: [
        { role: 'system', content: system },
        ...turns.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content })),
      ],
    });

  it('are counted, but neither guided nor recorded, on the unguided route', async () => {
    const shop = await openShop(() => 'Hello.');
    const url = await shop.startEpisode();
    await sendTurns(`${url}/unguided/v1`, 'You are a customer.', 'Hi');
    await sendTurns(`${url}/v1`, 'You sell tea. It is 9:00.', 'Hi');
    await sendTurns(`${url}/v1`, 'You sell tea. It is 9:01.', 'Hi', 'Hello.', 'Tea, please.');
    expect(shop.requests.map(({ body }) => readAdvisedNode(body))).toEqual([undefined, 'search', 'search']);
    const [episode] = shop.listEpisodes();
    expect(episode).toMatchObject({
      stepCount: 2,
      usage: { inputTokens: 300 },
      systemPrompt: 'You sell tea. It is 9:00.',
    });
    expect(getEpisodeWarning(episode)).toBeUndefined();
  });

  it('flag the episode and name the remedy when they use the guided route', async () => {
    const shop = await openShop(() => 'Hello.');
    const url = await shop.startEpisode();
    await sendTurns(`${url}/v1`, 'You are a customer.', 'Hi');
    await sendTurns(`${url}/v1`, 'You sell tea.', 'Hello.');
    expect(getEpisodeWarning(shop.listEpisodes()[0])).toContain('PROCGRAPH_UNGUIDED_BASE_URL');
  });
});

it("reads the tools and the task from Codex's input items", async () => {
  const shop = await openShop(() => 'Run:\n```bash\nls\n```');
  await postJson(`${shop.base}/responses`, {
    input: [
      {
        type: 'additional_tools',
        role: 'developer',
        tools: [
          {
            type: 'namespace',
            tools: [{ type: 'custom', name: 'exec', description: 'Run with DB_PASSWORD=hunter2' }],
          },
        ],
      },
      { role: 'developer', content: [{ type: 'input_text', text: 'You write code.' }] },
      { role: 'user', content: '<environment_context>bash</environment_context>' },
      { role: 'user', content: 'List the files.' },
    ],
  });
  expect(shop.listEpisodes()).toMatchObject([
    {
      task: 'List the files.',
      systemPrompt: 'You write code.',
      tools: [{ name: 'exec', description: 'Run with DB_PASSWORD=[masked]' }],
      steps: [{ action: 'respond' }],
    },
  ]);
});
