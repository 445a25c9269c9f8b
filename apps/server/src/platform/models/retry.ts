import type { Model } from '../config/find-model.ts';
import type { Meter } from './meter.ts';

const INITIAL_BACKOFF_MS = 2000;
const MAX_LIVE_WAIT_SECONDS = 10;

export interface ProviderError {
  status: number | undefined;
  headers: Record<string, string> | undefined;
  body: string;
  message: string;
  isRetryable: boolean;
}

/**
 * How long to wait before another attempt, or null to give up. Replaces the AI SDK's retries, which ignore a
 * Retry-After of a minute or more.
 */
export function getRetryDelayMs(
  model: Model,
  meter: Meter,
  { isRetryable, headers }: ProviderError,
  retryCount: number,
): number | null {
  if (!isRetryable || retryCount >= model.retries || describeExcessiveWait(model, meter, headers))
    return null;
  return parseRetryAfterMs(headers) ?? INITIAL_BACKOFF_MS * 2 ** retryCount;
}

/** Returns an error message if Retry-After exceeds the caller's limit. */
export function describeExcessiveWait(
  { name, timeoutSeconds }: Model,
  { allowsLongRetryWait }: Meter,
  headers?: Record<string, string>,
): string | null {
  const seconds = Math.ceil((parseRetryAfterMs(headers) ?? 0) / 1000);
  const maxSeconds = allowsLongRetryWait ? timeoutSeconds : Math.min(timeoutSeconds, MAX_LIVE_WAIT_SECONDS);
  return seconds > maxSeconds ? `The model "${name}" is rate-limited for ${seconds} s (Retry-After).` : null;
}

/** Retry-After is seconds or a date. */
function parseRetryAfterMs(headers: Record<string, string> = {}): number | null {
  const { 'retry-after-ms': ms, 'retry-after': after } = headers;
  const candidates = [Number(ms), Number(after) * 1000, Date.parse(after ?? '') - Date.now()];
  const wait = candidates.find(Number.isFinite);
  return wait === undefined ? null : Math.max(0, wait);
}
