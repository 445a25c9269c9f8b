import { randomBytes } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, vi } from 'vitest';
import { getOpenEpisodes } from '../../episodes/live/open-episodes.ts';
import { createConversation, openShop, postJson, REAL_KEY, readAdvisedNode } from '../testing/shop.ts';
import { cycleReplies, sendJson } from '../testing/upstream.ts';

const search = [['search', { q: 'tea' }]];
const getObservations = (shop) =>
  shop.listEpisodes().map(({ steps }) => steps.map(({ observation }) => observation));
const getEpisodeId = (response) => response.headers.get('x-procgraph-episode');

describe('requests that name no episode', () => {
  it('do not mix two conversations with the same opening that continue in reverse order', async () => {
    const shop = await openShop(() => search);
    const [a, b] = [createConversation(shop.base), createConversation(shop.base)];
    const ids = [];
    for (const [chat, result] of [[a, 'a1'], [b, 'b1'], [b, 'b2'], [a, 'a2'], [a], [b]])
      ids.push(getEpisodeId(await chat.takeTurn(result)));
    expect(ids).toEqual(['1', '2', '2', '1', '1', '2']);
    expect(getObservations(shop)).toEqual([
      ['a1', 'a2', null],
      ['b1', 'b2', null],
    ]);
  });

  it("keep twenty concurrent conversations apart when the model's replies are identical", async () => {
    const shop = await openShop(() => [['search', {}, 'call_0']]);
    const names = Array.from({ length: 20 }, (_, at) => `user ${at}`);
    await Promise.all(
      names.map(async (name) => {
        const chat = createConversation(shop.base);
        for (let turn = 0; turn < 4; turn++) await chat.takeTurn(name);
      }),
    );
    expect(getObservations(shop).sort()).toEqual(names.map((name) => [name, name, name, null]).sort());
  });

  it('replace the reply of a request that is sent again', async () => {
    const shop = await openShop(cycleReplies(search, 'First try.', 'Second try.'));
    const chat = createConversation(shop.base);
    await chat.takeTurn();
    await chat.sendMessages();
    await chat.sendMessages();
    expect(shop.listEpisodes()).toMatchObject([
      { steps: [{ action: 'search' }, { input: 'Second try.' }], usage: { inputTokens: 300 } },
    ]);
  });

  it('treat a repeated opening as a new conversation, unless the client marks it as a retry', async () => {
    const shop = await openShop(() => 'Hello.');
    const { sendMessages } = createConversation(shop.base);
    const ids = [
      await sendMessages(),
      await sendMessages({ headers: { 'x-stainless-retry-count': '1' } }),
      await sendMessages(),
    ].map(getEpisodeId);
    expect(ids).toEqual(['1', '1', '2']);
    expect(shop.listActions()).toEqual(['respond', 'respond']);
  });

  it('follow a client that rewords a reply, and keep the guidance that it was given', async () => {
    const shop = await openShop(() => '<think>Hm.</think> Which tea?');
    const chat = createConversation(shop.base);
    await chat.takeTurn('Green.');
    chat.messages[1].content = 'Which tea?';
    await chat.takeTurn();
    expect(shop.listEpisodes()).toMatchObject([
      { steps: [{ input: 'Which tea?', observation: 'Green.', guidance: { node: 'Start' } }, {}] },
    ]);
  });

  it('follow a conversation that keeps only its latest messages', async () => {
    const shop = await openShop((_request, number) => [['search', { page: number }]]);
    const chat = createConversation(shop.base);
    for (let turn = 1; turn <= 6; turn++) {
      await chat.takeTurn(`page ${turn}`);
      chat.messages.splice(0, chat.messages.length - 6);
    }
    expect(getObservations(shop)).toEqual([['page 1', 'page 2', 'page 3', 'page 4', 'page 5', null]]);
  });

  it('follow a history that is shortened after the model has rejected it', async () => {
    const shop = await openShop(({ body }, number, response) =>
      body.messages.length > 5
        ? sendJson(response, 400, {})
        : [['search', { page: number }, `call_${'x'.repeat(20)}${number}`]],
    );
    const chat = createConversation(shop.base);
    for (const result of ['a', 'b', 'c', 'rejected']) await chat.takeTurn(result);
    chat.messages.splice(1, 4);
    await chat.takeTurn();
    expect(getObservations(shop)).toEqual([['a', 'b', 'c', null]]);
  });

  it('follow a reply that opened with a tool which the provider ran', async () => {
    const output = [
      { type: 'web_search_call', id: `ws_${'1'.repeat(24)}`, status: 'completed', action: { query: 'tea' } },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Which tea?' }] },
    ];
    const shop = await openShop((_request, number, response) =>
      number > 1 ? 'Bought.' : sendJson(response, 200, { output }),
    );
    const input = [{ role: 'user', content: 'Buy tea.' }];
    await postJson(`${shop.base}/responses`, { input });
    await postJson(`${shop.base}/responses`, {
      input: [...input, ...output, { role: 'user', content: 'Green.' }],
    });
    expect(shop.listActions()).toEqual(['web_search respond respond']);
  });

  it('continue a scored conversation in a new episode, and not in one that opened alike', async () => {
    const shop = await openShop((_request, number) => `Which tea? (${number})`);
    const scored = createConversation(shop.base);
    const { headers } = await scored.takeTurn();
    await postJson(`${headers.get('x-procgraph-episode-url')}/finish`, { score: 1 });
    const other = createConversation(shop.base);
    const ids = [await other.takeTurn(), await scored.takeTurn(), await other.takeTurn()].map(getEpisodeId);
    expect(ids).toEqual(['2', '3', '2']);
  });

  it('resolve the items that a Responses request only refers to', async () => {
    const shop = await openShop(cycleReplies('Which tea?', 'Bought.'));
    const input = [{ role: 'user', content: 'Buy tea.' }];
    await postJson(`${shop.base}/responses`, { input });
    await postJson(`${shop.base}/responses`, {
      input: [...input, { type: 'item_reference', id: 'msg_1' }, { role: 'user', content: 'Green.' }],
    });
    expect(getObservations(shop)).toEqual([['Green.', null]]);
  });
});

