/**
 * Opening a graph, selecting and dragging a node, and typing, frame by frame. To measure one size, or some actions:
 * `node e2e/bench/targets/editor.ts [--nodes 131] [--grep REGEXP]`.
 */
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { projectsApi } from '../../../packages/api/src/index.ts';
import { EDGE_TEXTS, type Graph } from '../../../packages/core/src/index.ts';
import { createScratchDirectory, startServer } from '../harness.ts';
import { buildPolicy, generateGraph, getActionName } from '../inputs/graphs.ts';
import { createApiClient } from '../matrix/context.ts';
import { createPage } from '../support/browser.ts';
import { formatAtMost, printTable, type Row } from '../support/report.ts';
import { computeMedian, computePercentile } from '../support/timing.ts';

const TARGETS = { open: 500, frame: 16 };
const SIZES: Size[] = [
  { nodes: 17, edges: 27, ...TARGETS },
  { nodes: 131, edges: 265, ...TARGETS },
  { nodes: 1000, edges: 2000 },
];
const OPENINGS = 5;
const MOVES = 100;
const SELECTIONS = 40;
const TEXT_LENGTH = 300;
/** Checks, redrawing and saving wait for a pause in the typing, so that is measured too. */
const PAUSES = 10;
const PAUSE_MS = 1000;
const TYPED =
  'Check the result against what the user asked for, and say so if the two differ in any way at all.';

interface Size extends Partial<typeof TARGETS> {
  nodes: number;
  edges: number;
}

interface Opening {
  drawn: number;
  longestTask: number;
}

/** From the start of the page load to the frame after the layout. */
async function measureOpening(page: Page, url: string): Promise<Opening> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(async () => {
    const long: PerformanceEntry[] = [];
    const tasks = new PerformanceObserver((list) => long.push(...list.getEntries()));
    tasks.observe({ type: 'longtask', buffered: true });
    for (let isDrawn = false; !isDrawn; await new Promise(requestAnimationFrame)) {
      isDrawn = document.querySelector('[data-canvas][aria-busy=false] [data-node]') !== null;
    }
    const drawn = performance.now();
    return {
      drawn,
      longestTask: Math.max(0, ...[...long, ...tasks.takeRecords()].map(({ duration }) => duration)),
    };
  });
}

/** The main thread's CPU time for each input, with all that follows it for two frames: script, style, layout, paint. */
async function measureInputCosts(
  page: Page,
  count: number,
  input: (iteration: number) => Promise<void>,
): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const readBusyTime = async (): Promise<number> => {
    const expression = 'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))';
    await session.send('Runtime.evaluate', { expression, awaitPromise: true });
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const costs: number[] = [];
  for (let iteration = 0, before = await readBusyTime(); iteration < count; iteration++) {
    await input(iteration);
    const after = await readBusyTime();
    costs.push(after - before);
    before = after;
  }
  await session.detach();
  return costs;
}

async function measureDrag(page: Page, id: string): Promise<number[]> {
  const node = page.locator(`[data-node="${id}"]`);
  await node.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await node.boundingBox()) ?? {};
  await page.mouse.down();
  const costs = await measureInputCosts(page, MOVES, (iteration) =>
    page.mouse.move(
      x + width / 2 + 80 * Math.sin(iteration / 6),
      y + height / 2 + 80 * (1 - Math.cos(iteration / 6)),
    ),
  );
  await page.mouse.up();
  await page.getByRole('button', { name: 'Undo' }).click();
  return costs;
}

/** Each click selects one of two neighbouring nodes, which replaces the cards of the two hops. */
async function measureSelecting(page: Page, ids: readonly string[]): Promise<number[]> {
  const boxes = await Promise.all(ids.map((id) => page.locator(`[data-node="${id}"]`).boundingBox()));
  return measureInputCosts(page, SELECTIONS, (iteration) => {
    const { x = 0, y = 0, height = 0 } = boxes[iteration % boxes.length] ?? {};
    return page.mouse.click(x + height, y + height / 2);
  });
}

function lengthenTexts({ nodes, edges }: Graph): Graph {
  const lengthenText = (text: string | null): string => `${text ?? TYPED} `.padEnd(TEXT_LENGTH, `${TYPED} `);
  return {
    nodes,
    edges: edges.map((edge) => ({
      ...edge,
      ...Object.fromEntries(EDGE_TEXTS.map((field) => [field, lengthenText(edge[field])])),
    })),
  };
}

async function measureTyping(page: Page, label: string): Promise<number[]> {
  await page.getByRole('textbox', { name: label }).first().focus();
  await page.waitForSelector('[data-canvas][aria-busy=false]', { state: 'attached' });
  return measureInputCosts(page, TYPED.length, (iteration) => page.keyboard.type(TYPED.charAt(iteration)));
}

async function measureSize(origin: string, { nodes, edges, ...limits }: Size, actions: RegExp): Promise<Row> {
  const graph = lengthenTexts(generateGraph(nodes, edges));
  await createApiClient(origin)(projectsApi.create, {
    body: { id: `n${nodes}`, graph, policy: buildPolicy(graph) },
  });

  const page = await createPage();
  page.setDefaultTimeout(120_000);
  const id = getActionName(nodes >> 1);
  const row: Row = { 'nodes / edges': `${nodes} / ${edges}` };
  const addInput = async (action: string, measure: () => Promise<number[]>): Promise<void> => {
    if (actions.test(action))
      row[`${action}, p95`] = formatAtMost(computePercentile(await measure(), 95), limits.frame);
  };

  const openings: Opening[] = [];
  do openings.push(await measureOpening(page, `${origin}/p/n${nodes}/graph?node=${id}`));
  while (actions.test('open') && openings.length < OPENINGS);
  if (actions.test('open')) {
    row['open, median'] = formatAtMost(computeMedian(openings.map(({ drawn }) => drawn)), limits.open);
    row['longest task while opening'] = computeMedian(openings.map(({ longestTask }) => longestTask));
  }
  await addInput('select a node', () => measureSelecting(page, [getActionName((nodes >> 1) + 1), id]));
  await addInput('drag', () => measureDrag(page, id));
  await addInput('type on a node', () => measureTyping(page, 'Description'));
  await page.getByRole('complementary').getByRole('listitem').first().click();
  await page.getByRole('textbox', { name: 'Condition' }).focus();
  await addInput('type on an edge', () => measureTyping(page, 'Condition'));
  const pauseAction = 'a key and the second after it';
  if (actions.test(pauseAction)) {
    const costs = await measureInputCosts(page, PAUSES, async () => {
      await page.keyboard.type('a');
      await page.waitForTimeout(PAUSE_MS);
    });
    row[`${pauseAction}, median`] = computeMedian(costs);
  }
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await addInput('type on a card', () => measureTyping(page, 'When'));
  await page.getByRole('radio', { name: 'Table' }).click();
  await addInput('type in the table', () => measureTyping(page, 'Guidance of'));
  await page.close();
  return row;
}

const { values } = parseArgs({
  options: { nodes: { type: 'string' }, grep: { type: 'string', default: '' } },
});
const { url } = await startServer(createScratchDirectory());
const rows: Row[] = [];
for (const size of SIZES.filter(({ nodes }) => nodes === Number(values.nodes ?? nodes)))
  rows.push(await measureSize(url, size, new RegExp(values.grep)));
printTable('Editor, with 300-character texts: opening in ms, and inputs in ms of main-thread CPU', rows);
process.exit();
