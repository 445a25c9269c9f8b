import { checkGraph, DEFAULT_POLICY, diffGraphs } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import {
  buildDiffDecorations,
  buildLocationDecorations,
  buildPolicyDecorations,
  buildProblemDecorations,
} from './builders.ts';
import { mergeDecorations } from './decorations.ts';

/** `{ a: 'located', 'a b': 'hop1' }`: one field of every node and edge that has it. */
function collectField({ nodes, edges }, field) {
  const named = [...edges].map(([key, decoration]) => [
    JSON.parse(key).toSpliced(1, 1).join(' '),
    decoration,
  ]);
  return Object.fromEntries(
    [...nodes, ...named]
      .filter(([, decoration]) => decoration[field])
      .map(([name, decoration]) => [name, decoration[field]]),
  );
}

test('a location highlights two hops, and the nearest role of a node wins', () => {
  const decorations = buildLocationDecorations(buildChainGraph('Start a b c End', 'b a', 'a c'), 'a');
  expect(decorations.dimRest).toBe(true);
  expect(collectField(decorations, 'emphasis')).toEqual({
    a: 'located',
    b: 'hop1',
    c: 'hop1',
    'a b': 'hop1',
    'a c': 'hop1',
    End: 'hop2',
    'b a': 'hop2',
    'b c': 'hop2',
    'c End': 'hop2',
  });
});

test('a miss highlights nothing and dims nothing', () => {
  expect(buildLocationDecorations(buildChainGraph('Start a End'), null)).toEqual({});
});

test('a diff marks what was added and removed', () => {
  const changes = diffGraphs(buildChainGraph('Start End'), buildChainGraph('Start a End'));
  expect(collectField(buildDiffDecorations(changes), 'change')).toEqual({
    a: 'added',
    'Start a': 'added',
    'a End': 'added',
    'Start End': 'removed',
  });
});

test('a violated checkpoint highlights the bypass path, in addition to the policy badges', () => {
  const graph = buildChainGraph('Start confirm pay End', 'Start pay');
  const policy = {
    ...DEFAULT_POLICY,
    lockedNodes: ['confirm'],
    checkpoints: [{ before: 'pay', require: 'confirm' }],
  };
  const decorations = mergeDecorations(
    buildPolicyDecorations(policy),
    buildProblemDecorations(graph, checkGraph(graph, policy)),
  );
  expect(collectField(decorations, 'emphasis')).toEqual({
    Start: 'bypass',
    pay: 'bypass',
    'Start pay': 'bypass',
  });
  expect(decorations.nodes.get('confirm')).toEqual({ locked: true, checkpoint: true });
});

test('an error outranks a warning on the same node, whichever comes first', () => {
  const problems = ['error', 'warning', 'note'].map((severity) => ({ severity, node: 'a' }));
  expect(collectField(buildProblemDecorations(buildChainGraph('a'), problems), 'problem')).toEqual({
    a: 'error',
  });
});
