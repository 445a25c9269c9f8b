import { z } from 'zod';
import { computeStableHash } from '../random.ts';

/** `canary` is served the new version, `live` the version that was live, and `holdout` no guidance. */
export const ARMS = ['canary', 'live', 'holdout'] as const;
export const armSchema = z.enum(ARMS);
export type Arm = z.infer<typeof armSchema>;

export interface TrafficSplit {
  /** The canary's version; null if there is only a holdout. */
  version: number | null;
  /** The version of the `live` arm. */
  control: number;
  /** The percentages of the canary and the holdout. `live` has the rest. */
  percent: number;
  holdout: number;
}

/**
 * The arm of a unit, which is a user or a single episode. The canary and the holdout take opposite ends of the hash
 * range, so raising either percentage for the same version moves no unit out of that arm.
 */
export function assignArm({ version, control, percent, holdout }: TrafficSplit, unitKey: string): Arm {
  const position = (100 * computeStableHash(`${version ?? control}:${unitKey}`)) / 2 ** 32;
  if (position < percent) return 'canary';
  return position < 100 - holdout ? 'live' : 'holdout';
}

/** The arms that get any traffic, with their percentages. */
export function listArms({ percent, holdout }: TrafficSplit): { arm: Arm; percent: number }[] {
  const percents = { canary: percent, live: Number((100 - percent - holdout).toFixed(6)), holdout };
  return ARMS.map((arm) => ({ arm, percent: percents[arm] })).filter((each) => each.percent > 0);
}

/** `v3`, or `no guidance`. */
export function formatArm({ version, control }: Pick<TrafficSplit, 'version' | 'control'>, arm: Arm): string {
  return { canary: `v${version}`, live: `v${control}`, holdout: 'no guidance' }[arm];
}

/** `10% v3, 85% v2, 5% no guidance` */
export function formatTrafficSplit(split: TrafficSplit): string {
  return listArms(split)
    .map(({ arm, percent }) => `${percent}% ${formatArm(split, arm)}`)
    .join(', ');
}
