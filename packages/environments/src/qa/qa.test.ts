import { readFileSync } from 'node:fs';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { expect, it } from 'vitest';
import { qa } from './qa.ts';
import { computeWordF1 } from './word-f1.ts';

const context = [
  ['Marrow Bridge (film)', ['Marrow Bridge is a film about Marrow Bridge.']],
  ['Marrow Bridge', ['It spans the Tarn.', ' It is iron.', ' It is red.', ' Ida Voss designed it.']],
  ['Ida Voss', ['Ida Voss was born in Port Ellen.']],
];
const openSession = () =>
  qa.open(
    { id: 'q', split: 'test', input: 'Where was the designer born?', expected: 'Port Ellen', context },
    1,
  );

it('a question is answered by searching, looking up and finishing', () => {
  const session = openSession();
  const page = session.act('search', { query: 'marrow bridge' }).observation;
  expect(page).toMatch(/^Marrow Bridge: It spans the Tarn\. It is iron\. It is red\.\n/);
  expect(page).toContain('Other pages: Marrow Bridge (film).');
  expect(session.act('lookup', { keyword: 'Design' }).observation).toBe('Ida Voss designed it.');
  expect(session.act('search', { query: 'where was Voss born' }).observation).toContain('Port Ellen');
  expect(session.act('finish', { answer: 'Port Ellen.' }).done).toBe(true);
  expect(session.getResult()).toEqual({ score: 1, output: 'Port Ellen.' });
});

it('a plain reply counts as the answer, and no answer scores 0', () => {
  const session = openSession();
  expect(session.getResult().score).toBe(0);
  expect(session.act('respond', 'In Port Ellen').done).toBe(true);
  expect(session.getResult().score).toBeCloseTo(0.8);
});

it('an error says what to do next', () => {
  expect(openSession().act('lookup', { keyword: 'born' }).error).toBe('No page is open. Search first.');
  expect(openSession().act('search', { query: 'zebra' }).error).toContain('Marrow Bridge; Ida Voss');
  expect(openSession().act('finish', {}).error).toContain('answer');
});

it('a year given as a number is an answer too', () => {
  const session = qa.open({ id: 'q', split: 'test', input: 'When?', expected: '1850', context }, 1);
  session.act('finish', { answer: 1850 });
  expect(session.getResult().score).toBe(1);
});

it.each([
  ['The Beatles!', 'beatles', 1],
  ['red red blue', 'red green', 0.4],
  ['yes, it is', 'yes', 0],
  ['no', 'no way', 0],
  ['Yes.', 'yes', 1],
  ['año', 'ño', 0],
  ['', 'anything', 0],
])('word-level F1 of %j against %j is %d', (answer, expected, f1) => {
  expect(computeWordF1(answer, expected)).toBeCloseTo(f1);
});

it.skipIf(!referenceDir)('every supporting page of HotpotQA opens when searched for by its title', () => {
  const lines = readFileSync(getReferencePath('corpus/tasks/hotpotqa/distractor-dev.jsonl'), 'utf8');
  for (const row of lines.trim().split('\n').map(JSON.parse)) {
    const session = qa.open({ ...row, id: row._id, input: row.question, expected: row.answer }, 1);
    for (const [title] of row.supporting_facts) {
      expect(session.act('search', { query: title }).observation.slice(0, title.length + 1)).toBe(
        `${title}:`,
      );
    }
  }
});
