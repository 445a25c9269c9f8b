import { UserError } from '@procgraph/core';

/** Answered with status 429 and Retry-After, which the providers' clients obey. */
export class ThrottledError extends UserError {
  readonly seconds: number;

  constructor(cause: string, seconds: number) {
    super('unavailable', `${cause} Try again in ${seconds} s.`);
    this.seconds = seconds;
  }
}

/** Per-client entries that are cleared when the window ends, which bounds their memory. */
export class FixedWindow<Entry> {
  readonly #ms: number;
  readonly #entries = new Map<string, Entry>();
  #endsAt = 0;

  constructor(ms: number) {
    this.#ms = ms;
  }

  get entries(): Map<string, Entry> {
    const now = performance.now();
    if (now >= this.#endsAt) {
      this.#entries.clear();
      this.#endsAt = now + this.#ms;
    }
    return this.#entries;
  }

  get secondsLeft(): number {
    return Math.max(1, Math.ceil((this.#endsAt - performance.now()) / 1000));
  }
}

/** Returns a function to call for each request. It throws when `address` exceeds `perSecond`. */
export function createRateLimiter(perSecond: number): (address: string) => void {
  const second = new FixedWindow<number>(1000);
  return (address) => {
    const { entries } = second;
    const count = (entries.get(address) ?? 0) + 1;
    entries.set(address, count);
    if (count > perSecond)
      throw new ThrottledError(`Over ${perSecond.toLocaleString('en-US')} requests came in one second.`, 1);
  };
}
