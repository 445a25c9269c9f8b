import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { createMcpHandler, WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/server';
import { expect, it, onTestFinished } from 'vitest';
import { openShop } from '../proxy/testing/shop.ts';
import { cycleReplies } from '../proxy/testing/upstream.ts';
import { findAgent } from './find-agent.ts';
import { expectProcessesExited, START_CHILD } from './testing/processes.ts';
import { createToolServer } from './testing/tool-server.ts';

const TOOLS = `${START_CHILD}
  const { createToolServer } = await import('${new URL('./testing/tool-server.ts', import.meta.url)}');
  const { serveStdio } = await import('${import.meta.resolve('@modelcontextprotocol/server/stdio')}');
  serveStdio(createToolServer, { legacy: process.argv[2] });`;

const openMcpShop = (script, agent) =>
  openShop(script, {
    agent: { mcp: { command: [process.execPath, 'tools.mjs'] }, model: 'm', scorer: 'exact', ...agent },
    files: { 'tools.mjs': TOOLS },
    tasks: [{ input: 'What does tea cost?', expected: 3 }],
  });

it("calls the user's tools, records each failed call, and kills the server with its children", async () => {
  const shop = await openMcpShop(
    cycleReplies(
      [
        ['search', { q: 1 }],
        ['brew', {}],
        ['pay', {}],
      ],
      [['search', { q: 'tea' }]],
      '3',
    ),
  );
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([
    {
      score: 1,
      steps: [
        { error: expect.stringContaining('string') },
        { error: expect.stringContaining('brew') },
        { error: 'Card declined' },
        { observation: 'tea costs 3', guidance: { node: 'pay' } },
        { action: 'respond', input: '3' },
      ],
    },
  ]);
  await expectProcessesExited(shop.directory);
});

it("describes the server's tools and instructions for the refiner", async () => {
  const shop = await openMcpShop(null, { instructions: 'Sell tea.' });
  const { description, tools } = await findAgent(shop.workspace.getConfig(), 'a').describe();
  expect(description).toBe('Sell tea.\n\nPrices are in euros.');
  expect(tools[0]).toMatchObject({
    name: 'search',
    description: 'Find a price.',
    parameters: { required: ['q'] },
  });
  await expectProcessesExited(shop.directory);
});

it.each([
  ['crash', 60, /MCP server .* failed.*Out of tea/s],
  ['hang', 5, /took over 5 s/],
])('is unscored when a tool call makes the server %s', async (tool, timeoutSeconds, cause) => {
  const shop = await openMcpShop(() => [[tool, {}]], { timeoutSeconds });
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([{ score: null, failure: expect.stringMatching(cause) }]);
  await expectProcessesExited(shop.directory);
});

it('names a server that cannot be started', async () => {
  const shop = await openMcpShop(null, { mcp: { command: ['./no-such-tools'] } });
  await shop.runEvaluation();
  expect(shop.listEpisodes()[0].failure).toContain('The MCP server "./no-such-tools" failed');
});

async function serveHttp(handle) {
  const server = createServer(getRequestListener(handle, { overrideGlobalObjects: false }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}` };
}

it.each([
  ['stdio', () => ({ command: [process.execPath, 'tools.mjs', 'reject'] })],
  [
    'HTTP',
    () => serveHttp((request) => createMcpHandler(createToolServer, { legacy: 'reject' }).fetch(request)),
  ],
])(
  'reads structured content from a server that has only the 2026-07-28 revision, over %s',
  async (_name, start) => {
    const shop = await openMcpShop(cycleReplies([['stock_count', {}]], '3'), { mcp: await start() });
    await shop.runEvaluation();
    expect(shop.listEpisodes()).toMatchObject([
      { score: 1, steps: [{ action: 'stock.count', observation: 'Counted.\n{"tea":7}' }, {}] },
    ]);
  },
);

it('reaches tools over HTTP, scores zero on running out of steps, and closes its session', async () => {
  const closed = [];
  const transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: () => 'one',
    onsessionclosed: (id) => void closed.push(id),
  });
  await createToolServer().connect(transport);

  const shop = await openMcpShop(() => [['search', { q: 'tea' }]], {
    mcp: await serveHttp((request) => transport.handleRequest(request)),
    maxSteps: 2,
  });
  await shop.runEvaluation();
  expect(shop.listEpisodes()).toMatchObject([
    { score: 0, steps: Array(2).fill({ observation: 'tea costs 3' }) },
  ]);
  expect(closed).toEqual(['one']);
});
