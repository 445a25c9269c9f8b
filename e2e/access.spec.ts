import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { LAUNCH_OPTIONS } from '../scripts/chromium.ts';
import { createScratchDirectory, startServer } from './bench/harness.ts';
import { test as base, expect, expectAccessible } from './fixtures.ts';

const TOKEN = 'the-access-token-of-this-test';

const test = base.extend({
  /** Starts a test server on loopback and returns its port. */
  host: async ({ app: _ }, use) => {
    const servers = [];
    await use(async (server) => {
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return server.address().port;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
  /** A second Procgraph server that requires a token. */
  tokenServer: async ({ app: _ }, use) => {
    const { url, stop } = await startServer(
      createScratchDirectory(),
      '--token',
      TOKEN,
      '--agent-token',
      `${TOKEN}-for-agents`,
    );
    const callApi = async (method, path, body) =>
      (
        await fetch(url + path, { method, body: JSON.stringify(body), headers: { 'x-api-key': TOKEN } })
      ).json();
    await callApi('POST', '/api/projects', { id: 'demo', example: 'travel' });
    await use({ url, callApi });
    await stop();
  },
});

// Every .test name resolves to loopback, as in DNS rebinding.
test.use({
  launchOptions: {
    ...LAUNCH_OPTIONS,
    args: [...LAUNCH_OPTIONS.args, '--host-resolver-rules=MAP *.test 127.0.0.1'],
  },
  ignoreHTTPSErrors: true,
});

const createBlankSite = () =>
  createServer((_, response) => response.setHeader('content-type', 'text/html').end('<body>'));

async function signIn(page, url, token = TOKEN) {
  await page.goto(url);
  await page.getByLabel('Your name').fill('Night shift');
  await page.getByLabel('Access token').fill(token);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

/** Tries, from the page that is open, every way in which a page can write to or read from `target`. */
async function attemptCrossOriginRequests(page, target) {
  const read = await page.evaluate(async (projects) => {
    const attemptRequest = (url, init) =>
      fetch(url, { credentials: 'include', ...init }).then(
        (answer) => answer.text(),
        () => '',
      );
    const texts = [
      await attemptRequest(projects),
      await attemptRequest(projects, { method: 'POST', mode: 'no-cors', body: '{"id":"by-no-cors"}' }),
      await attemptRequest(projects, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"id":"by-cors"}',
      }),
      await attemptRequest(`${projects}/demo?confirm=demo`, { method: 'DELETE' }),
      // An export would add an audit entry.
      await attemptRequest(`${projects}/demo/project-export`, { mode: 'no-cors' }),
    ];
    document.body.innerHTML = `<form method="post" enctype="text/plain" action="${projects}">
      <input name='{"id":"by-form","description":"' value='"}'></form>`;
    return texts.join();
  }, `${target}/api/projects`);
  await page.locator('form').evaluate((form) => form.submit());
  await expect(page.getByText('"forbidden"')).toBeVisible();
  expect(read).not.toContain('demo');
}

async function expectUntouched({ callApi }) {
  expect((await callApi('GET', '/api/projects')).map(({ id }) => id)).toEqual(['demo']);
  expect(JSON.stringify(await callApi('GET', '/api/projects/demo/audit'))).not.toContain('project.exported');
}

for (const name of ['stranger.test', '127.0.0.1']) {
  test(`a page at ${name} can neither read, write nor frame the app, but may link to it`, async ({
    app,
    context,
    host,
  }) => {
    await app.callApi('POST', '/api/projects', { id: 'demo' });
    const site = `http://${name}:${await host(createBlankSite())}`;
    const page = await context.newPage();
    await page.goto(site);
    await attemptCrossOriginRequests(page, app.url);
    await expectUntouched(app);

    await page.goto(site);
    const blocked = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
    await page.setContent(`<iframe src="${app.url}"></iframe><a href="${app.url}/p/demo/graph">Open</a>`);
    await blocked;
    await page.getByRole('link').click();
    await expect(page.getByRole('button', { name: 'Project demo' })).toBeVisible();
  });
}

test('a page whose name is rebound to the server gets nothing from it', async ({ app, context }) => {
  await app.callApi('POST', '/api/projects', { id: 'demo' });
  const rebound = app.url.replace('127.0.0.1', 'rebound.test');
  const page = await context.newPage();
  // The page loads from another address, and its name then resolves to loopback.
  await page.route(`${rebound}/blank`, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<body>' }),
  );
  await page.goto(`${rebound}/blank`);
  await attemptCrossOriginRequests(page, rebound);
  await expectUntouched(app);
});

test('a person signs in and out, the log names them, and another page cannot use their cookie', async ({
  tokenServer,
  page,
  context,
  host,
}) => {
  await signIn(page, `${tokenServer.url}/p/demo/graph`, 'a guess');
  await expect(page.getByText('That is not the right token.')).toBeVisible();
  await expectAccessible(page);
  await signIn(page, `${tokenServer.url}/p/demo/graph`);
  const menu = page.getByRole('button', { name: 'Project demo' });
  await expect(menu).toBeVisible();
  expect(
    await page.evaluate(() => JSON.stringify([document.cookie, localStorage, sessionStorage])),
  ).not.toMatch(/procgraph-|access-token/);

  // Another port of the same host is the same site, so the browser does send the cookie.
  const sameSitePage = await context.newPage();
  await sameSitePage.goto(`http://127.0.0.1:${await host(createBlankSite())}`);
  await attemptCrossOriginRequests(sameSitePage, tokenServer.url);
  await sameSitePage.close();
  await expectUntouched(tokenServer);

  await menu.click();
  await page.getByRole('menuitem', { name: 'Project settings' }).click();
  await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Export' }).click()]);
  expect((await tokenServer.callApi('GET', '/api/projects/demo/audit'))[0]).toMatchObject({
    action: 'project.exported',
    actor: 'Night shift',
  });
  await page.keyboard.press('Escape');

  // With its event stream blocked, this window behaves like a hidden tab.
  const otherWindow = await context.newPage();
  await otherWindow.route('**/api/events', () => {});
  await otherWindow.goto(page.url());
  await expect(otherWindow.getByRole('navigation', { name: 'Screens' })).toBeVisible();
  await page.getByRole('button', { name: 'Account: Night shift' }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByLabel('Access token')).toBeVisible();
  await expect(otherWindow.getByLabel('Access token')).toBeVisible();
});

test('the app works behind a proxy that terminates TLS and rewrites Host', async ({
  tokenServer,
  page,
  context,
  host,
}) => {
  const file = join(createScratchDirectory(), 'self-signed.pem');
  execFileSync(
    'openssl',
    ['req', '-x509', '-nodes', '-subj', '/CN=graphs.test', '-keyout', `${file}.key`, '-out', file],
    { stdio: 'ignore' },
  );
  const proxy = createTlsServer(
    { cert: readFileSync(file), key: readFileSync(`${file}.key`) },
    (incoming, outgoing) => {
      const { host: _, ...headers } = incoming.headers;
      const passed = request(tokenServer.url + incoming.url, { method: incoming.method, headers }, (answer) =>
        answer.on('error', () => {}).pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      );
      incoming.pipe(passed.on('error', () => {}));
    },
  );
  await signIn(page, `https://graphs.test:${await host(proxy)}/p/demo/graph`);
  await expect(page.getByRole('button', { name: 'Project demo' })).toBeVisible();
  expect(await context.cookies()).toMatchObject([{ secure: true, httpOnly: true, sameSite: 'Strict' }]);
});

test('every screen runs under the content security policy and makes no cross-origin request', async ({
  app,
  context,
}) => {
  await app.callApi('POST', '/api/projects', { id: 'demo', example: 'travel' });
  const page = await context.newPage();
  const [violations, origins] = [[], new Set()];
  await page.exposeFunction('violated', (directive) => violations.push(directive));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => window.violated(event.effectiveDirective)),
  );
  page.on('request', (sent) => origins.add(new URL(sent.url()).origin));

  await page.goto('/');
  await page.getByRole('link', { name: 'demo' }).first().click();
  await expect(page.locator('[data-canvas][aria-busy=false]')).toBeVisible();
  for (const screen of ['Trajectories', 'Runs', 'Review', 'Rejected', 'History', 'Tasks', 'Connect']) {
    await page.getByRole('link', { name: screen }).first().click();
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  }
  expect(violations).toEqual([]);
  expect([...origins]).toEqual([app.url]);

  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.violated("ran")' }));
    document.body.append(
      Object.assign(new Image(), { src: location.origin.replace('127.0.0.1', 'stranger.test') }),
    );
  });
  await expect.poll(() => violations).toEqual(['script-src-elem', 'img-src']);
});
