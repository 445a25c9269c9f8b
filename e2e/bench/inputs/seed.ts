import { randomInt } from 'node:crypto';

/** Every generated input follows from it. */
export const SEED = Number(process.env.BENCH_SEED ?? randomInt(1, 1e6));
