import { once } from 'node:events';
import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { getUrl, serverApi } from '@procgraph/api';
import Sqlite from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { decompressJson } from '../../features/episodes/queries/steps.ts';
import { groupEndpoints } from '../../http/reference/calls.ts';
import { spawnCli } from '../../testing/cli.ts';
import { createGuidanceEdits } from '../../testing/scored-project.ts';
import { startScriptedModel } from '../../testing/scripted-model.ts';
import { createTempDirectory } from '../../testing/server.ts';

/** None matches a secret pattern, so only masking by value can hide them. */
const SECRETS = {
  MODEL_CREDENTIAL: 'plainwordsforthemodel',
  OPENAI_API_KEY: 'plainwordsforopenai',
  PROCGRAPH_TOKEN: 'plainwordsforpeople',
  PROCGRAPH_AGENT_TOKEN: 'plainwordsforagents',
};

/** Logs every outgoing connection, and allows only loopback. */
const CONNECTION_LOGGER = `
import { appendFileSync } from 'node:fs';
import { Socket } from 'node:net';
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const { host, port } = args.flat()[0];
  if (process.argv.includes('serve')) appendFileSync('connections.log', host + ':' + port + '\\n');
  if (host !== '127.0.0.1') throw new Error('Not loopback.');
  return connect.apply(this, args);
};`;

/** Reports its environment in every way that it can. */
const LEAKING_AGENT = `
import { json } from 'node:stream/consumers';
const { task, episodeUrl } = await json(process.stdin);
const all = 'saw ' + ${JSON.stringify(Object.keys(SECRETS))}.map((name) => process.env[name]).join(' ');
const postJson = (path, body) => fetch(episodeUrl + path, { method: 'POST', body: JSON.stringify(body) });
await postJson('/steps', { action: 'env', input: all, observation: all, error: all });
await postJson('/v1/chat/completions', { model: 'm', messages: [{ role: 'user', content: all }] });
console.error(all);
if (task.input === 'crash') process.exit(1);
console.log(JSON.stringify({ score: 1, output: all }));`;

it('lets no key reach the database, the logs, an export or an answer, and calls only the configured models', async () => {
  const model = await startScriptedModel(() => JSON.stringify(createGuidanceEdits('Go on.')));
  const echoing = await startScriptedModel(() => ({
    status: 401,
    body: { error: { message: `Incorrect key ${SECRETS.MODEL_CREDENTIAL}` } },
  }));
  const addApiKey = ({ config }) => ({ ...config, apiKeyEnv: 'MODEL_CREDENTIAL', retries: 0 });
  const directory = createTempDirectory({
    'spy.mjs': CONNECTION_LOGGER,
    'agent.mjs': LEAKING_AGENT,
    'procgraph.yaml': {
      models: { m: addApiKey(model), echoing: addApiKey(echoing) },
      agents: { careless: { command: [process.execPath, 'agent.mjs'], model: 'm', retries: 0 } },
    },
  });
  const child = spawnCli(directory, ['serve', '--port', '0', '--no-open', '--json'], {
    ...SECRETS,
    NODE_OPTIONS: '--import ./spy.mjs',
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const logs = text(child.stderr);
  const [line] = await once(createInterface(child.stdout), 'line');
  const seen = new Map([['stdout', line]]);
  child.stdout.on('data', (more) => seen.set('stdout', seen.get('stdout') + more));
  const sendRequest = async (path, body) => {
    const headers = { authorization: `Bearer ${SECRETS.PROCGRAPH_TOKEN}` };
    const response = await fetch(JSON.parse(line).url + path, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });
    const responseText = await response.text();
    seen.set(`${seen.size} ${path}`, JSON.stringify([...response.headers]) + responseText);
    return responseText;
  };

  await sendRequest('/api/projects', { id: 'p' });
  const tasks = Object.entries({ crash: 'train', work: 'train', check: 'validation' });
  await sendRequest(
    '/api/projects/p/tasks/import',
    tasks.map(([input, split]) => ({ input, split })),
  );
  for (const refiner of ['m', 'echoing']) {
    const { id } = JSON.parse(
      await sendRequest('/api/projects/p/runs', { kind: 'evolution', agent: 'careless', refiner, rounds: 1 }),
    );
    await vi.waitUntil(
      async () => JSON.parse(await sendRequest(`/api/projects/p/runs/${id}`)).status !== 'running',
      50_000,
    );
  }
  await sendRequest('/api/model-tests', { model: 'echoing' });
  await sendRequest('/api/projects/p/agent-tests', { agent: 'careless', task: { input: 'crash' } });
  await sendRequest('/proxy/p/echoing/v1/chat/completions', {
    model: 'm',
    messages: [{ role: 'user', content: 'Hello' }],
  });
  for (const call of [...groupEndpoints().values()].flat()) {
    if (call.method === 'GET' && call.path !== serverApi.events.path)
      await sendRequest(getUrl(call, { project: 'p', run: 1, candidate: 1, episode: 1, version: 1 }));
  }
  // SIGKILL leaves the WAL file, so that it is searched too.
  child.kill('SIGKILL');
  seen.set('stderr', await logs);
  for (const file of globSync(join(directory, '.procgraph/**')).filter((path) => statSync(path).isFile()))
    seen.set(file, readFileSync(file, 'latin1'));
  const db = new Sqlite(join(directory, '.procgraph/procgraph.db'));
  seen.set(
    'steps',
    JSON.stringify(db.prepare('SELECT steps FROM step_chunks').pluck().all().map(decompressJson)),
  );
  db.close();

  expect(seen.get('steps')).toContain('saw [masked] [masked]  [masked]');
  expect([...seen.values()].join()).toContain('Incorrect key');
  expect([...seen.keys()].filter((location) => seen.get(location).includes('plainwords'))).toEqual([]);
  const connections = readFileSync(join(directory, 'connections.log'), 'utf8').trim().split('\n');
  expect(new Set(connections)).toEqual(
    new Set([model, echoing].map(({ config }) => new URL(config.baseUrl).host)),
  );
});
