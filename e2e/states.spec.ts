import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, getButton, test } from './travel-project.ts';

const ERROR_MESSAGE = 'The disk is full.';
/** The endpoints that the project layout needs. */
const LAYOUT_ENDPOINTS = ['/api/events', '/api/projects', '/api/projects/travel'];

/** Each screen's path, with a text that appears only after its data has loaded. */
const SCREENS = [
  ['/', 'Your projects'],
  ['/p/travel/graph', 'Same as v2'],
  ['/p/travel/trajectories', 'Mean score'],
  ['/p/travel/trajectories/1', 'Step 1 of'],
  ['/p/travel/runs', 'Run 1'],
  ['/p/travel/runs?launch=evolution', /Up to [\d,]+ episodes/],
  ['/p/travel/runs/1', 'Validation score by round'],
  ['/p/travel/review', 'Waiting for you'],
  ['/p/travel/review/1', 'Retained v1'],
  ['/p/travel/rejected', 'What was tried'],
  ['/p/travel/history', '2 changes'],
  ['/p/travel/tasks?task=travel-train-1', 'Other fields'],
  ['/p/travel/connect', 'simulated, with no language model'],
];

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
}

test('every screen shows a loading state, then the error, and recovers on retry', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([EDITS.harm, EDITS.repair]);
  for (const [path, loaded] of SCREENS) {
    await test.step(path, async () => {
      const unblockedPaths = path === '/' ? ['/api/events'] : LAYOUT_ENDPOINTS;
      const gate = Promise.withResolvers();
      await page.route(
        ({ pathname }) => pathname.startsWith('/api/') && !unblockedPaths.includes(pathname),
        async (route) => {
          await gate.promise;
          await route.fulfill({ status: 500, json: { error: { code: 'internal', message: ERROR_MESSAGE } } });
        },
      );
      await page.goto(path);
      const scope = path.includes('?') ? page.getByRole('dialog') : page;
      await expect(scope.getByRole('status').getByText('Loading…')).toBeVisible();
      await expect(page.getByText(/^(No|Nothing) /)).toHaveCount(0);
      await expectAccessibleInBothThemes(page);

      gate.resolve();
      await expect(scope.getByRole('alert').last()).toHaveText(ERROR_MESSAGE);
      await expect(page.getByText(/^(No |Nothing |Loading…)/)).toHaveCount(0);
      await expectAccessibleInBothThemes(page);

      await page.unrouteAll();
      await getButton(scope, 'Try again').click();
      await expect(page.getByText(loaded).first()).toBeVisible();
      await expect(page.getByText(ERROR_MESSAGE)).toHaveCount(0);
    });
  }
});

test('while the server is down an unvisited screen shows an error, and it loads after the restart', async ({
  app,
  page,
  travel: _,
}) => {
  const script = page.waitForResponse(/tasks-page.*\.js$/);
  await page.goto('/p/travel/runs');
  await (await script).finished();
  await app.restart(async () => {
    await page.getByRole('link', { name: 'Tasks' }).click();
    await expect(page.getByRole('status').getByText('Trying again…')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveText('The server cannot be reached.');
  });
  await expect(page.getByText('travel-train-1', { exact: true })).toBeVisible();
  await expect(page.getByText('cannot be reached')).toHaveCount(0);
});

test('a config error is shown on every screen until the file is fixed', async ({ app, page, travel: _ }) => {
  const configFile = join(app.directory, 'procgraph.yaml');
  await page.goto('/p/travel/history');
  writeFileSync(configFile, 'agents:\n  mine: {comand: [node]}\n');
  await expect(page.getByText(/The config file is invalid.*comand/s)).toBeVisible();
  await expectAccessible(page);
  writeFileSync(configFile, '{}');
  await expect(page.getByText('The config file is invalid')).toBeHidden();
});

test('a database fault that the server reports is shown as an alert', async ({ page }) => {
  await page.route('**/api/health', (route) =>
    route.fulfill({ json: { ok: false, databaseError: ERROR_MESSAGE } }),
  );
  await page.goto('/');
  await expect(page.getByRole('alert')).toHaveText(/Database writes are failing.*The disk is full/);
});
