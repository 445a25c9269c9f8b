import { toText, truncateText, UserError } from '@procgraph/core';
import { asNumber } from './values.ts';

const NANOS_PER_MILLI = 1_000_000n;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?$/i;
/** As milliseconds this is 1973, and as seconds the year 5138. */
const FIRST_MILLISECOND_TIME = 1e11;
const LAST_MILLISECOND_TIME = 8.64e15;

/** An ISO time, or epoch seconds or milliseconds. No zone means UTC, so that every machine reads the same. */
function parseNanos(time: unknown): bigint | undefined {
  const epoch = asNumber(time);
  if (epoch !== undefined) {
    if (epoch < 0 || epoch > LAST_MILLISECOND_TIME) return undefined;
    return BigInt(Math.round(epoch < FIRST_MILLISECOND_TIME ? epoch * 1000 : epoch)) * NANOS_PER_MILLI;
  }
  const [, day, clock, fraction = '', hours = '+00', minutes = '00'] =
    (typeof time === 'string' && ISO_TIME.exec(time)) || [];
  const millis = Date.parse(`${day}T${clock}${hours}:${minutes}`);
  if (Number.isNaN(millis)) return undefined;
  return BigInt(millis) * NANOS_PER_MILLI + BigInt(fraction.padEnd(9, '0').slice(0, 9));
}

/**
 * Parses a time that steps are sorted by. Zero if absent; an unparsable time throws, because it would misorder the
 * steps.
 */
export function parseSortTime(time: unknown): bigint {
  const nanos = time ? parseNanos(time) : 0n;
  if (nanos !== undefined) return nanos;
  throw new UserError(
    'invalid',
    `the time "${truncateText(toText(time), 40)}" is not written like 2025-06-30T14:05:00Z`,
  );
}

export function toMillis(nanos: bigint | undefined): number | undefined {
  return nanos ? Number(nanos / NANOS_PER_MILLI) : undefined;
}

export function parseMillis(time: unknown): number | undefined {
  return toMillis(parseNanos(time));
}

export function compareAscending<T extends bigint | string>(a: T, b: T): number {
  return Number(a > b) - Number(a < b);
}
