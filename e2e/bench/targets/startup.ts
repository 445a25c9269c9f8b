/** From start to first page, and the memory when idle. With PROMPTFOO set, its viewer is measured too. */
import { execFile, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findFreePort } from '../../../apps/server/src/testing/free-port.ts';
import { createScratchDirectory, MAIN, runCli } from '../harness.ts';
import { createPage } from '../support/browser.ts';
import { getResidentMegabytes } from '../support/memory.ts';
import { formatAtMost, printTable, type Row } from '../support/report.ts';
import { computeMedian } from '../support/timing.ts';

const ITERATIONS = 5;
const IDLE_MS = 3000;

interface Viewer {
  args(port: number): string[];
  directory: string;
  env?: Record<string, string>;
  /** Shows once the stored data is on the page. */
  text: string;
}

interface Start {
  answers: number;
  showsData: number;
  idle: number;
}

async function prepareProcgraph(): Promise<Viewer> {
  const directory = createScratchDirectory();
  await runCli(directory, 'init', 'stored-project', '--example', 'travel');
  await runCli(directory, 'evolve', 'stored-project', '--agent', 'simulated-travel');
  return {
    directory,
    text: 'stored-project',
    args: (port) => [MAIN, 'serve', '--no-open', '--port', String(port)],
  };
}

async function preparePromptfoo(entry: string): Promise<Viewer> {
  const tests = Array.from({ length: 20 }, (_, n) => ({ vars: { text: `stored-output ${n}` } }));
  const directory = createScratchDirectory({
    'promptfooconfig.json': { prompts: ['{{text}}'], providers: ['echo'], tests },
  });
  const env = {
    PROMPTFOO_CONFIG_DIR: directory,
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
    PROMPTFOO_DISABLE_SHARING: '1',
    PROMPTFOO_DISABLE_REMOTE_GENERATION: '1',
  };
  await promisify(execFile)(process.execPath, [entry, 'eval'], {
    cwd: directory,
    env: { ...process.env, ...env },
  });
  return {
    directory,
    env,
    text: 'stored-output',
    args: (port) => [entry, 'view', '--no', '--port', String(port)],
  };
}

async function measureStart({ directory, env, text, args }: Viewer): Promise<Start> {
  const [port, page] = [await findFreePort(), await createPage()];
  const url = `http://127.0.0.1:${port}/`;
  const startedAt = performance.now();
  const server = spawn(process.execPath, args(port), {
    cwd: directory,
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  try {
    while (!(await fetch(url).catch(() => null))?.ok) {
      if (server.exitCode !== null) throw new Error(`${server.spawnargs[1]} exited with ${server.exitCode}.`);
      await sleep(10);
    }
    const answers = performance.now() - startedAt;
    await page.goto(url, { waitUntil: 'commit' });
    await page.waitForFunction((expected) => document.body?.textContent.includes(expected), text);
    const showsData = performance.now() - startedAt;
    await page.close();
    await sleep(IDLE_MS);
    return { answers, showsData, idle: getResidentMegabytes(server.pid ?? 0) };
  } finally {
    server.kill('SIGKILL');
  }
}

const own = await prepareProcgraph();
const peer = process.env.PROMPTFOO && (await preparePromptfoo(process.env.PROMPTFOO));
const [ours, theirs]: [Start[], Start[]] = [[], []];
for (let iteration = 0; iteration < ITERATIONS; iteration++) {
  ours.push(await measureStart(own));
  if (peer) theirs.push(await measureStart(peer));
}

function buildRow(figure: string, key: keyof Start, limits: { own?: number; share?: number }): Row {
  const getMedian = (starts: Start[]): number => computeMedian(starts.map((each) => each[key]));
  return {
    figure,
    Procgraph: formatAtMost(getMedian(ours), limits.own),
    promptfoo: getMedian(theirs),
    share: formatAtMost(getMedian(ours) / getMedian(theirs), limits.share),
  };
}

printTable(`From start to first page, median of ${ITERATIONS}`, [
  buildRow('answers, ms', 'answers', { share: 1 / 2 }),
  buildRow('shows data, ms', 'showsData', { share: 1 / 2 }),
  buildRow('idle, MB', 'idle', { own: 120, share: 2 / 3 }),
]);
process.exit();
