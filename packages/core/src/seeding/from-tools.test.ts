import { expect, test } from 'vitest';
import { matchAction } from '../graph/actions.ts';
import { checkGraph } from '../graph/check.ts';
import { policySchema } from '../graph/policy.ts';
import { buildGraphFromTools } from './from-tools.ts';

test.each([
  ['a few', ['search', 'pay']],
  ['awkwardly named', ['End', 'Start', 'choose_next', '__proto__']],
  ['more than the size budget of', Array.from({ length: 400 }, (_, index) => `tool_${index}`)],
])('%s tools give a graph with no problems, in which each of them locates', (_, names) => {
  const graph = buildGraphFromTools(names.map((name) => ({ name, description: '' })));
  expect(checkGraph(graph, policySchema.parse({ tools: names }))).toEqual([]);
  expect(names.filter((name) => !matchAction(graph, name))).toEqual([]);
});

test('the edge to a tool says what it does and what it needs', () => {
  const graph = buildGraphFromTools([
    { name: 'pay', description: 'Pay a bill.', parameters: { required: ['bill', 'card'] } },
  ]);
  expect(graph.edges.find(({ target }) => target === 'pay').guidance).toBe('Pay a bill. Needs bill, card.');
});

test('an empty list is rejected', () => {
  expect(() => buildGraphFromTools([])).toThrow(/no tools/);
});
