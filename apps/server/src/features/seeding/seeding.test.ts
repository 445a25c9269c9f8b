import { draftsApi, projectsApi } from '@procgraph/api';
import { createMinimalGraph } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { startScriptedModel } from '../../testing/scripted-model.ts';
import { startServer } from '../../testing/server.ts';

const project = 'demo';
const { nodes, edges } = buildChainGraph('Start refund End');
const REPLY = JSON.stringify({
  add_nodes: nodes.slice(1, 2),
  add_edges: edges.map((edge) => ({ ...edge, metadata: { passages: [1, 99] } })),
});
const PROCEDURE = 'Refund within 30 days.\n\nNever refund a gift.';

async function requestDraft(script, model = 'writer') {
  const upstream = await startScriptedModel(script);
  const { callApi } = await startServer({
    config: { models: { writer: { ...upstream.config, retries: 0 } } },
  });
  await callApi(projectsApi.create, {
    body: { id: project, description: 'Help shoppers.', policy: { tools: ['refund'] } },
  });
  const drafted = callApi(draftsApi.fromProcedure, { project, body: { model, text: PROCEDURE } });
  return { callApi, upstream, drafted };
}

test('a model that is told the job, the tools and the procedure writes a graph, and nothing is stored', async () => {
  const { callApi, upstream, drafted } = await requestDraft(
    () => `Here it is:\n\`\`\`json\n${REPLY}\n\`\`\``,
  );
  const { graph, usage } = await drafted;
  expect(graph.nodes.map(({ id }) => id)).toEqual(['Start', 'End', 'refund']);
  expect(graph.edges).toEqual(
    edges.map((edge) => ({
      ...edge,
      metadata: { citations: [{ line: 1, text: 'Refund within 30 days.' }] },
    })),
  );
  expect(graph.metadata.uncitedPassages).toEqual([{ line: 3, text: 'Never refund a gift.' }]);
  expect(usage.inputTokens).toBeGreaterThan(0);
  expect(upstream.requests[0].messages.at(-1).content).toMatch(
    /Help shoppers.*- refund\(\).*\[1\] Refund within 30 days/s,
  );
  expect((await callApi(draftsApi.get, { project })).graph).toEqual(createMinimalGraph());
});

test('a graph with an unknown tool is asked for again, and is returned with a warning if it stays wrong', async () => {
  const { drafted, upstream } = await requestDraft(() => REPLY.replaceAll('refund', 'give_back'));
  expect((await drafted).warnings).toEqual([
    'These nodes name no known tool. Use an exact tool name, or the type REASONING: give_back.',
    expect.stringMatching(/have no node.*refund/),
  ]);
  expect(upstream.requests[1].messages.at(-1).content).toMatch(/because:.*give_back/s);
});

test('a graph with no edge from Start gets one warning, not one for each node', async () => {
  const { add_nodes, add_edges } = JSON.parse(REPLY);
  const { drafted } = await requestDraft(() => JSON.stringify({ add_nodes, add_edges: add_edges.slice(1) }));
  expect((await drafted).warnings).toEqual([
    'No edge leaves Start. Add one to each step that can come first.',
  ]);
});

test('a malformed reply is retried', async () => {
  const { drafted } = await requestDraft((_, number) => (number === 1 ? 'Sure!' : REPLY));
  expect((await drafted).graph.edges).toHaveLength(2);
});

test.each([
  ['prose', 'Sorry.', 'holds no complete JSON object'],
  ['no edges', '{"add_nodes": []}', 'has no edges'],
  ['an error', { status: 500, body: { error: { message: 'overloaded' } } }, 'HTTP 500: overloaded'],
])('a model that answers with %s is rejected with the cause', async (_, reply, cause) => {
  const { drafted } = await requestDraft(() => reply);
  await expect(drafted).rejects.toThrow(cause);
});

test('the error names a model that is not configured', async () => {
  const { drafted } = await requestDraft(() => REPLY, 'nobody');
  await expect(drafted).rejects.toThrow('"nobody"');
});

const TOOL_SERVER = `
import { createInterface } from 'node:readline';
for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const result = method === 'initialize'
    ? { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'shop', version: '1' } }
    : { tools: [{ name: 'refund', description: 'Pay back.', inputSchema: { type: 'object' } }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
}`;

test("an MCP agent's tools are listed, and an agent with no tools or a failing server gives an error", async () => {
  const { config } = await startScriptedModel(() => '');
  const createMcpAgent = (file) => ({
    mcp: { command: [process.execPath, file] },
    scorer: 'f1',
    model: 'solver',
  });
  const { callApi } = await startServer({
    files: { 'tools.mjs': TOOL_SERVER, 'broken.mjs': 'process.exit(3)' },
    config: {
      models: { solver: config },
      agents: {
        shop: createMcpAgent('tools.mjs'),
        broken: createMcpAgent('broken.mjs'),
        plain: { command: ['true'] },
      },
    },
  });
  const listTools = (agent) => callApi(draftsApi.agentTools, { body: { agent } });
  expect(await listTools('shop')).toMatchObject([{ name: 'refund', description: 'Pay back.' }]);
  await expect(listTools('broken')).rejects.toThrow('"broken" could not list its tools');
  await expect(listTools('plain')).rejects.toThrow('"plain" lists no tools');
});
