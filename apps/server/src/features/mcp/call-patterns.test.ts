import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { projectsApi } from '@procgraph/api';
import { GraphGuide, startEpisode } from '@procgraph/client';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, it, onTestFinished } from 'vitest';
import { runCli } from '../../testing/cli.ts';
import { createConversation, openShop, readAdvisedNode } from '../proxy/testing/shop.ts';

it('locates a shell command by pattern through every way of connecting', async () => {
  const graph = buildChainGraph('Start test commit End');
  graph.nodes[1].matches = ['bash(pytest*)'];
  const step = { action: 'bash', input: { command: 'cd /repo && pytest -x' } };
  const shop = await openShop(() => [[step.action, step.input]], { files: { 'graph.json': graph } });
  await shop.callApi(projectsApi.create, { body: { id: 'code', graph } });

  const conversation = createConversation(`${shop.origin}/proxy/code/m/v1`);
  await conversation.takeTurn();
  await conversation.takeTurn();
  expect(readAdvisedNode(shop.requests[1].body)).toBe('commit');

  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(`${shop.origin}/mcp/code`)));
  onTestFinished(() => client.close());
  const callTool = async (name, input) =>
    (await client.callTool({ name, arguments: input })).structuredContent;
  const { episode } = await callTool('start_episode', { task: 'Fix it.' });

  const locations = [
    await callTool('record_step', { episode, ...step }),
    await (await startEpisode({ url: shop.origin, project: 'code', task: 'Fix it.' })).step(step),
    new GraphGuide(graph).after([step]),
    new GraphGuide(graph).after(['bash(pytest -x)']),
    (await runCli(shop.directory, ['guide', 'graph.json', '--after', 'bash(ls; pytest)', '--json'])).json,
  ];
  expect(locations).toMatchObject(Array(5).fill({ node: 'test', match: 'alias' }));
});
