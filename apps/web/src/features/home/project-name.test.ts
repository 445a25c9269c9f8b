import { projectIdSchema } from '@procgraph/api';
import { expect, test } from 'vitest';
import { generateProjectId } from './project-name.ts';

test.each([
  ['gpt-4o-airline.json', 'gpt-4o-airline'],
  ['My traces (1).jsonl.gz', 'My-traces-1'],
  ['客服 记录.json', '客服-记录'],
  ['.json', 'project'],
  [`${'x'.repeat(200)}.json`, 'x'.repeat(56)],
])('the file %s names the project %s', (file, name) => {
  expect(projectIdSchema.parse(generateProjectId(file, []))).toBe(name);
});

test('a name that is taken gets the next free number', () => {
  expect(generateProjectId('travel', ['travel', 'travel-2'])).toBe('travel-3');
});
