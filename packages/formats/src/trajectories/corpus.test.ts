import { readFileSync } from 'node:fs';
import { countToolCalls, RESPOND, trajectorySchema } from '@procgraph/core';
import { getReferencePath, referenceDir } from '@procgraph/core/testing';
import { describe, expect, it } from 'vitest';
import { writeTrajectory } from './index.ts';
import { readFixture } from './testing/read.ts';

const expected = referenceDir
  ? JSON.parse(readFileSync(getReferencePath('corpus/expected.json'), 'utf8')).trajectories
  : {};

describe.skipIf(!referenceDir)('files from other producers', () => {
  it.each(Object.entries(expected))('%s reads as expected and survives an export', async (path, facts) => {
    const { formats, trajectories, skipped } = await readFixture(
      readFileSync(getReferencePath('corpus', path)),
    );
    const scores = trajectories.flatMap(({ score }) => score ?? []);
    expect(skipped).toEqual([]);
    expect({
      ...facts,
      first_episode_tools: facts.corrected_tools ?? facts.first_episode_tools,
    }).toMatchObject({
      format: formats.join(),
      episodes: trajectories.length,
      tool_calls: countToolCalls(trajectories.flatMap(({ steps }) => steps)),
      first_episode_tools: trajectories[0].steps
        .map(({ action }) => action)
        .filter((name) => name !== RESPOND),
      mean_reward: scores.length ? expect.closeTo(scores.reduce((a, b) => a + b) / scores.length) : null,
    });
    expect(trajectorySchema.array().parse(trajectories)).toEqual(trajectories);
    expect(JSON.stringify(trajectories)).not.toContain('[masked]');
    expect((await readFixture(trajectories.map(writeTrajectory).join(''))).trajectories).toEqual(
      trajectories,
    );
  });
});
