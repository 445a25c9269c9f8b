import { readFileSync } from 'node:fs';
import { checkGraph, fixEntry, formatEdgeName } from '@procgraph/core';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { readEditsFile, readGraph, readPolicy } from './read-graph.ts';

const readJson = (document) => readGraph(JSON.stringify(document), 'g.json');
const readCorpusFile = (file) => readFileSync(getReferencePath('corpus', file), 'utf8');

test.skipIf(!referenceDir)(
  'every corpus graph has its expected counts, and its entry can be fixed',
  async () => {
    const expected = Object.entries(JSON.parse(readCorpusFile('expected.json')).graphs);
    expect(expected).not.toEqual([]);
    for (const [file, counts] of expected) {
      const { graph, problems } = await readGraph(readCorpusFile(file), file);
      expect({ nodes: graph.nodes.length, edges: graph.edges.length }, file).toEqual(counts);
      const fixed = fixEntry(graph)?.graph ?? graph;
      expect(
        [...problems, ...checkGraph(fixed)].filter(({ severity }) => severity === 'error'),
        file,
      ).toEqual([]);
    }
  },
);

test("another implementation's field names are read, and unknown fields are kept as metadata", async () => {
  const { graph, format, problems } = await readGraph(
    'name: demo\nnodes:\n  - {id: Start, kind: status}\n  - {id: 1, Type: Tool, cues: [x], metadata: {a: 1}}\n' +
      'edges:\n  - {src: Start, dst: 1, rel: provides input for, pitfalls: [one, two], guard: null}\n',
    'g.yml',
  );
  expect([format, problems, graph.metadata]).toEqual(['yaml', [], { name: 'demo' }]);
  expect(graph.nodes[1]).toEqual({
    id: '1',
    type: 'ACTION',
    description: '',
    metadata: { cues: ['x'], a: 1 },
  });
  expect(graph.edges).toMatchObject([
    { target: '1', relation: 'PROVIDES_INPUT_FOR', pitfalls: 'one\ntwo', metadata: { guard: null } },
  ]);
});

test('unknown types and relations are problems with their element, and the rest is left to the checks', async () => {
  const { graph, problems } = await readJson({
    nodes: [{ id: 'a', type: 'WIDGET' }, { id: 'a' }],
    edges: [
      { source: 'a', target: 'gone', relation: 'CAUSES' },
      { source: 'a', target: 'gone', relation: 'LEADS_TO' },
    ],
  });
  expect(problems).toMatchObject([
    { code: 'unknown-type', node: 'a', message: expect.stringContaining('WIDGET') },
    { code: 'unknown-relation', edge: { target: 'gone' }, message: expect.stringContaining('CAUSES') },
  ]);
  const codes = checkGraph(graph).map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(['duplicate-node', 'missing-node', 'missing-start']));
  expect(codes).not.toContain('duplicate-edge');
});

test("a LangGraph edge's label is its condition", async () => {
  const { graph, format } = await readJson({
    nodes: [{ id: 'agent', type: 'runnable', data: { name: 'agent' } }, { id: '__end__' }],
    edges: [{ source: 'agent', target: '__end__', data: 'done', conditional: true }],
  });
  expect([format, graph.edges[0].condition, graph.nodes[1].type]).toEqual(['langgraph', 'done', 'STATE']);
});

test('Mermaid chains, fans, two-way, parallel and invisible arrows are read as drawn', async () => {
  const { graph } = await readGraph(
    'Notes\n```mermaid\nflowchart LR\n Call\\20agent --> b{"Paid?<br>#quot;yes#quot;"} --> c & d\n c <--> d\n b -. &nbsp;retry&nbsp; .-> c\n b ~~~ d\n```\n',
    'notes.md',
  );
  expect(graph.edges.map(formatEdgeName)).toEqual([
    'Call agent → b',
    'b → c',
    'b → d',
    'c → d',
    'd → c',
    'b → c',
  ]);
  expect(graph.edges.at(-1)).toMatchObject({ condition: 'retry', relation: 'TRIGGERS' });
  expect(graph.nodes[1]).toEqual({ id: 'b', type: 'REASONING', description: 'Paid?\n"yes"' });
});

test.each([
  ['g.json', '{\n "nodes": [],\n "edges": [oops]\n}', /g\.json, line 3: Not valid JSON/],
  ['g.json', '{\n "nodes": [],\n "edges": [', /g\.json, line 3: Not valid JSON/],
  ['g.yaml', 'nodes: []\nedges: []\nnodes: []', /g\.yaml, line 3: Not valid YAML/],
  ['g.mmd', '\ngraph TD\n a --> b[open', /g\.mmd, line 3: Unclosed/],
  ['g.json', '{"nodes": [{"id": "a"}], "edges": [{"source": "a"}]}', /edges\[0\]: target/],
  ['g.json', '{"nodes": []}', /no list of "edges"/],
  ['g.json', ' ', /empty/],
])('a malformed %s is rejected, naming the location: %j', async (file, text, message) => {
  await expect(readGraph(text, file)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
  });
});

