import { expect, test } from 'vitest';
import { findCitations } from './citations.ts';

const EPISODES = [3, 12, 40, 41].map((id) => ({ id }));

test.each([
  ['Episode 12 booked unasked.', [12]],
  ['See episodes 40, 12, and 41; episode #12 too.', [40, 12, 41]],
  ['It failed in 3 episodes, at step 12.', []],
  ['In episode 12, 40% of calls failed.', [12]],
  ['Episode 999 was never shown to the refiner.', []],
])('%j cites %j', (rationale, ids) => {
  expect(findCitations(rationale, EPISODES)).toEqual([{ text: rationale, cited: ids.map((id) => ({ id })) }]);
});

test('each line has its own citations', () => {
  expect(findCitations('Episode 3 paid twice.\n\nAsk first.', EPISODES)).toEqual([
    { text: 'Episode 3 paid twice.', cited: [{ id: 3 }] },
    { text: 'Ask first.', cited: [] },
  ]);
});
