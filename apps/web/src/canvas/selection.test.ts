import { expect, test } from 'vitest';
import { applySelectionClick, getSingleSelection } from './selection.ts';

const selection = { nodes: ['a'], edges: ['ab'] };

test('a plain click replaces the selection', () => {
  const after = applySelectionClick(selection, { kind: 'node', key: 'b' }, {});
  expect(getSingleSelection(after)).toEqual({ kind: 'node', key: 'b' });
});

test('a modified click adds an element, or removes a selected one', () => {
  const added = applySelectionClick(selection, { kind: 'node', key: 'b' }, { shiftKey: true });
  expect(added).toEqual({ nodes: ['a', 'b'], edges: ['ab'] });
  expect(getSingleSelection(added)).toBeNull();
  expect(applySelectionClick(added, { kind: 'edge', key: 'ab' }, { metaKey: true }).edges).toEqual([]);
});
