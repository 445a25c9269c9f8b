import { expect, test } from 'vitest';
import { readScores } from './read-scores.ts';

test.each([
  ['s.csv', 'id,score\na,0.5\nb,1\nc,\nTotal,1.5\n'],
  ['s.csv', 'Results\n\nTrace ID;Reward\na;0,5\nb;TRUE\nc;n/a'],
  ['s.csv', 'id,traceId,value\n1,a,50%\n2,b,pass'],
  ['s.json', '{"a": 0.5, "b": true, "c": null}'],
  ['s.jsonl', '{"id": "a", "score": 0.5}\n{"id": "b", "score": "1"}'],
])('scores are read from %s, and a missing one is no zero: %j', async (file, text) => {
  expect(await readScores(text, file)).toEqual([
    { id: 'a', score: 0.5 },
    { id: 'b', score: 1 },
  ]);
});

test('scores outside 0 to 1 need a scale, which is then applied', async () => {
  const text = 'id,score\na,2\nb,4';
  await expect(readScores(text, 's.csv')).rejects.toMatchObject({
    details: { needs: 'scale', min: 2, max: 4 },
  });
  expect((await readScores(text, 's.csv', { scale: { min: 1, max: 5 } })).map(({ score }) => score)).toEqual([
    0.25, 0.75,
  ]);
  await expect(readScores(text, 's.csv', { scale: { min: 0, max: 3 } })).rejects.toThrow(/line 3.*0 to 3/);
  await expect(readScores(text, 's.csv', { scale: { min: 5, max: 1 } })).rejects.toThrow(/lower number/);
});

test.each([
  ['id,score\na,good', /line 2: The score "good" is not a number/],
  ['id,score\na,0\na,1', /line 3: "a" already has another score/],
  ['id;score\na;2,500', /thousands or decimals/],
  ['id,score\n,1', /line 2: The score has no id/],
  ['id,score\na,', /No row has a score/],
])('%j is rejected', async (text, message) => {
  await expect(readScores(text, 's.csv')).rejects.toThrow(message);
});
