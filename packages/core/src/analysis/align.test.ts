import { expect, test } from 'vitest';
import { buildActionSteps } from '../testing/index.ts';
import { alignEpisodes } from './align.ts';

test('the same episode has no difference, and a shorter one differs where it ends', () => {
  expect(alignEpisodes(buildActionSteps('a'), buildActionSteps('a'))).toMatchObject({
    firstDifference: null,
    differsIn: null,
  });
  expect(alignEpisodes(buildActionSteps('a'), buildActionSteps('a', 'b'))).toMatchObject({
    firstDifference: 1,
    differsIn: 'length',
  });
});

test('other guidance and another input are each found where they first occur', () => {
  const other = buildActionSteps('a', 'b', 'x');
  other[0].guidance = { text: 'Ask first.', node: 'Start', match: 'start' };
  other[1].input = '{"fare":220}';
  expect(alignEpisodes(buildActionSteps('a', 'b', 'c'), other)).toEqual({
    firstOtherGuidance: 0,
    firstDifference: 1,
    differsIn: 'input',
  });
});
