import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './fixtures.ts';
import { getButton } from './travel-project.ts';

const dropFile = (page, name, text) =>
  page
    .getByLabel('Drop trajectory files')
    .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const buildChatJson = (question, score) =>
  JSON.stringify({
    score,
    messages: [
      { role: 'user', content: question },
      { role: 'assistant', content: 'Done.' },
    ],
  });

test('the first screen needs at most 300 kB of gzipped script', async ({ page }) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
  );
  await page.goto('/');
  await expect(getButton(page, /Travel desk/)).toBeVisible();
  page.removeAllListeners('response');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(300_000);
});

test('one click opens an example, and a second try makes another project', async ({ page }) => {
  await page.goto('/');
  await getButton(page, /Travel desk/).click();
  await page.waitForURL('**/p/travel/graph');
  await getButton(page, 'Project travel').click();
  await page.getByRole('menuitem', { name: 'All projects' }).click();
  await expect(page.getByRole('link', { name: 'travel' })).toBeVisible();
  await expectAccessible(page);
  await getButton(page, /Travel desk/).click();
  await page.waitForURL('**/p/travel-2/graph');
});

test('a minimal project rejects a duplicate or invalid name, and opens with a valid one', async ({
  page,
  app,
}) => {
  await app.callApi('POST', '/api/projects', { id: 'taken' });
  await page.goto('/');
  const name = page.getByLabel('Project name');
  await name.fill('a/b');
  await expect(name).toHaveAccessibleDescription(/letters, digits/);
  await name.fill('taken');
  await name.press('Enter');
  await expect(name).toHaveAccessibleDescription(/already a project/);
  await name.fill('客服 desk');
  await name.press('Enter');
  await expect(getButton(page, 'Project 客服-desk')).toBeVisible();
  await expect(page.locator('[data-node]')).toHaveCount(2);
});

test('a malformed file reports its error and creates no project; a valid file creates one', async ({
  page,
  app,
}) => {
  await page.goto('/');
  await dropFile(page, 'Support log.jsonl', '{"messages": [');
  await expect(page.getByRole('alert')).toContainText('Support log.jsonl');
  expect(await app.callApi('GET', '/api/projects')).toEqual([]);
  await expect(page.getByText('Your projects')).toBeHidden();

  await dropFile(
    page,
    'Support log.jsonl',
    `${buildChatJson('Cancel it', 1)}\n${buildChatJson('Refund me', 0)}`,
  );
  await page.waitForURL('**/p/Support-log/trajectories');
  await expect(page.getByRole('dialog', { name: 'Imported 2 episodes' })).toBeVisible();
});

test('scores on another scale lead to a question rather than an error', async ({ page }) => {
  await page.goto('/');
  await dropFile(page, 'rated.jsonl', `${buildChatJson('Cancel it', 5)}\n${buildChatJson('Refund me', 2)}`);
  await page.waitForURL('**/p/rated/trajectories');
  await expect(page.getByRole('dialog')).toContainText(/scale/i);
});

test('an unknown project, page or run shows Not found', async ({ page, app }) => {
  await app.callApi('POST', '/api/projects', { id: 'real' });
  for (const [path, message] of [
    ['/p/imagined/runs', /no project "imagined"/],
    ['/p/real/nowhere', /no page at this URL/],
    ['/p/real/runs/7', /no run 7/],
  ]) {
    await page.goto(path);
    await expect(page.getByText(message)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Not found' })).toBeVisible();
  }
});

test('the selected theme persists across a reload', async ({ page }) => {
  await page.goto('/');
  await getButton(page, 'Theme').click();
  await page.getByRole('menuitem', { name: 'Dark' }).click();
  await page.reload();
  await expect(getButton(page, /Travel desk/)).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expectAccessible(page);
});

test.describe('with an access token', () => {
  const token = 'a-token-for-this-test-only-0123456789';
  test.beforeAll(() => {
    process.env.PROCGRAPH_TOKEN = token;
  });
  test.afterAll(() => {
    delete process.env.PROCGRAPH_TOKEN;
  });

  test('a wrong token is rejected, and the correct one signs in under the given name', async ({ page }) => {
    await page.goto('/');
    await page.getByLabel('Your name').fill('reviewer');
    // Refocusing the tab refetches the project list.
    await Promise.all([
      page.waitForResponse('**/api/projects'),
      page.evaluate(() => window.dispatchEvent(new Event('visibilitychange'))),
    ]);
    await expect(page.getByLabel('Your name')).toHaveValue('reviewer');
    await page.getByLabel('Access token').fill('wrong');
    await getButton(page, 'Sign in').click();
    await expect(page.getByRole('alert')).toContainText('token');
    await expectAccessible(page);

    await page.getByLabel('Access token').fill(token);
    await getButton(page, 'Sign in').click();
    await getButton(page, /Travel desk/).click();
    await page.waitForURL('**/p/travel/graph');
    const audit = await page.evaluate(async () => (await fetch('/api/projects/travel/audit')).json());
    expect(audit[0].actor).toBe('reviewer');

    await page.goto('/p/travel/runs?launch=evolution');
    await expect(page.getByText(/Up to/)).toBeVisible();
    await page.context().clearCookies();
    await page.getByLabel('Seed').fill('2');
    await expect(getButton(page, 'Sign in')).toBeVisible();
  });
});
