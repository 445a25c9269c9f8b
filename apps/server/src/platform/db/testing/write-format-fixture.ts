/** Run this file before a format is released. It writes a small project, made through the real API, as SQL text. */

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  callEndpoint,
  draftsApi,
  episodesApi,
  projectsApi,
  runsApi,
  trajectoriesApi,
  versionsApi,
} from '@procgraph/api';
import { closeWorkspace, openWorkspace } from '../../../features/config/index.ts';
import { importTasks } from '../../../features/tasks/add-tasks.ts';
import { listen } from '../../../http/listen.ts';
import { createGuidanceEdits } from '../../../testing/scored-project.ts';
import { serveScriptedModel } from '../../../testing/scripted-model.ts';
import { buildTrajectoryLines, uploadTrajectories } from '../../../testing/uploads.ts';

const project = 'sample';
const directory = mkdtempSync(join(tmpdir(), 'procgraph-'));
const refiner = await serveScriptedModel((_, number) =>
  JSON.stringify(createGuidanceEdits(number === 1 ? 'Say yes.' : `Wait ${number}.`)),
);
const solver = await serveScriptedModel(({ messages }) => ({
  calls: [['finish', { answer: JSON.stringify(messages).includes('Say yes.') ? 'yes' : 'no' }]],
}));
const config = join(directory, 'procgraph.yaml');
const models = { 'scripted-refiner': refiner.config, 'scripted-solver': solver.config };
writeFileSync(
  config,
  JSON.stringify({ models, agents: { solver: { environment: 'qa', model: 'scripted-solver' } } }),
);
const workspace = { ...openWorkspace({ data: directory, config }), actor: 'fixture' };
const { origin, close } = await listen(workspace, { host: '127.0.0.1', port: 0 });
const callApi = (endpoint, request) => callEndpoint(endpoint, { project, ...request }, { baseUrl: origin });

await callApi(projectsApi.create, { body: { id: project } });
const tasks = ['train', 'validation', 'validation'].map((split, n) => ({
  id: `t${n}`,
  input: `Question ${n}`,
  expected: 'yes',
  context: [['Page', []]],
  split,
}));
importTasks(workspace, project, tasks);
// One finished run, and one that waits for review.
for (const settings of [{ rounds: 2 }, { rounds: 1, review: 'before-gate' }]) {
  const { id } = await callApi(runsApi.launch, {
    body: { kind: 'evolution', agent: 'solver', refiner: 'scripted-refiner', rule: 'paper', ...settings },
  });
  await workspace.host.runs.get(id)?.done;
}
await callApi(versionsApi.publish, { body: {} });
await callApi(draftsApi.save, {
  body: { ...(await callApi(draftsApi.get)), positions: [['Start', { x: 10, y: 20 }]] },
});
await uploadTrajectories(origin, project, buildTrajectoryLines(2));
const { episodeUrl } = await callApi(episodesApi.start, { body: { task: 'Still open' } });
await callApi(episodesApi.step, {
  secret: episodeUrl.split('/').at(-1),
  body: { action: 'search', input: 'more' },
});
const span = {
  traceId: '1'.repeat(32),
  spanId: '2'.repeat(16),
  name: 'execute_tool search',
  attributes: Object.entries({ 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'search' }).map(
    ([key, stringValue]) => ({
      key,
      value: { stringValue },
    }),
  ),
};
await fetch(origin + trajectoriesApi.otlp.path, {
  method: 'POST',
  headers: { 'content-type': 'application/json', 'x-procgraph-project': project },
  body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] }),
});

const format = workspace.db.connection.pragma('user_version', { simple: true });
writeFileSync(
  new URL(`format-${format}.sql`, import.meta.url),
  `${dumpDatabase(workspace.db)}PRAGMA user_version = ${format};\n`,
);
await Promise.all([close(), refiner.close(), solver.close()]);
await closeWorkspace(workspace);
rmSync(directory, { recursive: true });

/** Tables, rows, then indexes and triggers, so that no trigger fires while it loads. */
function dumpDatabase(db) {
  const objects = db.all(`
    SELECT object.name, object.type, list.type AS kind, sql FROM sqlite_schema AS object
    LEFT JOIN pragma_table_list AS list USING (name) WHERE sql IS NOT NULL`);
  const tables = objects.filter(({ type }) => type === 'table');
  // SQLite makes and fills these itself, as their owners are created and filled.
  const isAutomatic = ({ name, kind }) => kind === 'shadow' || name === 'sqlite_sequence';
  const dumpRows = (table) => {
    const values = db
      .all('SELECT name FROM pragma_table_info(?)', table.name)
      .map(({ name }) => `quote("${name}")`);
    const rows = db.all(`SELECT concat_ws(', ', ${values}) AS row FROM ${table.name}`);
    return [
      ...(isAutomatic(table) ? [`DELETE FROM ${table.name}`] : []),
      ...rows.map(({ row }) => `INSERT INTO ${table.name} VALUES (${row})`),
    ];
  };
  return [
    ...tables.filter((table) => !isAutomatic(table)).map(({ sql }) => sql),
    ...tables.filter((table) => table.kind !== 'virtual' && !isAutomatic(table)).flatMap(dumpRows),
    ...tables.filter(isAutomatic).flatMap(dumpRows),
    ...objects.filter(({ type }) => type !== 'table').map(({ sql }) => sql),
  ]
    .map((statement) => `${statement};\n`)
    .join('');
}
