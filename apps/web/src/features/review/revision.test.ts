import {
  applyEdits,
  convertChangesToEdits,
  createMinimalGraph,
  describeChange,
  diffGraphs,
  makeEdge,
} from '@procgraph/core';
import { expect, test } from 'vitest';
import { getKeptChanges, NO_REVISION, rebaseEdits, rewordChange, setKept } from './revision.ts';

const small = createMinimalGraph();
const large = {
  nodes: [...small.nodes, { id: 'search', type: 'ACTION', description: '' }],
  edges: [
    makeEdge('Start', 'End', { guidance: 'Answer.' }),
    makeEdge('Start', 'search', { guidance: 'Look.' }),
    makeEdge('search', 'End'),
  ],
};
const growth = diffGraphs(small, large);
const pruning = diffGraphs(large, small);
const findChange = (changes, text) => changes.find((change) => describeChange(change).startsWith(text));
const describeKeptChanges = (revision, changes) => getKeptChanges(revision, changes).map(describeChange);

test('dropping a new node drops its edges, and keeping one of them brings the node back', () => {
  const without = setKept(NO_REVISION, growth, findChange(growth, 'added node'), false);
  expect(describeKeptChanges(without, growth)).toEqual(['changed edge Start → End (guidance)']);
  expect(
    describeKeptChanges(setKept(without, growth, findChange(growth, 'added edge Start'), true), growth),
  ).toEqual(['added node search', 'changed edge Start → End (guidance)', 'added edge Start → search']);
});

test("dropping an edge's removal also drops its node's removal, and nothing else", () => {
  const revision = setKept(NO_REVISION, pruning, findChange(pruning, 'removed edge Start'), false);
  expect(describeKeptChanges(revision, pruning)).toEqual([
    'removed edge search → End',
    'changed edge Start → End (guidance)',
  ]);
});

test('rewording one text leaves the others as the refiner wrote them', () => {
  const revision = rewordChange(NO_REVISION, findChange(growth, 'added edge Start'), {
    pitfalls: 'Never guess.',
  });
  const { graph } = applyEdits(small, convertChangesToEdits(getKeptChanges(revision, growth)));
  expect(diffGraphs(large, graph)).toMatchObject([
    { fields: ['pitfalls'], after: { guidance: 'Look.', pitfalls: 'Never guess.' } },
  ]);
});

test("reapplying a candidate keeps head's later change to another text of the same edge", () => {
  const buildGraph = (texts) => ({ ...small, edges: [makeEdge('Start', 'End', texts)] });
  const head = buildGraph({ pitfalls: 'Never guess.' });
  expect(applyEdits(head, rebaseEdits(small, buildGraph({ guidance: 'Answer.' }), head)).graph).toEqual(
    buildGraph({ guidance: 'Answer.', pitfalls: 'Never guess.' }),
  );
});