test('a policy is read from YAML, and a misspelt key is rejected', async () => {
  expect(await readPolicy('lockedNodes: [approve]', 'p.yaml')).toMatchObject({
    lockedNodes: ['approve'],
    maxNodes: 150,
  });
  await expect(readPolicy('{"lockedNode": []}', 'p.json')).rejects.toThrow(/p\.json.*lockedNode/);
});

test('an edit set is read from YAML, or comes back as problems', async () => {
  expect((await readEditsFile('delete_nodes: [a]', 'e.yaml')).edits.delete_nodes).toEqual(['a']);
  expect((await readEditsFile('{"add_nodes": [{"id": "a", "type": "X"}]}', 'e.json')).problems).toMatchObject(
    [{ code: 'unknown-type' }],
  );
});

const describeEdges = ({ edges }) =>
  edges.map(({ source, target, condition }) => `${source}>${target}${condition ? `:${condition}` : ''}`);

test('a DOT file is read with its chains, groups, defaults and directions', async () => {
  const { graph } = await readGraph(
    'digraph {\n a -> b -> {c, "d e"}\n subgraph cluster_x { label=X; b [shape=diamond, label="Paid\\nin full?"] }\n edge [label=retry]\n a -> c [dir=back]\n a -> b [style=invis]\n}',
    'pasted',
  );
  expect(describeEdges(graph)).toEqual(['a>b', 'b>c', 'b>d e', 'c>a:retry']);
  expect(graph.nodes[1]).toEqual({
    id: 'b',
    type: 'REASONING',
    description: 'Paid\nin full?',
    metadata: { subgraph: 'X' },
  });
  await expect(readGraph('digraph {\n a -> }', 'g.dot')).rejects.toThrow('g.dot, line 2: Not valid DOT');
});

test('a state diagram’s markers become Start and End, and a composite state is entered and left', async () => {
  const { graph } = await readGraph(
    'stateDiagram-v2\n [*] --> Pay\n state Pay {\n  [*] --> card\n  card --> [*]\n }\n Pay --> [*]: paid\n',
    'g.mmd',
  );
  expect(describeEdges(graph)).toEqual(['Start>Pay', 'Pay>card', 'card>Pay end', 'Pay end>End:paid']);
});

test('a DOT subgraph may end with a semicolon, and a label keeps one', async () => {
  const { graph } = await readGraph('digraph { // "\n subgraph s { a }; a -> b [label="{x};"] }', 'g.dot');
  expect(graph.edges).toMatchObject([{ source: 'a', target: 'b', condition: '{x};' }]);
});

test.each([
  ['digraph { a, b -> c, d }', ['a>c', 'a>d', 'b>c', 'b>d']],
  ['digraph { subgraph s { a -> b } -> c; d -> subgraph s {} }', ['a>b', 'a>c', 'b>c', 'd>a', 'd>b']],
  ['digraph { a:out:s -> "b" + "c":n [color=red][label="x" + "y\\\nz"] }', ['a>bc:xyz']],
  ['# 1 "g.dot"\nSTRICT DiGraph { a -> b; a -> b [label=<x<br/><b>&lt;</b>>] /* c -> d */ }', ['a>b:x\n<']],
  ['graph { 1.5 -- Ünï; Ünï -- "node" [dir=forward] }', ['1.5>Ünï', 'Ünï>1.5', 'Ünï>node']],
  ['digraph { { edge [label=x] a -> b } b -> c [label="C:\\\\new \\"d\\""] }', ['a>b:x', 'b>c:C:\\new "d"']],
])('the DOT file %j is read as Graphviz reads it', async (text, expected) => {
  expect(describeEdges((await readGraph(text, 'g.dot')).graph)).toEqual(expected);
});

test.each([
  ['digraph {\n a -- b }', 'line 2: Not valid DOT. Expected a node or a subgraph, but found "--"'],
  ['digraph {\n a [label="x]\n}', 'line 2: Not valid DOT. Expected a name'],
  ['digraph {\n a -> b\n', 'line 2: Not valid DOT. Expected a node or a subgraph, but found the end'],
  [`digraph ${'{'.repeat(300)}`, 'nested over 200 levels'],
  [`digraph { subgraph s {${[...Array(400).keys()].join(' ')}} -> subgraph s {} }`, 'over 100,000 edges'],
])('invalid DOT file %# is rejected with its cause', async (text, expected) => {
  await expect(readGraph(text, 'g.dot')).rejects.toThrow(expected);
});