describe('conversations that are identical so far', () => {
  const getUrl = (response) => response.headers.get('x-procgraph-episode-url');
  const names = Array.from({ length: 10 }, (_, index) => `user ${index}`);

  it("never give a score to another's episode, through an earlier URL or the latest", async () => {
    const shop = await openShop(() => 'Who are you?');
    const chats = names.map(() => createConversation(shop.base));
    const first = await Promise.all(chats.map((chat, index) => chat.takeTurn(names[index])));
    const second = await Promise.all(chats.map((chat) => chat.takeTurn()));
    for (const response of first) {
      const stale = await postJson(`${getUrl(response)}/finish`, { score: 1 });
      expect([stale.status, await stale.text()]).toEqual([404, expect.stringContaining('latest response')]);
    }
    for (const [index, response] of second.entries())
      await postJson(`${getUrl(response)}/finish`, { score: index / 10 });
    expect(
      shop
        .listEpisodes()
        .map(({ score, steps }) => [steps[0].observation, score])
        .sort(),
    ).toEqual(names.map((name, index) => [name, index / 10]));
    expect(shop.listEpisodes().map(({ usage }) => usage.inputTokens)).toEqual(Array(10).fill(200));
  });

  const postScore = async (response, score) =>
    (await postJson(`${getUrl(response)}/finish`, { score })).status;

  it.each([
    ['at once', () => {}],
    ['after a day', (db) => db.run('UPDATE conversation_keys SET offeredAt = offeredAt - 86400000')],
  ])('revoke every earlier URL and number when one of them continues %s', async (_name, ageKeys) => {
    const shop = await openShop(() => 'Who are you?');
    const [a, b] = [createConversation(shop.base), createConversation(shop.base)];
    const first = [await a.takeTurn('Ann.')];
    ageKeys(shop.workspace.db);
    first.push(await b.takeTurn('Bob.'));
    const latest = await a.takeTurn();
    expect([await postScore(first[0], 1), await postScore(first[1], 0)]).toEqual([404, 404]);
    expect(await postScore(latest, 1)).toBe(200);
    await vi.waitFor(() => expect(shop.listEpisodes().map(({ id }) => id)).toEqual([3, 4]));
    expect(shop.listEpisodes()).toMatchObject([
      { score: 1, steps: [{ observation: 'Ann.' }, {}] },
      { score: null, status: 'finished', model: 'real-model', steps: [{ observation: null }] },
    ]);

    const origin = await shop.restartServer();
    const second = await postJson(`${origin}/proxy/shop/m/v1/chat/completions`, { messages: b.messages });
    expect([getEpisodeId(second), await postScore(second, 0)]).toEqual(['4', 200]);
  });

  it('revoke their URLs while the database is locked', async () => {
    const shop = await openShop(() => 'Who are you?');
    const chats = ['Ann.', 'Bob.'].map((name) => [createConversation(shop.base), name]);
    const responses = [];
    for (const [chat, name] of chats) responses.push(await chat.takeTurn(name));
    const other = new Sqlite(shop.workspace.db.connection.name).exec('BEGIN IMMEDIATE');
    for (const [chat] of chats) responses.push(await chat.takeTurn());
    expect([await postScore(responses[0], 1), await postScore(responses[1], 1)]).toEqual([404, 404]);
    other.close();
    await postScore(responses[2], 1);
    await postScore(responses[3], 0);
    expect(shop.listEpisodes().map(({ score, steps }) => [steps[0].observation, score])).toEqual([
      ['Ann.', 1],
      ['Bob.', 0],
    ]);
  });

  it("do not let a scored one continue under another's URL", async () => {
    const shop = await openShop(() => 'Who are you?');
    const scored = createConversation(shop.base);
    await postScore(await scored.takeTurn('Ann.'), 1);
    const waiting = await createConversation(shop.base).takeTurn();
    await scored.takeTurn();
    expect(await postScore(waiting, 0)).toBe(404);
  });

  it.each([[[]], [['1+1?', '2']]])(
    "do not inherit the URL of another's failed opening (examples: %j)",
    async (examples) => {
      const messages = [...examples, '2+2?'].map((content, index) => ({
        role: index % 2 ? 'assistant' : 'user',
        content,
      }));
      const shop = await openShop((_request, number, response) =>
        number > 1 ? 'Hi.' : sendJson(response, 500, {}),
      );
      const failed = await postJson(`${shop.base}/chat/completions`, { messages });
      await postJson(`${shop.base}/chat/completions`, { messages });
      expect(await postScore(failed, 0)).toBe(404);
    },
  );

  describe('when one resends a request that would also continue another', () => {
    const getReplies = (shop) =>
      shop.listEpisodes().map(({ score, steps }) => [score, ...steps.map(({ input }) => input)]);
    const replyByTurn = ({ body }, number) =>
      body.messages.length > 1 ? `Reply ${number}.` : 'Who are you?';

    it("keep every reply, and reject a score through the other's earlier URL", async () => {
      const shop = await openShop(replyByTurn);
      const [a, b] = [createConversation(shop.base), createConversation(shop.base)];
      await a.takeTurn('Ann.');
      await a.sendMessages();
      const waiting = await b.takeTurn('Bob.');
      const resent = await a.sendMessages();
      expect([await postScore(waiting, 0), await postScore(resent, 1)]).toEqual([404, 200]);
      expect(await postScore(await b.sendMessages(), 0)).toBe(200);
      expect(getReplies(shop)).toEqual([
        [null, 'Who are you?', 'Reply 2.'],
        [1, 'Who are you?', 'Reply 4.'],
        [0, 'Who are you?', 'Reply 5.'],
      ]);
      expect(getObservations(shop).map(([name]) => name)).toEqual(['Ann.', 'Ann.', 'Bob.']);
    });

    it('do the same while the first copy is still in flight', async () => {
      const { promise: released, resolve: release } = Promise.withResolvers();
      const shop = await openShop(async (request, number) => {
        if (number === 2) await released;
        return replyByTurn(request, number);
      });
      const [a, b] = [createConversation(shop.base), createConversation(shop.base)];
      await a.takeTurn('Ann.');
      const firstCopy = a.sendMessages();
      await vi.waitFor(() => expect(shop.requests).toHaveLength(2));
      const waiting = await b.takeTurn('Bob.');
      await a.sendMessages();
      release();
      await firstCopy;
      expect(await postScore(waiting, 0)).toBe(404);
    });

    it("keep each one's latest URL if it was no resend", async () => {
      const shop = await openShop(replyByTurn);
      const responses = [];
      for (const chat of [createConversation(shop.base), createConversation(shop.base)]) {
        await chat.takeTurn('Ann.');
        responses.push(await chat.sendMessages());
      }
      await postScore(responses[0], 1);
      await postScore(responses[1], 0);
      expect(getReplies(shop)).toEqual([
        [1, 'Who are you?', 'Reply 2.'],
        [0, 'Who are you?', 'Reply 4.'],
      ]);
    });

    it("keep the first URL if the provider's call ids rule out a resend", async () => {
      const shop = await openShop(() => search);
      for (const chat of [createConversation(shop.base), createConversation(shop.base)])
        expect(getUrl(await chat.takeTurn())).toBe(getUrl(await chat.sendMessages()));
    });
  });

  it('are not told apart by the time in their system prompts', async () => {
    const shop = await openShop(() => 'Who are you?');
    const chats = ['09:59', '10:00'].map((time) => {
      const chat = createConversation(shop.base);
      chat.messages.unshift({ role: 'system', content: `It is 2026-01-31T${time}.` });
      return chat;
    });
    await chats[0].takeTurn('Ann.');
    const waiting = await chats[1].takeTurn();
    chats[0].messages[0] = chats[1].messages[0];
    await chats[0].takeTurn();
    expect(await postScore(waiting, 0)).toBe(404);
  });

  it('are separate episodes when they open with the same worked examples', async () => {
    const shop = await openShop(() => 'Four.');
    const messages = ['1+1?', '2', '1+2?', '3', '2+2?'].map((content, index) => ({
      role: index % 2 ? 'assistant' : 'user',
      content,
    }));
    for (const id of ['1', '2'])
      expect(getEpisodeId(await postJson(`${shop.base}/chat/completions`, { messages }))).toBe(id);
  });

  it.each([
    [
      'their trace ids',
      (name) => ({ headers: { traceparent: `00-${name.at(-1).repeat(32)}-${randomBytes(8).toHex()}-01` } }),
    ],
    ['a header', (name) => ({ headers: { 'x-procgraph-conversation': name } })],
    ['their system prompts', (name) => ({ system: [{ role: 'system', content: `You serve ${name}.` }] })],
  ])('keep their first episode and URL when told apart by %s', async (_name, describeClient) => {
    const shop = await openShop(() => 'Who are you?');
    const sendAll = (...turns) =>
      Promise.all(
        names.map(async (name) => {
          const { system = [], headers } = describeClient(name);
          const messages = [
            ...system,
            ...turns.map((content, at) => ({ role: at % 2 ? 'assistant' : 'user', content })),
          ];
          return getUrl(await postJson(`${shop.base}/chat/completions`, { messages }, { headers }));
        }),
      );
    const urls = await sendAll('Hi');
    expect(await sendAll('Hi', 'Who are you?', 'Me.')).toEqual(urls);
  });
});

