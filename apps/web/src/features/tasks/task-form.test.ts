import { expect, test } from 'vitest';
import { parseTaskForm, toTaskForm } from './task-form.ts';

test.each([
  { input: '42', expected: 42 },
  { input: { city: 'Oslo' }, expected: null, context: [['Title', ['One.']]] },
  { input: '{"looks": "like JSON"}\n' },
])('a task round-trips through its form: %j', (fields) => {
  const task = { id: 'a', split: 'train', ...fields };
  expect(parseTaskForm(toTaskForm(task))).toEqual(task);
});

test.each([
  [{ input: { text: '{', isJson: true } }, /^Input: /],
  [{ rest: '[1]' }, /expected a JSON object/],
  [{ rest: '{"split": "test"}' }, /"split" has its own field/],
])('a validation error names its field: %j', (change, message) => {
  expect(() => parseTaskForm({ ...toTaskForm({ id: 'a', split: 'train', input: 'Hi' }), ...change })).toThrow(
    message,
  );
});
