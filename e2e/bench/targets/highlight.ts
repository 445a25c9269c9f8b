/** A highlight change on our canvas, and on React Flow as its examples use it. */
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { createScratchDirectory } from '../harness.ts';
import { createPage } from '../support/browser.ts';
import { timeKeyPresses } from '../support/frames.ts';
import { formatAtLeast, printTable } from '../support/report.ts';
import { computeMedian, computePercentile } from '../support/timing.ts';

const resolveWebPath = (path: string): string =>
  fileURLToPath(new URL(`../../../apps/web/${path}`, import.meta.url));
const config = {
  root: resolveWebPath('bench'),
  configFile: resolveWebPath('vite.config.ts'),
  build: { outDir: createScratchDirectory() },
  logLevel: 'error',
} as const;
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });

async function measureHighlights(query: string, edge: string): Promise<number[]> {
  const page = await createPage();
  await page.goto(`${server.resolvedUrls?.local[0]}${query}`);
  await page.waitForFunction((selector) => document.querySelectorAll(selector).length === 2000, edge);
  await timeKeyPresses(page, 10);
  return timeKeyPresses(page, 60).finally(() => page.close());
}

const ours = await measureHighlights('', '[data-edge]');
const plain = await measureHighlights('?plain', '.react-flow__edge');
printTable('A highlight change at 1,000 nodes and 2,000 edges, all in view', [
  {
    canvas: 'React Flow, mapping over everything',
    'median, ms': computeMedian(plain),
    'p95, ms': computePercentile(plain, 95),
  },
  {
    canvas: 'Procgraph',
    'median, ms': computeMedian(ours),
    'p95, ms': computePercentile(ours, 95),
    'times as fast': formatAtLeast(computeMedian(plain) / computeMedian(ours), 4),
  },
]);
process.exit();
