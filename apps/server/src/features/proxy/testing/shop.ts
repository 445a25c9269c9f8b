import { episodesApi, projectsApi, runsApi, versionsApi } from '@procgraph/api';
import { buildChainGraph } from '@procgraph/core/testing';
import { onTestFinished, vi } from 'vitest';
import { listen } from '../../../http/listen.ts';
import { startServer } from '../../../testing/server.ts';
import { closeWorkspace, openWorkspace } from '../../config/index.ts';
import { episodes, getEpisode } from '../../episodes/queries/episodes.ts';
import { importTasks } from '../../tasks/add-tasks.ts';
import { startScriptedUpstream } from './upstream.ts';

export const REAL_KEY = 'the-configured-key';
export const GRAPH = buildChainGraph('Start search pay End');

/** The node that the last guidance block in `value` says to go to first. */
export function readAdvisedNode(value) {
  return /.*<guidance>.*?Go to (\w+)/s.exec(JSON.stringify(value))?.[1];
}

export function setEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Starts a server with the project "shop", the scripted upstream as model "m", and `agent` as agent "a". */
export async function openShop(script, { model = {}, agent, files, tasks = [{ input: 'Buy tea.' }] } = {}) {
  setEnv({
    SHOP_KEY: REAL_KEY,
    OPENAI_API_KEY: '',
    OPENAI_BASE_URL: '',
    ANTHROPIC_API_KEY: '',
    ANTHROPIC_BASE_URL: '',
  });
  const upstream = await startScriptedUpstream(script);
  const m = {
    provider: 'openai-compatible',
    baseUrl: `${upstream.origin}/v1`,
    model: 'real-model',
    apiKeyEnv: 'SHOP_KEY',
    ...model,
  };
  const server = await startServer({
    files,
    config: { models: { m }, agents: agent && { a: { retries: 0, ...agent } } },
  });
  const { callApi, workspace } = server;
  await callApi(projectsApi.create, { body: { id: 'shop', graph: GRAPH } });
  importTasks(
    workspace,
    'shop',
    tasks.map((task, at) => ({ id: `t${at}`, split: 'validation', ...task })),
  );
  const listEpisodes = () =>
    episodes.select(workspace.db, 'ORDER BY id', []).map(({ id }) => getEpisode(workspace.db, 'shop', id));
  return {
    ...server,
    upstream,
    requests: upstream.requests,
    base: `${server.origin}/proxy/shop/m/v1`,
    listEpisodes,
    listActions: () => listEpisodes().map(({ steps }) => steps.map(({ action }) => action).join(' ')),
    startEpisode: async () =>
      (await callApi(episodesApi.start, { project: 'shop', body: { task: 'Buy tea.' } })).episodeUrl,
    /** Starts another server on the same data, which shares no memory with this one. Returns its origin. */
    async restartServer() {
      const restarted = openWorkspace({ data: workspace.dataDir, config: workspace.getConfig().file });
      const { origin, close } = await listen(restarted, { host: '127.0.0.1', port: 0 });
      onTestFinished(() => close().then(() => closeWorkspace(restarted)));
      return origin;
    },
    /** Publishes a version whose only tool is `ask`. */
    async publishOtherGraph() {
      await callApi(versionsApi.save, {
        project: 'shop',
        body: { graph: buildChainGraph('Start ask End'), parent: 1 },
      });
      await callApi(versionsApi.publish, { project: 'shop', body: {} });
    },
    async runEvaluation(settings = {}) {
      const body = { kind: 'experiment', arms: [{ agent: 'a' }], concurrency: 1, ...settings };
      const { id } = await callApi(runsApi.launch, { project: 'shop', body });
      await server.waitForRuns();
      return callApi(runsApi.get, { project: 'shop', run: id });
    },
  };
}

export function postJson(url, body, { headers, signal } = {}) {
  return fetch(url, {
    method: 'POST',
    headers,
    signal,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

/** A Chat Completions conversation. `takeTurn` sends it, adds the reply, and answers any calls with `result`. */
export function createConversation(base, opening = 'Buy tea.', extra = {}) {
  const messages = [{ role: 'user', content: opening }];
  const sendMessages = (options) =>
    postJson(`${base}/chat/completions`, { model: 'm', messages, ...extra }, options);
  return {
    messages,
    sendMessages,
    async takeTurn(result = 'ok') {
      const response = await sendMessages();
      if (!response.ok) return response;
      const { message } = (await response.json()).choices[0];
      const results = message.tool_calls?.map(({ id }) => ({
        role: 'tool',
        tool_call_id: id,
        content: result,
      }));
      messages.push(message, ...(results ?? [{ role: 'user', content: result }]));
      return response;
    },
  };
}
