import { execFile } from 'node:child_process';
import { mkdtempDisposable, readdir, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { startScriptedModel } from '../../../apps/server/src/testing/scripted-model.ts';

const RULE = 'Call get_fare for the cheapest flight.';

/** As the solver, it quotes the total fare only if `RULE` is in its prompt. As the reflection model, it proposes `RULE`. */
function buildReply({ messages, tools }) {
  const text = messages.map(({ content }) => content).join('\n');
  if (!tools) {
    if (text.includes('new instruction')) return `\`\`\`\n${RULE}\n\`\`\``;
    const edges = [
      { source: 'Start', target: 'search_flights', relation: 'LEADS_TO' },
      { source: 'search_flights', target: 'End', relation: 'LEADS_TO', guidance: RULE },
    ];
    return JSON.stringify({ add_edges: edges });
  }
  const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  const cities = messages[1].content;
  if (results.length === 0) return { calls: [['search_flights', { from: cities, to: cities }]] };
  if (results.length > 1 || !text.includes(RULE)) return results.at(-1);
  const [[, flight]] = [...results[0].matchAll(/(\w+) \$(\d+)/g)].sort((a, b) => a[2] - b[2]);
  return { calls: [['get_fare', { flight }]] };
}

it('runs GEPA and Procgraph to one budget, and replays a rerun without the model', async () => {
  const model = await startScriptedModel(buildReply);
  await using directory = await mkdtempDisposable(join(tmpdir(), 'procgraph-comparison-'));
  const runComparison = async () => {
    const options = `--model scripted --budget 80000 --validation 4 --test 10 --gepa --procgraph {"batch":3,"mode":"local-raw"}`;
    const locations = ['--base-url', model.config.baseUrl, '--directory', directory.path];
    const script = join(import.meta.dirname, 'index.ts');
    return (await promisify(execFile)(process.execPath, [script, ...options.split(' '), ...locations]))
      .stdout;
  };

  const table = await runComparison();
  const readScores = (optimizer) =>
    [...table.matchAll(new RegExp(`\\| ${optimizer} +\\|[^|]+\\|[^|]+\\| ([\\d.]+)`, 'g'))].map(([, score]) =>
      Number(score),
    );
  expect(readScores('none')).toEqual([0]);
  // Both reach the same behaviour, so one meter and one task set must give them the same score.
  expect(readScores('gepa').at(-1)).toBeGreaterThan(0);
  expect(readScores('procgraph-1').at(-1)).toBe(readScores('gepa').at(-1));
  const gepaFile = (await readdir(directory.path)).find((name) => name.startsWith('gepa'));
  expect(JSON.parse(await readFile(join(directory.path, gepaFile), 'utf8'))).toMatchObject([
    { artifact: { prompt: RULE } },
  ]);

  const requestCount = model.requests.length;
  expect(await runComparison()).toBe(table);
  expect(model.requests).toHaveLength(requestCount);
}, 300_000);
