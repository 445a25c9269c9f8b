import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../main.ts', import.meta.url));

export function spawnCli(directory, args, env = {}) {
  return spawn(process.execPath, [MAIN, ...args], { cwd: directory, env: { ...process.env, ...env } });
}

/** Runs the real CLI in `directory`. `json` is its stdout, parsed. */
export async function runCli(directory, args, env = {}) {
  const child = spawnCli(directory, args, env);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}
