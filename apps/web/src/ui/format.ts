const COMPACT_FORMAT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
const POINTS_FORMAT = new Intl.NumberFormat('en-US', { signDisplay: 'exceptZero', maximumFractionDigits: 1 });

/** `1,164` or `7.5` */
export function formatNumber(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: 1 });
}

/** `28.1K` */
export function formatTokens(tokens: number): string {
  return COMPACT_FORMAT.format(Math.round(tokens));
}

/** `$4.20`, or `$0.0031` where cents would hide it. */
export function formatMoney(dollars: number): string {
  const digits = dollars > 0 && dollars < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return dollars.toLocaleString('en-US', { style: 'currency', currency: 'USD', ...digits });
}

/** A difference of scores in percentage points, such as `+12.5`. */
export function formatPoints(difference: number): string {
  return POINTS_FORMAT.format(difference * 100).replace('-', '−');
}

/** `−5 to +20` */
export function formatInterval([low, high]: readonly [number, number]): string {
  return `${formatPoints(low)} to ${formatPoints(high)}`;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 60_000) return `${formatNumber(ms / 1000)} s`;
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 60) return `${minutes} min ${Math.floor(ms / 1000) % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `5 min ago`, and the date once a day has passed. */
export function formatAge(timestamp: number, now: number): string {
  const minutes = Math.floor((now - timestamp) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(timestamp).toLocaleDateString(undefined, { dateStyle: 'medium' });
}
