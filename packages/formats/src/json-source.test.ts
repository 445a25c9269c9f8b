import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExactJson, toSourceText } from './json-source.ts';

test('numbers and key order are written back as they were recorded', () => {
  const value = parseExactJson(
    '{"a": [0, {"z": 10.50, "2": "x y\\u00e9", "id": 1234567890123456789}], "b": {"n": 1}}',
  );
  expect(toSourceText(value.a[1])).toBe('{"z":10.50,"2":"x yé","id":1234567890123456789}');
  expect(value.a[1]).toEqual({ z: 10.5, 2: 'x yé', id: '1234567890123456789' });
  expect(toSourceText(value.b)).toBe('{"n":1}');
});

test('of duplicate keys, only the last counts', () => {
  expect(toSourceText(parseExactJson('{"a": [1.0], "a": [2]}').a)).toBe('[2]');
});

test('any JSON keeps its value', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const json = JSON.stringify([value], null, 1);
      expect(JSON.parse(toSourceText(parseExactJson(json)))).toEqual(JSON.parse(json));
    }),
    { seed: 1, numRuns: 300 },
  );
});
