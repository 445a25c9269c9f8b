/** A real file, where PROCGRAPH_REFERENCE_DIR is set, and then one of 1 GB, or of IMPORT_MB. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { episodesApi, trajectoriesApi } from '../../../packages/api/src/index.ts';
import { createScratchDirectory, runCli, startServer } from '../harness.ts';
import { writeEpisodes } from '../inputs/episodes.ts';
import { generateGraph } from '../inputs/graphs.ts';
import { createApiClient } from '../matrix/context.ts';
import { createPage, waitForText } from '../support/browser.ts';
import { getPeakMegabytes } from '../support/memory.ts';
import { formatAtMost, formatNumber, printTable } from '../support/report.ts';
import { computeMedian, computePercentile, measureMs } from '../support/timing.ts';

const AIRLINE = 'corpus/trajectories/tau-bench/gpt-4o-airline.json';
const PROBE_MS = 250;

const directory = createScratchDirectory();
for (const project of ['p', 'by-command', 'by-browser', 'large']) await runCli(directory, 'init', project);
const [{ url, pid }, page] = await Promise.all([startServer(directory), createPage()]);
page.setDefaultTimeout(30 * 60_000);

/** From choosing the file until the report is on screen. */
async function uploadEpisodes(project: string, file: string, episodes: number): Promise<number> {
  await page.goto(`${url}/p/${project}/trajectories`);
  await waitForText(page, 'main', /No episodes yet/);
  return measureMs(async () => {
    await page.getByLabel(/^Drop /).setInputFiles(file);
    await waitForText(page, '[role=dialog]', new RegExp(`Imported ${formatNumber(episodes)} `));
  });
}

if (process.env.PROCGRAPH_REFERENCE_DIR) {
  const file = join(process.env.PROCGRAPH_REFERENCE_DIR, AIRLINE);
  printTable("Importing tau-bench's 200 airline episodes", [
    {
      'CLI, ms': formatAtMost(await measureMs(() => runCli(directory, 'import', 'by-command', file)), 1000),
      'browser, ms': formatAtMost(await uploadEpisodes('by-browser', file, 200), 1000),
    },
  ]);
}

const megabytes = Number(process.env.IMPORT_MB ?? 1024);
const file = join(directory, 'large.jsonl');
const episodes = writeEpisodes(file, generateGraph(17), { bytes: megabytes * 2 ** 20, words: 200 });
const callApi = createApiClient(url);
const probes: number[] = [];
let isOver = false;
const importing = uploadEpisodes('large', file, episodes).finally(() => {
  isOver = true;
});
for (; !isOver; await sleep(PROBE_MS)) {
  probes.push(
    await measureMs(() => callApi(trajectoriesApi.list, {})),
    await measureMs(() => callApi(episodesApi.start, { body: {} })),
  );
}
printTable(`Uploading ${formatNumber(megabytes)} MB in the browser, while another client reads and writes`, [
  {
    seconds: (await importing) / 1000,
    'server peak, MB': formatAtMost(getPeakMegabytes(pid), 300),
    'other requests, median ms': computeMedian(probes),
    'p95 ms': computePercentile(probes, 95),
    'worst ms': computePercentile(probes, 100),
  },
]);
process.exit();
