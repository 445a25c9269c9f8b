import { expect, test } from 'vitest';
import { indentJson } from './indent-json.ts';

test('numbers, escapes, duplicate keys and key order stay as written', () => {
  expect(indentJson('{"b":10.50, "2":[9007199254740993,{}],"b":"\\u00e9, \\"x\\": [1] "}')).toBe(
    [
      '{',
      '  "b": 10.50,',
      '  "2": [',
      '    9007199254740993,',
      '    {}',
      '  ],',
      '  "b": "\\u00e9, \\"x\\": [1] "',
      '}',
    ].join('\n'),
  );
});

test.each(['{"a":\n 1}', '{"cut": [1, 2', '[INFO] a, b', '10.50'])('%j is unchanged', (text) => {
  expect(indentJson(text)).toBe(text);
});
