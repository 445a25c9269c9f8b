import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

/** Script text that starts a long-running child, and writes both process ids to the file `pids`. */
export const START_CHILD = `
  const { pid } = (await import('node:child_process')).spawn('sleep', ['600'], { stdio: 'ignore' });
  (await import('node:fs')).writeFileSync('pids', [process.pid, pid].join());`;

export async function expectProcessesExited(directory) {
  const pids = readFileSync(join(directory, 'pids'), 'utf8').split(',');
  const listRunningProcesses = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([pid, state]) => pids.includes(pid) && !state.startsWith('Z'));
  await expect.poll(listRunningProcesses, { timeout: 10_000 }).toEqual([]);
}

/** A command that runs `script` with `input` read from stdin. */
export function buildNodeCommand(script) {
  const read = "const input = await (await import('node:stream/consumers')).json(process.stdin);";
  return [process.execPath, '--input-type=module', '-e', read + script];
}
