import { makeEdge, NODE_TYPES, RELATIONS } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readGraph } from './read-graph.ts';
import { writeGraph } from './write-graph.ts';

const SPECIAL_STRINGS = [
  'end',
  'no',
  '__proto__',
  '查询',
  '😀',
  ' ',
  '\n',
  '"',
  '`',
  '|',
  '#35;',
  '&amp;',
  '%%{',
  '<b>',
  '-->',
  '\\20',
  '1.',
  '-',
  'direction TB',
  'style a:#f;',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...SPECIAL_STRINGS), fc.string({ minLength: 1 })), {
    minLength: 1,
    maxLength: 3,
  })
  .map((parts) => parts.join(''));
const metadata = fc.record({ note: text });
const node = fc.record(
  {
    id: text,
    type: fc.constantFrom(...NODE_TYPES),
    description: text,
    matches: fc.array(text, { maxLength: 2 }),
    metadata,
  },
  { requiredKeys: ['id', 'type', 'description'] },
);
const graphs = fc
  .uniqueArray(node, { selector: ({ id }) => id, minLength: 1, maxLength: 3 })
  .chain((nodes) => {
    const id = fc.constantFrom(...nodes.map((each) => each.id));
    const edge = fc.record({
      source: id,
      target: id,
      relation: fc.constantFrom(...RELATIONS),
      condition: fc.option(text),
      guidance: fc.option(text),
      pitfalls: fc.option(text),
      metadata,
    });
    return fc.record({ nodes: fc.constant(nodes), edges: fc.array(edge, { maxLength: 4 }), metadata });
  });

test.each(['json', 'yaml', 'mermaid'])('any graph written as %s reads back the same', async (format) => {
  await fc.assert(
    fc.asyncProperty(graphs, async (graph) => {
      expect(await readGraph(await writeGraph(graph, format), `g.${format}`)).toEqual({
        graph,
        format,
        problems: [],
      });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('arrows added to or removed from a Mermaid export by hand are what is read back', async () => {
  const exported = await writeGraph(buildChainGraph('Start a End'), 'mermaid');
  const { graph } = await readGraph(exported.replace('n2 --> n3', 'n1 -->|skip| n3'), 'g.mmd');
  expect(graph.edges).toEqual([
    makeEdge('Start', 'a', { guidance: 'Go to a.' }),
    makeEdge('Start', 'End', { condition: 'skip' }),
  ]);
});

test.each(['mermaid', 'markdown'])('markup stays text in %s', async (format) => {
  const markup = '<b>bold</b> [link](x) `code` %%{init: {}}%%\n# title';
  const graph = {
    nodes: [{ id: markup, type: 'ACTION', description: markup }],
    edges: [makeEdge(markup, markup, { condition: markup, guidance: markup })],
  };
  const active = format === 'mermaid' ? /<b>|`|%%\{|^# title/m : /<b>|(?<!\\)[[`]|^# title/m;
  expect(await writeGraph(graph, format)).not.toMatch(active);
});

test('the playbook starts at Start and lists each outgoing edge with its texts', async () => {
  const graph = buildChainGraph('get_fare End', 'Start get_fare');
  graph.edges[0] = { ...graph.edges[0], condition: 'Only a fare was asked for', pitfalls: 'Do not book.' };
  const playbook = await writeGraph(graph, 'markdown');
  expect(playbook.match(/^## .*/gm)).toEqual(['## Start', '## get_fare', '## End']);
  expect(playbook).toContain(
    '- Leads to **End**\n  - When: Only a fare was asked for\n  - Do: Go to End.\n  - Avoid: Do not book.',
  );
});

test('a skill has valid front matter and numbered steps', async () => {
  const { graph } = await readGraph(
    '{"nodes": ["Start", "pay"], "edges": [{"from": "Start", "to": "pay", "condition": "Approved"}]}',
    'g.json',
  );
  const skill = await writeGraph(graph, 'skill', {
    id: 'My_Desk--2',
    description: `Refunds: "all"\n${'x'.repeat(2000)}`,
  });
  const { name, description } = parse(skill.split('---\n')[1]);
  expect([name, description.length]).toEqual(['my-desk-2', 1024]);
  expect(description).toContain('Refunds: "all"');
  expect(skill).toContain(
    '- Continue with step 2, **pay**.\n  - When: Approved\n\n## 2. pay\n\nAction: call pay.\n\nStop here.',
  );
});
