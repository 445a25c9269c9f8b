import { expect, test } from 'vitest';
import { numberPassages } from './document.ts';

test('a SKILL.md splits into paragraphs, list items and code blocks, each with its line', () => {
  const lines = [
    '---',
    'name: refund',
    '---',
    '# Refunds',
    'Find the order',
    'first.',
    '',
    '1. Ask why.',
    '- Pay back.',
    '```sh',
    '# check',
    '',
    'make test',
    '```',
    '---',
  ];
  const { passages, text } = numberPassages(lines.join('\r\n'));
  expect(passages).toEqual([
    { line: 5, text: 'Find the order first.' },
    { line: 8, text: 'Ask why.' },
    { line: 9, text: 'Pay back.' },
    { line: 10, text: '```sh\n# check\n\nmake test\n```' },
  ]);
  expect(text).toMatch(/^# Refunds\n\[1\] Find the order first.\n\[2\] Ask why./);
});

test('a long paragraph splits into sentences, so that one cited rule does not hide the others', () => {
  expect(numberPassages('Never refund more than was paid. '.repeat(10)).passages).toHaveLength(10);
});
