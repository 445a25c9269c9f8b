import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { runCrashScenario } from '../../testing/crashes/index.ts';

const MAIN = fileURLToPath(new URL('../../main.ts', import.meta.url));

it.each([
  ['edits', 'keeps every acknowledged version, draft and step'],
  ['imports', 'leaves an import whole or absent'],
  ['runs', 'takes the agents along, and the run resumes to the same result without repeating an episode'],
])('SIGKILL during %s %s', { timeout: 240_000 }, async (work) => {
  const kills = Object.values(await runCrashScenario(work, MAIN, 3, 1));
  expect(kills.reduce((total, count) => total + count)).toBe(3);
});
