import { expect, it } from 'vitest';
import { z } from 'zod';
import { parseOrThrow } from './errors.ts';

it.each([
  [z.number().positive(), 0, 'Must be greater than 0'],
  [z.number().max(1000), 1001, 'Must be at most 1,000'],
  [z.int(), 1.5, 'Must be a whole number'],
  [z.string(), undefined, 'Required'],
  [z.string().min(1), '', 'Must not be empty'],
  [z.array(z.string()).max(1), ['a', 'b'], 'Must have at most 1 item'],
  [z.enum(['a', 'b']), 'c', 'Must be one of: a, b'],
  [z.strictObject({}), { extra: 1 }, 'Unknown field "extra"'],
  [
    z.union([z.string(), z.int()]),
    true,
    'Matches none of the accepted forms (Must be text; or Must be a number)',
  ],
  [z.string('Custom wording'), 1, 'Custom wording'],
])('words validation failure %# as a requirement', (schema, cost, message) => {
  expect(() => parseOrThrow(z.object({ cost: schema }), { cost }, 'Caps')).toThrow(`Caps: cost: ${message}`);
});
