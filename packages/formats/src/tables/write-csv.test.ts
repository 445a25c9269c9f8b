import { expect, test } from 'vitest';
import { writeCsv } from './write-csv.ts';

test('text that a spreadsheet would run stays text, while numbers stay numbers', () => {
  const rows = [
    { reason: '=1+1', change: -0.5 },
    { reason: 'a;=1+1', kept: false },
  ];
  expect(writeCsv(rows)).toBe('reason,change,kept\n\'=1+1,-0.5,\n"a;=1+1",,false\n');
});

test('given columns make a header even with no rows', () => {
  expect(writeCsv([], ['id', 'score'])).toBe('id,score\n');
});
