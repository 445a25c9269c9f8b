import { type ChildProcessWithoutNullStreams as Child, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { findFreePort } from '../../../apps/server/src/testing/free-port.ts';
import { startServer, stopProcess } from '../harness.ts';
import { createPage, waitForText } from '../support/browser.ts';
import { getPeakMegabytes, resetPeak } from '../support/memory.ts';
import { createContext, createServerContext, type Dataset } from './context.ts';
import type { Interface, Tools } from './operation.ts';

const WATCH_MS = 5;

/** An interface, set up for one case. Its memory is the peak of the server, command or client, or the page's live heap. */
interface Driver<Via extends Interface> {
  tools: Tools[Via];
  resetMemory(): void;
  getMegabytes(): number | Promise<number>;
  close(): Promise<unknown>;
}

interface DriverOptions {
  dataset: Dataset;
  flags?: string[];
  startTimer(): void;
}

async function startHttpDriver({ dataset, flags = [] }: DriverOptions): Promise<Driver<'http'>> {
  const { url, pid, stop: close } = await startServer(dataset.path, ...flags);
  return {
    tools: createServerContext(dataset, url),
    resetMemory: () => resetPeak(pid),
    getMegabytes: () => getPeakMegabytes(pid),
    close,
  };
}

async function startCliDriver({ dataset }: DriverOptions): Promise<Driver<'cli'>> {
  const children: Child[] = [];
  let peak = 0;
  // /proc has no entry after a process exits, so the peak is sampled while it runs.
  const samplePeak = (): number => {
    const running = children.filter(({ exitCode, killed }) => exitCode === null && !killed);
    peak = Math.max(peak, ...running.map(({ pid }) => getPeakMegabytes(pid) || 0));
    return peak || Number.NaN;
  };
  const watch = setInterval(samplePeak, WATCH_MS);
  return {
    tools: createContext(dataset, (child) => children.push(child)),
    resetMemory() {
      peak = 0;
    },
    getMegabytes: samplePeak,
    close() {
      clearInterval(watch);
      return Promise.all(children.map(stopProcess));
    },
  };
}

/** Cases share a tab and an address, so that the app's scripts are cached, as for a user who has been here before. */
let tab: Promise<[Page, number]> | undefined;

async function startBrowserDriver(options: DriverOptions): Promise<Driver<'browser'>> {
  tab ??= Promise.all([createPage(), findFreePort()]);
  const [page, port] = await tab;
  const server = await startHttpDriver({ ...options, flags: ['--port', String(port)] });
  const session = await page.context().newCDPSession(page);
  return {
    tools: {
      ...server.tools,
      page,
      async openPage(path) {
        await page.goto('about:blank');
        options.startTimer();
        return page.goto(new URL(path, `${server.tools.url}/p/p/`).href, { waitUntil: 'commit' });
      },
      expectText: async (selector, text = /^/) => [await waitForText(page, selector, text), text],
      async clickTarget(target) {
        const isName = typeof target === 'string' || target instanceof RegExp;
        const locator = isName ? page.getByRole('button', { name: target, exact: true }).last() : target;
        await locator.click({ trial: true });
        await locator.hover();
        options.startTimer();
        await page.mouse.down();
        await page.mouse.up();
      },
    },
    resetMemory() {},
    async getMegabytes() {
      await session.send('HeapProfiler.collectGarbage');
      return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
    },
    async close() {
      await page.goto('about:blank');
      await session.send('Storage.clearDataForOrigin', {
        origin: server.tools.url,
        storageTypes: 'cookies,local_storage',
      });
      await Promise.all([session.detach(), server.close()]);
    },
  };
}

async function startClientDriver(options: DriverOptions): Promise<Driver<'client'>> {
  const child = fork(new URL('client-process.js', import.meta.url));
  const [server] = await Promise.all([startHttpDriver(options), once(child, 'message')]);
  return {
    tools: {
      ...server.tools,
      async runInClient(input, work) {
        child.send({ input, source: String(work) });
        const [{ output, error }] = await once(child, 'message');
        if (error) throw new Error(error);
        return output;
      },
    },
    resetMemory: () => resetPeak(child.pid),
    getMegabytes: () => getPeakMegabytes(child.pid),
    close() {
      child.kill();
      return server.close();
    },
  };
}

export const DRIVERS: { [Via in Interface]: (options: DriverOptions) => Promise<Driver<Via>> } = {
  browser: startBrowserDriver,
  cli: startCliDriver,
  http: startHttpDriver,
  client: startClientDriver,
};
