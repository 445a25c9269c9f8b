import { defineConfig } from '@playwright/test';
import { LAUNCH_OPTIONS } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { viewport: { width: 1280, height: 720 }, launchOptions: LAUNCH_OPTIONS },
});
