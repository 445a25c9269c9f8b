import { expect, test } from 'vitest';
import { checkGraph } from '../../graph/check.ts';
import { TEMPLATES } from './index.ts';

test.each(TEMPLATES)('the $id template has no problems, not even warnings', ({ graph }) => {
  expect(checkGraph(graph)).toEqual([]);
});
