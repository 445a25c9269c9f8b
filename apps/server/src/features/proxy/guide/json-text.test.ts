import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { applyEdits, ObjectText } from './json-text.ts';

it('finds every member of any object, however it is spaced, and sets one without touching the rest', () => {
  const text = fc.string({ unit: fc.constantFrom('"', '\\', '{', ']', ',', ':', ' ', 'é') });
  const objects = fc.dictionary(
    fc.oneof(text, fc.constant('model')),
    fc.oneof(fc.jsonValue(), fc.array(text)),
  );
  fc.assert(
    fc.property(objects, fc.constantFrom('', ' ', '\t\r'), (object, indent) => {
      const json = JSON.stringify(object, null, indent);
      const members = new ObjectText(json);
      for (const [key, value] of Object.entries(object)) {
        const { start, end } = members.getSpan(key);
        expect(JSON.stringify(JSON.parse(json.slice(start, end)))).toBe(JSON.stringify(value));
      }
      expect(JSON.parse(applyEdits(json, members.buildEdits('model', '1')))).toEqual({
        ...JSON.parse(json),
        model: 1,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