describe('after a restart', () => {
  it('a conversation keeps its episode, its graph version and its first URL', async () => {
    const shop = await openShop(cycleReplies(search, 'Done.'));
    const chat = createConversation(shop.base);
    const first = await chat.takeTurn('found');
    await shop.publishOtherGraph();
    const origin = await shop.restartServer();
    const second = await postJson(`${origin}/proxy/shop/m/v1/chat/completions`, { messages: chat.messages });
    expect(readAdvisedNode(shop.requests[1].body)).toBe('pay');
    await postJson(`${first.headers.get('x-procgraph-episode-url').replace(shop.origin, origin)}/finish`, {
      score: 1,
    });
    await postJson(`${second.headers.get('x-procgraph-episode-url')}/finish`, { feedback: 'Good.' });
    expect(shop.listEpisodes()).toMatchObject([
      { version: 1, score: 1, feedback: 'Good.', steps: [{ observation: 'found' }, { input: 'Done.' }] },
    ]);
  });

  it('a request with previous_response_id keeps its tool result, and no key was stored for that', async () => {
    const shop = await openShop(cycleReplies([['search', { q: REAL_KEY }]], 'Done.'));
    await postJson(`${shop.base}/responses`, { input: 'Buy tea.' });
    await postJson(`${await shop.restartServer()}/proxy/shop/m/v1/responses`, {
      previous_response_id: 'resp_1',
      input: [{ type: 'function_call_output', call_id: 'call_1_0', output: 'found' }],
    });
    expect(getObservations(shop)).toEqual([['found', null]]);
    expect(shop.workspace.db.connection.serialize().includes(REAL_KEY)).toBe(false);
  });
});

