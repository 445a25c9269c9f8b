import { UserError } from '@procgraph/core';

/** The lowest and the highest score possible. */
export interface Scale {
  min: number;
  max: number;
}

export const UNIT_SCALE: Scale = { min: 0, max: 1 };

/** Returns a function that maps a value on this scale to the range 0 to 1. */
export function createScaler({ min, max }: Scale): (value: number) => number {
  if (min < max && Number.isFinite(max - min)) return (value) => (value - min) / (max - min);
  throw new UserError(
    'invalid',
    `A scale runs from a lower number to a higher one, not from ${min} to ${max}.`,
  );
}
