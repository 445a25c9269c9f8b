import { trajectorySchema, UserError } from '@procgraph/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeOtlp } from './index.ts';
import { readFixture, toJsonLines } from './testing/read.ts';
import { SAMPLES } from './testing/samples.ts';

const settings = { seed: 1, numRuns: 500 };
const records = fc.constantFrom(...SAMPLES.map((sample) => sample[2]));
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(null, '', [], [null], {}, -1, 1e308, '__proto__', '{"a":', { toString: 1 }),
);

function listSlots(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...listSlots(value[key])]);
}

function rethrowUnlessUserError(error) {
  if (!(error instanceof UserError)) throw error;
}

async function expectEpisodesOrUserError(file) {
  const outcome = await readFixture(file).catch(rethrowUnlessUserError);
  if (outcome) expect(trajectorySchema.array().min(1).safeParse(outcome.trajectories).error).toBeUndefined();
}

describe('corrupt input gives valid trajectories or a UserError', () => {
  it('when any values are replaced', async () => {
    const changes = fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 5 });
    const property = fc.asyncProperty(records, changes, async (sample, replacements) => {
      const copy = JSON.parse(JSON.stringify(sample));
      const slots = listSlots(copy);
      for (const [at, value] of replacements) {
        const [holder, key] = slots[at % slots.length];
        holder[key] = value;
      }
      await expectEpisodesOrUserError(toJsonLines(...copy));
    });
    await fc.assert(property, settings);
  });

  it('when bytes are deleted or inserted', async () => {
    const property = fc.asyncProperty(
      records,
      fc.nat(),
      fc.nat(40),
      fc.uint8Array({ maxLength: 3 }),
      (sample, where, cut, added) => {
        const bytes = Buffer.from(toJsonLines(...sample));
        const at = where % bytes.length;
        return expectEpisodesOrUserError(
          Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]),
        );
      },
    );
    await fc.assert(property, settings);
  });

  it('when a protobuf request is random bytes', async () => {
    const property = fc.asyncProperty(fc.uint8Array(), async (noise) => {
      await decodeOtlp(Uint8Array.of(0x0a, noise.length, ...noise), 'protobuf').catch(rethrowUnlessUserError);
    });
    await fc.assert(property, settings);
  });
});
