import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildChainGraph } from '../testing/index.ts';
import { editGraph } from './apply.ts';
import { checkGraph } from './check.ts';
import { canonicalizeGraph, diffGraphs } from './diff.ts';
import { createEditSet } from './edits.ts';
import { formatEdgeName, makeEdge } from './graph.ts';
import { getGraphIndex } from './graph-index.ts';
import { mergeGraphs } from './merge.ts';

const base = buildChainGraph('Start a b End', 'a c End');
const editBase = (edits) => editGraph(base, createEditSet(edits));
const rewordEdge = (fields) => editBase({ add_edges: [{ ...base.edges[1], ...fields }] });

function resolveConflicts(mine, theirs, side) {
  const { conflicts } = mergeGraphs(base, mine, theirs);
  return mergeGraphs(base, mine, theirs, new Map(conflicts.map(({ id }, index) => [id, side(index)])));
}

test('edits to different texts of one edge are both kept', () => {
  const { graph, conflicts } = mergeGraphs(
    base,
    rewordEdge({ guidance: 'mine' }),
    rewordEdge({ pitfalls: 'theirs' }),
  );
  expect(conflicts).toEqual([]);
  expect(graph.edges[1]).toMatchObject({ guidance: 'mine', pitfalls: 'theirs' });
});

test('edits to the same text conflict, and either side can be chosen', () => {
  const [mine, theirs] = [rewordEdge({ guidance: 'mine' }), rewordEdge({ guidance: 'theirs' })];
  expect(mergeGraphs(base, mine, theirs).conflicts).toMatchObject([
    {
      field: 'guidance',
      mine: 'mine',
      theirs: 'theirs',
      message: 'Both sides changed the guidance of a → b.',
    },
  ]);
  for (const side of ['mine', 'theirs'])
    expect(resolveConflicts(mine, theirs, () => side).graph.edges[1].guidance).toBe(side);
});

test('deleting a node that the other side connected is one conflict, and keeping it brings its edges back', () => {
  const [mine, theirs] = [editBase({ delete_nodes: ['b'] }), editBase({ add_edges: [makeEdge('c', 'b')] })];
  expect(mergeGraphs(base, mine, theirs).conflicts).toMatchObject([{ kind: 'node', key: 'b', mine: null }]);
  expect(resolveConflicts(mine, theirs, () => 'mine').graph.edges.map(formatEdgeName)).toEqual(
    mine.edges.map(formatEdgeName),
  );
  expect(diffGraphs(resolveConflicts(mine, theirs, () => 'theirs').graph, theirs)).toEqual([]);
});

test('matches and metadata merge too', () => {
  const mine = editBase({ add_nodes: [{ ...base.nodes[1], matches: ['x'] }] });
  const theirs = {
    ...editBase({ add_nodes: [{ ...base.nodes[1], matches: ['y'] }] }),
    metadata: { name: 'n' },
  };
  const { graph } = mergeGraphs(base, mine, theirs);
  expect([graph.nodes[1].matches, graph.metadata]).toEqual([['x', 'y'], { name: 'n' }]);
});

const id = fc.constantFrom('Start', 'a', 'b', 'c', 'End', '__proto__');
const text = fc.constantFrom(null, 'one', 'two');
const createShortArray = (item) => fc.array(item, { maxLength: 3 });
const side = fc
  .record({
    add_nodes: createShortArray(
      fc.record({
        id,
        type: fc.constantFrom('ACTION', 'SKILL'),
        description: fc.constantFrom('', 'one', 'two'),
      }),
    ),
    delete_nodes: createShortArray(id),
    add_edges: createShortArray(
      fc.tuple(id, id, fc.record({ guidance: text, pitfalls: text })).map((parts) => makeEdge(...parts)),
    ),
    delete_edges: createShortArray(fc.record({ source: id, target: id })),
  })
  .map(editBase)
  .map((graph) => {
    const { nodes } = getGraphIndex(graph);
    return {
      ...graph,
      edges: graph.edges.filter(({ source, target }) => nodes.has(source) && nodes.has(target)),
    };
  });
const assertProperty = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });

test('merging with no edit, or with the same edit, gives that edit', () => {
  assertProperty(side, (graph) => {
    for (const merged of [
      mergeGraphs(base, graph, base),
      mergeGraphs(base, base, graph),
      mergeGraphs(base, graph, graph),
    ]) {
      expect([canonicalizeGraph(merged.graph), merged.conflicts]).toEqual([canonicalizeGraph(graph), []]);
    }
  });
});

test('any choices resolve every conflict and leave no dangling edge, whichever side is mine', () => {
  assertProperty(side, side, fc.nat(), (mine, theirs, bits) => {
    const { graph, conflicts } = resolveConflicts(mine, theirs, (index) =>
      (bits >> index) & 1 ? 'mine' : 'theirs',
    );
    expect(conflicts).toEqual([]);
    expect(checkGraph(graph).filter(({ code }) => code === 'missing-node')).toEqual([]);
    expect(canonicalizeGraph(resolveConflicts(mine, theirs, () => 'mine').graph)).toBe(
      canonicalizeGraph(resolveConflicts(theirs, mine, () => 'theirs').graph),
    );
  });
});

test('every edit of either side is in the result or under a conflict', () => {
  assertProperty(side, side, (mine, theirs) => {
    const { graph, conflicts } = mergeGraphs(base, mine, theirs);
    const isShown = (key, field) =>
      conflicts.some((each) => each.key === key && [null, field].includes(each.field));
    for (const { kind, key, element, before, after } of [
      ...diffGraphs(base, mine),
      ...diffGraphs(base, theirs),
    ]) {
      const result = getGraphIndex(graph)[`${kind}s`].get(key);
      const isDeletedWithNode = [element.source, element.target].some((end) => isShown(end, null));
      if (!after) expect(!result || isShown(key, null) || isDeletedWithNode).toBe(true);
      for (const [field, value] of Object.entries(after ?? {})) {
        if ((value || null) !== (before?.[field] || null) && !isShown(key, field))
          expect(result[field]).toBe(value);
      }
    }
  });
});
