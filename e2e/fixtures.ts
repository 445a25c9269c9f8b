import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { createScratchDirectory, startServer } from './bench/harness.ts';

export const test = base.extend({
  /** The content of procgraph.yaml. */
  config: [{}, { option: true }],

  /** A server for this test alone, in an empty temporary directory. */
  app: async ({ config }, use) => {
    const directory = createScratchDirectory({ 'procgraph.yaml': config });
    let server = await startServer(directory);
    const { url } = server;
    await use({
      url,
      directory,
      async callApi(method, path, body) {
        const response = await fetch(url + path, { method, body: body && JSON.stringify(body) });
        if (!response.ok) throw new Error(await response.text());
        return response.json();
      },
      async restart(whileStopped) {
        await server.stop();
        await whileStopped?.();
        server = await startServer(directory, '--port', new URL(url).port);
      },
    });
    await server.stop();
  },

  baseURL: ({ app }, use) => use(app.url),

  /** Any error in the page or its console fails the test. The browser's own note of a failed request does not. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

export async function expectAccessible(page) {
  // Text in the middle of a fade would fail the contrast check.
  await page.addStyleTag({ content: '* { transition: none !important; animation: none !important }' });
  // The app has no frames, so axe can run in the page itself, which is quicker.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`)).toEqual(
    [],
  );
}

export { expect };
