import { computeStableHash } from '@procgraph/core';
import { isRecord } from '../fields.ts';

/** Two hashes, because 32 bits would collide within some tens of thousands of tasks. */
export function deriveId(input: unknown): string {
  const json = stringifySorted(input);
  const halves = ['a', 'b'].map((salt) =>
    computeStableHash(salt + json)
      .toString(16)
      .padStart(8, '0'),
  );
  return `task-${halves.join('')}`;
}

function stringifySorted(value: unknown): string {
  return JSON.stringify(value, (_, each: unknown) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}
