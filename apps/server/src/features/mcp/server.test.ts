import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { projectsApi } from '@procgraph/api';
import { expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { openShop } from '../proxy/testing/shop.ts';

const MAIN = fileURLToPath(new URL('../../main.ts', import.meta.url));

const TRANSPORTS = {
  stdio: ({ directory }, project) =>
    new StdioClientTransport({ command: process.execPath, args: [MAIN, 'mcp', project], cwd: directory }),
  HTTP: ({ origin }, project) => new StreamableHTTPClientTransport(new URL(`${origin}/mcp/${project}`)),
};

async function connectClient(transport, mode = 'legacy') {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode } });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return { client, call: (name, input) => client.callTool({ name, arguments: input }) };
}

it.each(
  Object.keys(TRANSPORTS).flatMap((name) => [
    [name, 'legacy'],
    [name, { pin: '2026-07-28' }],
  ]),
)('guides and records an episode over %s with the revision %j', async (name, mode) => {
  const shop = await openShop();
  const { client, call } = await connectClient(TRANSPORTS[name](shop, 'shop'), mode);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'start_episode',
    'get_guidance',
    'record_step',
    'finish_episode',
  ]);

  const started = await call('start_episode', { task: 'Buy tea.' });
  const { episode, text } = started.structuredContent;
  expect([text, JSON.parse(started.content[0].text).episode]).toEqual([
    expect.stringContaining('Go to search.'),
    episode,
  ]);
  await call('record_step', { episode, action: 'search', input: { q: 'tea' }, observation: ['Found'] });
  expect((await call('get_guidance', { episode })).structuredContent.node).toBe('search');
  expect((await call('finish_episode', { episode, score: 2 })).isError).toBe(true);
  await call('finish_episode', { episode, score: 1, output: 'Bought.' });
  expect(shop.listEpisodes()).toMatchObject([
    { source: 'mcp', score: 1, steps: [{ input: '{"q":"tea"}', guidance: { text } }] },
  ]);
});

it("answers a wrong handle, or another project's, with a tool error", async () => {
  const shop = await openShop();
  await shop.callApi(projectsApi.create, { body: { id: 'other' } });
  const { call } = await connectClient(TRANSPORTS.HTTP(shop, 'other'));
  for (const episode of ['wrong', (await shop.startEpisode()).split('/').at(-1)]) {
    expect((await call('record_step', { episode, action: 'search' })).isError).toBe(true);
  }
  expect(shop.listActions()).toEqual(['']);
});

it('names a project that does not exist, on either transport', async () => {
  const shop = await openShop();
  await expect(connectClient(TRANSPORTS.HTTP(shop, 'gone'))).rejects.toThrow('no project');
  expect(await runCli(shop.directory, ['mcp', 'gone'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('no project "gone"'),
  });
});
