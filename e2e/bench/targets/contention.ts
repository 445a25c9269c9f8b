/** The proxy's latency during heavy work on 100,000 episodes, or on EPISODES. */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { runCli, startServer } from '../harness.ts';
import { buildChatRequest } from '../inputs/conversations.ts';
import { prepareDataset } from '../matrix/fixtures.ts';
import { sendRequest } from '../support/http.ts';
import { formatAtMost, formatNumber, printTable, type Row } from '../support/report.ts';
import { computeMedian, computePercentile, measureMs } from '../support/timing.ts';

const INTERVAL_MS = 10;
/** Writes that queued behind a job's lock are stored after it ends, which must not delay requests either. */
const RECOVERY_MS = 500;
const episodeCount = Number(process.env.EPISODES ?? 100_000);
const { path } = await prepareDataset('episodes', episodeCount);
await runCli(path, 'init', 'live', '--graph', 'graph.json');
await runCli(path, 'backup', 'backup.db');
const { url } = await startServer(path);

/** In another process, so that a transfer does not delay this one's event loop. */
const runScript = (script: string): Promise<unknown> => promisify(execFile)(process.execPath, ['-e', script]);

const callApi = (method: string, route: string, body = 'undefined', output = 'response'): Promise<unknown> =>
  runScript(`
    const response = await fetch('${url}/api/${route}', { method: '${method}', body: ${body} });
    if (!response.ok) throw new Error(await response.text());
    await fs.promises.writeFile(${JSON.stringify(join(path, output))}, response.body);`);

const buildUploadCode = (file: string): string => `await fs.openAsBlob(${JSON.stringify(join(path, file))})`;

const JOBS: Record<string, () => Promise<unknown>> = {
  'JSONL export': () => callApi('GET', 'projects/p/episodes.jsonl'),
  'Lay on the graph': () => callApi('GET', 'projects/p/overlay'),
  'Statistical proposal': () =>
    callApi('POST', 'projects/p/proposals', `'{"refiner":"statistical","episodes":1000}'`),
  'Project export': () => callApi('GET', 'projects/p/project-export', 'undefined', 'export.db'),
  'Project import': () => callApi('POST', 'project-imports?as=copy', buildUploadCode('export.db')),
  'Project delete': () => callApi('DELETE', 'projects/copy?confirm=copy'),
  'CLI restore': () => runCli(path, 'restore', 'backup.db', '--yes'),
  "Another process's write lock": () =>
    runScript(`
      const db = new (require('node:sqlite').DatabaseSync)(${JSON.stringify(join(path, '.procgraph/procgraph.db'))});
      db.exec('PRAGMA busy_timeout = 30000; BEGIN IMMEDIATE');
      setTimeout(() => db.close(), 5000);`),
};

/** Sends at a fixed rate. Waiting for each response would count a long freeze as a single slow request. */
async function measureProxyDuring(job: Promise<unknown>): Promise<number[]> {
  const latencies: Promise<number>[] = [];
  const done = job.then(() => sleep(RECOVERY_MS, true));
  do {
    const body = JSON.stringify(buildChatRequest([]));
    latencies.push(measureMs(() => sendRequest(`${url}/proxy/live/instant/v1/chat/completions`, body)));
  } while (!(await Promise.race([done, sleep(INTERVAL_MS, false)])));
  return Promise.all(latencies);
}

await measureProxyDuring(sleep(3000));
const idle = await measureProxyDuring(sleep(5000));
const buildRow = (during: string, latencies: number[]): Row => ({
  during,
  requests: latencies.length,
  'median ms': computeMedian(latencies),
  'p99, × idle median': formatAtMost(computePercentile(latencies, 99) / computeMedian(idle), 10),
  'worst, × idle median': computePercentile(latencies, 100) / computeMedian(idle),
});
const rows = [buildRow('Nothing', idle)];
for (const [name, startJob] of Object.entries(JOBS))
  rows.push(buildRow(name, await measureProxyDuring(startJob())));
printTable(`A proxied request every ${INTERVAL_MS} ms, with ${formatNumber(episodeCount)} episodes`, rows);
process.exit();
