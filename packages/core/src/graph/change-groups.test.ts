import { expect, test } from 'vitest';
import { buildChainGraph } from '../testing/index.ts';
import { groupChanges } from './change-groups.ts';
import { diffGraphs } from './diff.ts';
import { formatEdgeName } from './graph.ts';

test('connected added nodes form one group with their edges, as does a removed node; other changes stand alone', () => {
  const before = buildChainGraph('Start find End', 'find help End');
  const after = buildChainGraph('Start find End', 'find confirm pay End', 'Start End');
  after.edges[0].pitfalls = 'Never guess.';
  const groups = groupChanges(diffGraphs(before, after)).map((group) =>
    group.map(({ kind, key, element }) => (kind === 'node' ? key : formatEdgeName(element))).sort(),
  );
  expect(groups.sort()).toEqual([
    ['Start → End'],
    ['Start → find'],
    ['confirm', 'confirm → pay', 'find → confirm', 'pay', 'pay → End'],
    ['find → help', 'help', 'help → End'],
  ]);
});
