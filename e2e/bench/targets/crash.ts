/** Kills the server and the CLI at 200 seeded points, and fails at the first loss. */
import { runCrashScenario, type ScenarioName } from '../../../apps/server/src/testing/crashes/index.ts';
import { MAIN } from '../harness.ts';
import { SEED } from '../inputs/seed.ts';
import { printTable } from '../support/report.ts';

const POINTS: [ScenarioName, number][] = [
  ['edits', 70],
  ['imports', 60],
  ['runs', 70],
];

const rows = [];
for (const [work, points] of POINTS) {
  console.error(`Killing ${points} times during ${work}…`);
  const met = Object.entries(await runCrashScenario(work, MAIN, points, SEED));
  rows.push(...met.map(([moment, kills]) => ({ during: work, moment, 'kills survived': kills })));
}
printTable('SIGKILL', rows);
