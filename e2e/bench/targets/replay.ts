/** The time to paint one step of a long episode, and the frames dropped while scrolling its transcript. */
import { join } from 'node:path';
import { createScratchDirectory, runCli, startServer } from '../harness.ts';
import { writeEpisodes } from '../inputs/episodes.ts';
import { generateGraph } from '../inputs/graphs.ts';
import { createPage, waitForText } from '../support/browser.ts';
import { timeKeyPresses } from '../support/frames.ts';
import { formatAtMost, printTable } from '../support/report.ts';
import { computeMedian, computePercentile } from '../support/timing.ts';

/** Key presses, and scrolled frames. */
const SAMPLE_COUNT = Number(process.argv[2] ?? 300);
const PIXELS_PER_FRAME = 100;
const FRAME_MS = 1000 / 60;

const graph = generateGraph(131, 265);
const directory = createScratchDirectory({ 'graph.json': graph });
writeEpisodes(join(directory, 'long.jsonl'), graph, { episodes: 1, steps: 2000, words: 60 });
await runCli(directory, 'init', 'p', '--graph', 'graph.json');
await runCli(directory, 'import', 'p', 'long.jsonl');

const [{ url }, page] = await Promise.all([startServer(directory), createPage()]);
await page.goto(`${url}/p/p/trajectories/1`);
await waitForText(page, '[data-emphasis=located]', /Start/);
const times = await timeKeyPresses(page, SAMPLE_COUNT);
printTable('A replay step, of 2,000 over 131 nodes', [
  { 'median ms': computeMedian(times), 'p95 ms': formatAtMost(computePercentile(times, 95), 16) },
]);

// Scrolls through rows that have not been rendered before, and records whether each frame has a row at its centre.
const frames = await page.getByRole('region', { name: 'Transcript' }).evaluate(
  async (transcript, { count, pixels }) => {
    const { left, top, width, height } = transcript.getBoundingClientRect();
    const samples: { interval: number; isBlank: boolean }[] = [];
    let previous = await new Promise(requestAnimationFrame);
    while (samples.length < count) {
      transcript.scrollTop += pixels;
      const now = await new Promise(requestAnimationFrame);
      const isBlank = !document.elementFromPoint(left + width / 2, top + height / 2)?.closest('li');
      samples.push({ interval: now - previous, isBlank });
      previous = now;
    }
    return samples;
  },
  { count: SAMPLE_COUNT, pixels: PIXELS_PER_FRAME },
);
const droppedCount = frames.reduce(
  (sum, { interval }) => sum + Math.max(0, Math.round(interval / FRAME_MS) - 1),
  0,
);
printTable('Scrolling a 2,000-step transcript at 6,000 px/s', [
  {
    frames: frames.length,
    dropped: formatAtMost(droppedCount, 0),
    blank: formatAtMost(frames.filter(({ isBlank }) => isBlank).length, 0),
    'longest ms': Math.max(...frames.map(({ interval }) => interval)),
  },
]);
process.exit();
