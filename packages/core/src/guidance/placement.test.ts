import { expect, it } from 'vitest';
import { placeGuidance } from './placement.ts';

const BLOCK = '<guidance>\nPay.\n</guidance>';
const opening = { role: 'user', content: 'Buy tea.' };
const createResult = (output) => ({
  role: 'tool',
  content: [{ type: 'tool-result', toolCallId: 'a', output }],
});

it.each([
  [
    { type: 'text', value: 'Found' },
    { type: 'text', value: `Found\n\n${BLOCK}` },
  ],
  [
    { type: 'error-json', value: { code: 1 } },
    { type: 'error-text', value: `{"code":1}\n\n${BLOCK}` },
  ],
  [
    { type: 'content', value: [{ type: 'media' }] },
    { type: 'content', value: [{ type: 'media' }, { type: 'text', text: BLOCK }] },
  ],
])('appends to the tool result %j, and adds no turn', (output, expected) => {
  const messages = [opening, createResult(output)];
  const original = structuredClone(messages);
  expect(placeGuidance(messages, 'Pay.')).toEqual([opening, createResult(expected)]);
  expect(messages).toEqual(original);
});

it.each([
  ['last-message', ['user', 'assistant']],
  ['user-message', ['user', 'user', 'assistant']],
  ['system-message', ['user', 'system', 'assistant']],
])('keeps a final assistant message last under %s', (placement, roles) => {
  const placed = placeGuidance([opening, { role: 'assistant', content: '{' }], 'Pay.', placement);
  expect(placed.map(({ role }) => role)).toEqual(roles);
  expect(JSON.stringify(placed.at(-2))).toContain('Pay.');
});
