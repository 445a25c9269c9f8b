import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';

// Each package is checked by itself, so that core cannot borrow Node's or the DOM's types from a neighbour.
const failed = globSync('{apps/*,packages/*,scripts,e2e/bench}/tsconfig.json').filter(
  (project) => spawnSync('tsc', ['-p', project], { stdio: 'inherit' }).status !== 0,
);
process.exitCode = failed.length > 0 ? 1 : 0;
