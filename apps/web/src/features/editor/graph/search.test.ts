import { expect, test } from 'vitest';
import { getExcerpt } from './search.ts';

test('an excerpt comes from the text that matched, and starts at a word', () => {
  const texts = ['', 'After an audit.', 'Treat the forecast as hopeful, and never trust the Cash it shows.'];
  expect(getExcerpt(texts, 'cash')).toBe('…and never trust the Cash it shows.');
  expect(getExcerpt(texts, '')).toBe('After an audit.');
});
