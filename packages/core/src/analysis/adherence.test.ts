import { expect, test } from 'vitest';
import { formatEdgeName } from '../graph/graph.ts';
import { buildGuidanceContext } from '../guidance/context.ts';
import { locate } from '../guidance/locate.ts';
import { buildActionSteps, buildChainGraph } from '../testing/index.ts';
import { computeAdherence } from './adherence.ts';

const graph = buildChainGraph('Start find pay End', 'find End');

function addGuidance(steps, guidingGraph = graph) {
  return steps.map((step, index) => ({
    ...step,
    guidance: buildGuidanceContext(guidingGraph, locate(guidingGraph, steps.slice(0, index))),
  }));
}

const listTaken = (steps, isFinished) =>
  computeAdherence(graph, steps, isFinished).map((adherence) => adherence?.taken.map(formatEdgeName) ?? null);

test('a call takes a served edge or none, and decisions after a miss are not judged', () => {
  const steps = addGuidance(buildActionSteps('pay', 'find', 'unknown', 'find', 'pay'));
  expect(listTaken(steps)).toEqual([[], [], [], null, ['find → pay']]);
  expect(computeAdherence(graph, steps)[4].served.map(formatEdgeName)).toEqual(['find → pay', 'find → End']);
});

test('only the last reply of a finished episode takes the edge to End', () => {
  const steps = addGuidance(buildActionSteps('find', 'respond', 'respond'));
  expect(listTaken(steps)).toEqual([['Start → find'], null, ['find → End']]);
  expect(listTaken(steps, false)).toEqual([['Start → find'], null, null]);
  expect(listTaken(addGuidance(buildActionSteps('respond')))).toEqual([[]]);
});

test('parallel calls are one decision, which any of them can follow', () => {
  const [unknown, find] = addGuidance(buildActionSteps('unknown', 'find'));
  expect(listTaken([unknown, { ...find, parallel: true }])).toEqual([['Start → find'], null]);
});

test('a decision without guidance has no adherence', () => {
  expect(listTaken(buildActionSteps('find', 'pay'))).toEqual([null, null]);
});

test('the edges through nodes that are not tools are served and taken with the call after them', () => {
  const chain = buildChainGraph('Start intent eligibility cancel End', 'eligibility refuse End');
  for (const node of chain.nodes.slice(1, 3)) node.type = 'REASONING';
  const [{ served, taken }] = computeAdherence(chain, addGuidance(buildActionSteps('cancel'), chain));
  expect(served.map(({ target }) => target)).toEqual(['intent', 'eligibility', 'cancel', 'refuse']);
  expect(taken.map(({ target }) => target)).toEqual(['intent', 'eligibility', 'cancel']);
});
