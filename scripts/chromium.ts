import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** CHROMIUM_PATH, Playwright's own download, or one on the PATH. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((directory) => NAMES.map((name) => join(directory, name)));
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath].find(
    (file) => file && existsSync(file),
  );
}

export const LAUNCH_OPTIONS = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
};
