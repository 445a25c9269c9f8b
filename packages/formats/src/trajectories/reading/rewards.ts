import { UserError } from '@procgraph/core';
import { createScaler, type Scale, UNIT_SCALE } from '../../scale.ts';
import { asNumber } from '../values.ts';

/** Converts a file's rewards to scores, and tracks their range for the error that asks for a scale. */
export class RewardScaler {
  readonly #scale: Scale;
  readonly #scaleReward: (reward: number) => number;
  readonly #seen: Scale = { min: Infinity, max: -Infinity };
  #firstOutOfRange: string | undefined;

  constructor(scale = UNIT_SCALE) {
    this.#scaleReward = createScaler(scale);
    this.#scale = scale;
  }

  get isWithinScale(): boolean {
    return this.#firstOutOfRange === undefined;
  }

  toScore(reward: unknown, location: string): number | null {
    if (reward === undefined || reward === null || reward === '') return null;
    if (typeof reward === 'boolean') return Number(reward);
    const value = asNumber(reward);
    if (value === undefined) throw new UserError('invalid', 'its reward is not a number');
    const { min, max } = this.#scale;
    this.#seen.min = Math.min(this.#seen.min, value);
    this.#seen.max = Math.max(this.#seen.max, value);
    if (value < min || value > max)
      this.#firstOutOfRange ??= location ? `${value} at ${location}` : String(value);
    return this.#scaleReward(value);
  }

  createRangeError(): UserError {
    const { min, max } = this.#seen;
    return new UserError(
      'invalid',
      `The reward ${this.#firstOutOfRange} is outside ${this.#scale.min} to ${this.#scale.max}, and the file's rewards run from ${min} to ${max}. Give the scale: the lowest and the highest reward possible.`,
      { needs: 'scale', min, max },
    );
  }
}
