import { expect, it } from 'vitest';
import { createEditSet, diffGraphs, editGraph, makeEdge } from '../graph/index.ts';
import { buildChainGraph } from '../testing/index.ts';
import { flagChanges } from './flags.ts';

const base = buildChainGraph('Start a End');
const createGuidanceEdits = (guidance) =>
  createEditSet({ add_edges: [makeEdge('Start', 'a', { guidance })] });
const getFlagCodes = (edits, tasks = [], memory = []) =>
  flagChanges(base, diffGraphs(base, editGraph(base, edits)), tasks, memory).map(({ code }) => code);

it('flags text copied from a training task, in English or Chinese, but not shared words', () => {
  const tasks = [
    { id: 't', input: 'Book the 9am flight from Oslo to Rome for Tuesday' },
    { id: 'u', input: '请预订明天从北京到上海的航班' },
  ];
  expect(getFlagCodes(createGuidanceEdits('Pick the 9AM flight from Oslo to Rome.'), tasks)).toEqual([
    'copies-task',
  ]);
  expect(getFlagCodes(createGuidanceEdits('先查明天从北京到上海'), tasks)).toEqual(['copies-task']);
  expect(getFlagCodes(createGuidanceEdits('Book the flight that was asked for.'), tasks)).toEqual([]);
});

it('flags sharp growth, but not a few additions to a small graph', () => {
  const createChainEdits = (chain) =>
    createEditSet({ add_nodes: buildChainGraph(chain).nodes, add_edges: buildChainGraph(chain).edges });
  expect(getFlagCodes(createChainEdits('a b c d e f End'))).toEqual(['sharp-growth']);
  expect(getFlagCodes(createChainEdits('a b c End'))).toEqual([]);
});

it('flags a near repeat of a rejection, but not other guidance on the same edge', () => {
  const advice = 'Always confirm the total fare with the user before any payment is made';
  const memory = [{ edits: createGuidanceEdits(advice), verdict: 'rejected', reason: 'Lower.' }];
  expect(getFlagCodes(createGuidanceEdits(`${advice} today`), [], memory)).toEqual(['near-repeat']);
  expect(getFlagCodes(createGuidanceEdits('Search again with fewer words.'), [], memory)).toEqual([]);
});

it('counts what is removed against growth', () => {
  const { nodes, edges } = buildChainGraph('Start p q r s End');
  const added = createEditSet({ add_nodes: nodes, add_edges: edges });
  expect(getFlagCodes(added)).toEqual(['sharp-growth']);
  expect(getFlagCodes({ ...added, delete_nodes: ['a'] })).toEqual([]);
});