describe('an agent that states its actions as text', () => {
  const TEMPLATE = `Use this format:

Question: the input question
Thought: what to do
Action: one of [search, pay]
Action Input: the input
Observation: the result
Final Answer: the answer

Begin!

Question: Buy tea.
Thought:`;

  it('is one episode when it resends a growing scratchpad', async () => {
    const shop = await openShop(
      cycleReplies(
        ' Look.\nAction: search\nAction Input: tea',
        ' Pay.\nAction: pay\nAction Input: 3',
        'Final Answer: Bought.',
      ),
    );
    let prompt = TEMPLATE;
    for (const result of ['found', 'paid', '']) {
      const { choices } = await (await createConversation(shop.base, prompt).sendMessages()).json();
      prompt += `${choices[0].message.content}\nObservation: ${result}\nThought:`;
    }
    expect(shop.listActions()).toEqual(['search pay respond']);
    expect(getObservations(shop)).toEqual([['found', 'paid', null]]);
    expect(shop.requests.map(({ body }) => readAdvisedNode(body))).toEqual(['search', 'pay', 'End']);
  });

  it('is located by each action of a conversation, unless it has tools', async () => {
    const shop = await openShop(cycleReplies('Action: search[tea]', 'Run:\n```bash\nls\n```'));
    for (const extra of [{}, { tools: [{ type: 'function', function: { name: 'search' } }] }]) {
      const chat = createConversation(shop.base, 'Buy tea.', extra);
      await chat.takeTurn('Observation: found');
      await chat.takeTurn();
    }
    expect(shop.listActions()).toEqual(['search bash', 'respond respond']);
    expect(shop.listEpisodes()[0].steps).toMatchObject([
      { observation: 'found' },
      { guidance: { node: 'search' } },
    ]);
  });
});

