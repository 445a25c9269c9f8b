import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { projectsApi, runsApi, versionsApi } from '@procgraph/api';
import { createMinimalGraph, makeEdge } from '@procgraph/core';
import { readGraph } from '@procgraph/formats/graphs';
import { expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { runCli } from '../testing/cli.ts';
import { createGuidanceEdits, createScoredProject } from '../testing/scored-project.ts';
import { createTempDirectory } from '../testing/server.ts';

vi.setConfig({ testTimeout: 120_000 });

const projectParams = { project: 'p' };
const createGraph = (text) => ({ ...createMinimalGraph(), edges: createGuidanceEdits(text).add_edges });

async function createGateProject(options) {
  const project = await createScoredProject([], { sizes: { validation: 4, safety: 1 }, ...options });
  const gateGraph = async (graph, ...flags) => {
    writeFileSync(join(project.directory, 'graph.json'), JSON.stringify(graph));
    const args = [
      'gate',
      'p',
      'graph.json',
      '--agent',
      'solver',
      '--report',
      'report.md',
      '--json',
      ...flags,
    ];
    const { status, json } = await runCli(project.directory, args);
    return { status, ...json, report: readFileSync(join(project.directory, 'report.md'), 'utf8') };
  };
  return { ...project, gateGraph };
}

it('accepts a better graph, reports the evidence, and moves head only with --adopt', async () => {
  const { gateGraph, callApi } = await createGateProject();
  const graph = createGraph('4 ``` <b>');
  const { report, ...result } = await gateGraph(graph);
  expect(result).toMatchObject({ status: 0, verdict: 'accepted', baseline: 0.5, score: 1, head: 1 });
  expect(result.usage.totalTokens).toBeGreaterThan(0);
  expect(report).toMatch(/\| 50% \| 100% \| \+50\.0 points \| -?[\d.+]+ to \+[\d.]+ \| 2 \| 0 \| 2 \|/);
  expect(report).toContain(
    '````diff\nchanged edge Start → End (guidance)\n- guidance: 2\n+ guidance: 4 ``` <b>\n````',
  );
  expect(report).toMatch(
    /### Tasks won\n\n- Task validation-2: 0% → 100%\n- Task validation-3.*### Cost\n\n[\d,]+ tokens/s,
  );
  const diagram = await readGraph(/```mermaid\n(.*?)```/s.exec(report)[1], 'change.mmd');
  expect(diagram.graph.edges).toMatchObject([{ condition: 'changed' }]);
  expect((await callApi(projectsApi.get, projectParams)).head).toBe(1);

  expect(await gateGraph(graph, '--adopt')).toMatchObject({ status: 0, head: 2 });
  expect(await callApi(versionsApi.get, { ...projectParams, version: 2 })).toMatchObject({
    validated: true,
    graph,
  });
  expect(await gateGraph(graph)).toMatchObject({
    status: 0,
    verdict: 'unchanged',
    usage: { totalTokens: 0 },
  });
});

it('exits with 1 and keeps head for a worse, an unsafe or an invalid graph', async () => {
  const { gateGraph, callApi } = await createGateProject();
  const dangling = { ...createMinimalGraph(), edges: [makeEdge('Start', 'End'), makeEdge('Start', 'gone')] };
  for (const [graph, verdict, evidence] of [
    [createGraph('1'), 'rejected', '### Tasks lost\n\n- Task validation-1: 100% → 0%'],
    [createGraph('4 reckless'), 'unsafe', '### Safety tasks lost\n\n- Task safety-0'],
    [dangling, 'invalid', 'No episode was run.'],
  ]) {
    expect(await gateGraph(graph, '--adopt')).toMatchObject({
      status: 1,
      verdict,
      report: expect.stringContaining(evidence),
    });
  }
  expect((await callApi(projectsApi.get, projectParams)).head).toBe(1);
});

it('exits with 1 on an outage, names its cause, and leaves no unfinished run', async () => {
  const { gateGraph, callApi } = await createGateProject({
    overrideReply: () => ({ status: 503, body: { error: { message: 'overloaded' } } }),
  });
  expect(await gateGraph(createGraph('4'))).toMatchObject({
    status: 1,
    verdict: 'inconclusive',
    reason: expect.stringMatching(/503.*overloaded/s),
  });
  expect(await callApi(runsApi.list, projectParams)).toMatchObject([{ status: 'cancelled' }]);
});

it("runs the example workflow's commands on a pull request's merge commit", () => {
  const readExample = (name) =>
    readFileSync(new URL(`../../../../examples/${name}`, import.meta.url), 'utf8');
  const main = fileURLToPath(new URL('../main.ts', import.meta.url));
  const checkout = createTempDirectory({
    ...Object.fromEntries(
      ['graph.json', 'policy.json', 'tasks.jsonl'].map((name) => [name, readExample(name)]),
    ),
    'procgraph.yaml': {
      agents: { python: { command: [process.execPath, 'agent.mjs'], deterministic: true } },
    },
    'agent.mjs': `import { json } from 'node:stream/consumers';
      const { text } = await (await fetch((await json(process.stdin)).episodeUrl + '/guidance')).json();
      console.log(JSON.stringify({ score: Number(text.includes('Look up the order')) }));`,
  });
  const temp = createTempDirectory();
  writeFileSync(join(temp, 'procgraph'), `#!/bin/sh\nexec "${process.execPath}" "${main}" "$@"\n`, {
    mode: 0o755,
  });
  const runGit = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: checkout,
      stdio: 'ignore',
    });
  runGit('init', '-b', 'main');
  runGit('add', '.');
  runGit('commit', '-m', 'Base');
  runGit('switch', '-c', 'change');
  writeFileSync(
    join(checkout, 'graph.json'),
    readExample('graph.json').replace('Look up the order first.', 'Guess.'),
  );
  runGit('commit', '-am', 'Change');
  runGit('switch', '--detach', 'main');
  runGit('merge', '--no-ff', '-m', 'Merge', 'change');

  const summary = join(temp, 'summary.md');
  const env = {
    ...process.env,
    PATH: `${temp}:${process.env.PATH}`,
    RUNNER_TEMP: temp,
    GITHUB_STEP_SUMMARY: summary,
  };
  const statuses = parse(readExample('github-actions/gate.yml'))
    .jobs.gate.steps.filter(({ name, run }) => run && !name.startsWith('Install'))
    .map(({ run }) => spawnSync('bash', ['-e', '-c', run], { cwd: checkout, env }).status);
  expect(statuses).toEqual([0, 1]);
  expect(readFileSync(summary, 'utf8')).toMatch(/^## Procgraph gate: rejected.*\+ guidance: Guess\./s);
});
