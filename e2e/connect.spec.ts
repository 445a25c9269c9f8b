import { execFile } from 'node:child_process';
import { appendFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { serveScriptedModel } from '../apps/server/src/testing/scripted-model.ts';
import { test as base, expect, expectAccessible } from './fixtures.ts';
import { getButton, getRows } from './travel-project.ts';

const CLIENT = new URL('../packages/client/src/index.ts', import.meta.url).href;
const GUIDANCE = 'Quote the fare first.';
const run = promisify(execFile);

const test = base.extend({
  /** A scripted model named `local` that always replies with the fare. */
  model: async ({ app }, use) => {
    const model = await serveScriptedModel(() => 'It is $220.');
    writeFileSync(
      join(app.directory, 'procgraph.yaml'),
      `models: ${JSON.stringify({ local: model.config })}\n`,
    );
    await use(model);
    model.close();
  },
});

test.beforeEach(async ({ app }) => {
  const nodes = ['Start', 'End'].map((id) => ({ id, type: 'STATE' }));
  const edges = [{ source: 'Start', target: 'End', relation: 'LEADS_TO', guidance: GUIDANCE }];
  await app.callApi('POST', '/api/projects', { id: 'desk', graph: { nodes, edges } });
  // The snippets import the official clients, which the server's own tests have installed.
  symlinkSync(
    fileURLToPath(new URL('../apps/server/node_modules', import.meta.url)),
    join(app.directory, 'node_modules'),
  );
});

const getLiveRows = (page) => getRows(page, 'Live episodes');

/** Returns the code blocks that the screen shows for a connection method. */
async function readSnippet(page, method, name) {
  const panel = page.getByRole('region', { name: 'Snippets' });
  await panel.getByRole('radio', { name: method }).click();
  await expect(panel.getByRole('radio', { name: method })).toBeChecked();
  if (name) {
    await panel.getByLabel('Snippet', { exact: true }).selectOption(name);
    await expect(page).toHaveURL((url) => url.searchParams.get('snippet') === name);
    await expect(panel.getByLabel('Snippet', { exact: true })).toHaveValue(name);
  }
  return panel.locator('pre').allTextContents();
}

async function runScript(app, [code], env = {}) {
  writeFileSync(join(app.directory, 'snippet.mjs'), code.replace('procgraph/client', CLIENT));
  return (
    await run(process.execPath, ['snippet.mjs'], { cwd: app.directory, env: { ...process.env, ...env } })
  ).stdout;
}

test('with nothing configured, the first snippet makes a guided episode that appears at once', async ({
  page,
}) => {
  await page.goto('/p/desk/connect');
  await expect(page.getByText('Waiting for an episode')).toBeVisible();
  await expect(page.getByText('provider: openai-compatible')).toBeVisible();
  await expectAccessible(page);
  const { stdout } = await run('sh', ['-c', await page.locator('pre').first().textContent()]);
  expect(stdout).toContain(GUIDANCE);
  await expect(getLiveRows(page)).toHaveText([/Say hello\.api · v11 step100%/]);
  await expectAccessible(page);
});

test("the sample step is one of the project's own actions, whatever its name", async ({ app, page }) => {
  const id = `it's "$(echo)" \\n`;
  const nodes = [
    { id: 'Start', type: 'STATE' },
    { id, type: 'ACTION' },
  ];
  await app.callApi('POST', '/api/projects', {
    id: 'odd',
    graph: { nodes, edges: [{ source: 'Start', target: id, relation: 'LEADS_TO' }] },
  });
  await page.goto('/p/odd/connect');
  await expect(page.locator('pre').first()).toContainText('echo');
  await run('sh', ['-c', await page.locator('pre').first().textContent()]);
  await runScript(app, await readSnippet(page, 'Client', 'Episode'));
  for (const episode of [1, 2])
    expect((await app.callApi('GET', `/api/projects/odd/episodes/${episode}`)).steps).toMatchObject([
      { action: id },
    ]);
});

test('the proxy, client and middleware snippets run as they are shown', async ({ app, page, model }) => {
  await page.goto('/p/desk/connect');
  expect(await runScript(app, await readSnippet(page, 'Proxy', 'OpenAI, TypeScript'))).toContain('$220');
  expect(await runScript(app, await readSnippet(page, 'Client', 'Episode'))).toContain(GUIDANCE);
  const env = { OPENAI_BASE_URL: model.config.baseUrl, OPENAI_API_KEY: 'unused' };
  await runScript(app, await readSnippet(page, 'Client', 'AI SDK middleware'), env);
  expect(model.requests.map((request) => JSON.stringify(request).includes(GUIDANCE))).toEqual([true, true]);
  await expect(getLiveRows(page)).toHaveText([/api/, /api/, /proxy/]);
});

test('the command snippet is saved and tested on a typed task, and no episode is kept', async ({
  app,
  page,
  model,
}) => {
  await page.goto('/p/desk/connect');
  const [config, program] = await readSnippet(page, 'Command', 'JavaScript');
  appendFileSync(join(app.directory, 'procgraph.yaml'), config);
  await getButton(page, 'Reload the config').click();
  await getButton(page, 'Test the agent mine').click();
  await page.getByLabel('Input').fill('What is the fare?');
  await page.getByLabel('Expected').fill('$220');
  await getButton(page, 'Run one episode').click();
  const result = page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(/Unscored.*Cannot find module/s);

  writeFileSync(join(app.directory, 'agent.mjs'), program);
  await getButton(page, 'Run one episode').click();
  await expect(result).toContainText(/Score100%.*Steps1Usage[1-9]\d* tokens/);
  await expect(result.getByText(GUIDANCE)).toBeVisible();
  await expectAccessible(page);
  expect(model.requests).toHaveLength(1);
  expect((await app.callApi('GET', '/api/projects/desk/episodes')).total).toBe(0);
});

test('a model is tested and made the guide, and its address never reaches the page', async ({
  app,
  page,
  model,
}) => {
  const responseBodies = [];
  page.on('requestfinished', (request) => {
    if (request.resourceType() === 'fetch')
      responseBodies.push(request.response().then((response) => response.text()));
  });
  await page.goto('/p/desk/connect');
  await getButton(page, 'Test the model local').click();
  await expect(page.getByText('Answered “It is $220.”')).toBeVisible();

  await page.getByLabel('Guidance mode').selectOption('local-generative');
  await getButton(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText('needs a guide model');
  await page.getByLabel('Guide model').selectOption('local');
  await getButton(page, 'Save').click();
  await expect(getButton(page, 'Save')).toBeHidden();
  expect((await app.callApi('GET', '/api/projects/desk')).serving).toEqual({
    mode: 'local-generative',
    guide: 'local',
  });

  model.close();
  await getButton(page, 'Test the model local').click();
  await expect(page.getByRole('alert')).toContainText('The model "local" failed');
  page.removeAllListeners('requestfinished');
  expect((await Promise.all(responseBodies)).join()).not.toContain(new URL(model.config.baseUrl).host);
});

test('an error in the config is shown with its line number', async ({ app, page }) => {
  writeFileSync(join(app.directory, 'procgraph.yaml'), 'agents:\n  mine: {comand: [node]}\n');
  await page.goto('/p/desk/connect');
  await expect(page.getByText(/line 2.*comand/)).toBeVisible();
});
