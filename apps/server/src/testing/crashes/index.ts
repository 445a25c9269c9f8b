import { createSeededRandom } from '@procgraph/core';
import { crashEdits } from './edits.ts';
import { crashImports } from './imports.ts';
import { crashRuns } from './runs.ts';
import { Sandbox } from './sandbox.ts';

const SCENARIOS = { edits: crashEdits, imports: crashImports, runs: crashRuns };

export type ScenarioName = keyof typeof SCENARIOS;

/** Kills the program at `main` `killCount` times during a scenario. Returns the number of kills per state. */
export async function runCrashScenario(
  scenario: ScenarioName,
  main: string,
  killCount: number,
  seed: number,
): Promise<Record<string, number>> {
  const sandbox = new Sandbox(main);
  try {
    return await SCENARIOS[scenario](sandbox, createSeededRandom(`${scenario} ${seed}`), killCount);
  } finally {
    sandbox.close();
  }
}
