import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createTempDirectory } from '../../testing/server.ts';
import { runCommand } from './run-command.ts';

it('on a simulated Windows, runs a command and ends a hanging one through taskkill', async () => {
  const directory = createTempDirectory({ taskkill: '#!/bin/sh\necho "$@" > "$0.log"\nkill -9 "$2"' });
  chmodSync(join(directory, 'taskkill'), 0o755);
  vi.stubEnv('PATH', directory + delimiter + process.env.PATH);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => {
    platform.mockRestore();
    vi.unstubAllEnvs();
  });
  const controller = new AbortController();
  const options = { directory, input: 1, signal: controller.signal };
  const log = join(directory, 'taskkill.log');

  expect((await runCommand(['cat'], options)).lastLine).toBe('1');
  expect(existsSync(log)).toBe(false);
  const hanging = runCommand(['sleep', '60'], options);
  controller.abort(new Error('Timed out.'));
  await expect(hanging).rejects.toThrow('Timed out.');
  await expect.poll(() => readFileSync(log, 'utf8'), { timeout: 10_000 }).toMatch(/^\/pid \d+ \/t \/f/);
});