describe("requests to an episode's own URL", () => {
  it('add a restarted conversation after the earlier one, and its worked example only once', async () => {
    const shop = await openShop(cycleReplies(search, [['pay', {}]]));
    const base = `${await shop.startEpisode()}/v1`;
    for (const month of ['January', 'February']) {
      const chat = createConversation(base, 'An example.');
      chat.messages.push({ role: 'assistant', content: 'Understood.' }, { role: 'user', content: month });
      await chat.takeTurn(month);
      await chat.takeTurn();
    }
    expect(shop.listActions()).toEqual(['respond search pay search pay']);
    expect(getObservations(shop)[0].slice(1)).toEqual(['January', null, 'February', null]);
  });

  it('record a step once when the agent also posts it, and keep one that only the agent knows', async () => {
    const shop = await openShop(cycleReplies(search, search, 'Done.'));
    const url = await shop.startEpisode();
    const chat = createConversation(`${url}/v1`);
    for (const observation of ['one', 'two']) {
      await chat.takeTurn(observation);
      await postJson(`${url}/steps`, { action: 'search', input: { q: 'tea' }, observation });
    }
    await postJson(`${url}/steps`, { action: 'pay', observation: 'paid' });
    await chat.takeTurn();
    expect(getObservations(shop)).toEqual([['one', 'two', 'paid', null]]);
    expect(readAdvisedNode(shop.requests[2].body)).toBe('End');
  });

  it('continue from the stored steps after the episode is evicted from memory', async () => {
    const shop = await openShop(cycleReplies(search, 'Done.'));
    const chat = createConversation(`${await shop.startEpisode()}/v1`);
    await chat.takeTurn('found');
    getOpenEpisodes(shop.workspace.host).clear();
    await chat.takeTurn();
    expect(getObservations(shop)).toEqual([['found', null]]);
  });
});
