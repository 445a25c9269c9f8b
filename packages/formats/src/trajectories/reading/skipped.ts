import { UserError } from '@procgraph/core';

export interface Skipped {
  skipped: { place: string; reason: string };
}

export function createSkipped(location: string, reason: string): Skipped {
  return { skipped: { place: location || 'the document', reason } };
}

/** Converts a `UserError` from `read` into a skip of that one record. */
export function readOrSkip<T>(location: string, read: () => T): T | Skipped {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return createSkipped(location, error.message);
    throw error;
  }
}
