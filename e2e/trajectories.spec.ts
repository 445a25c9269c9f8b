import { readFileSync } from 'node:fs';
import { getReferencePath, referenceDir } from '../packages/core/src/testing/reference.ts';
import {
  createChatRecord,
  createEpisodeRecord,
  createShop,
  createUploadFile,
  ORDERS,
  toJsonLines,
} from './episode-fixtures.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const SCREEN = '/p/shop/trajectories';
const getList = (page) => page.getByRole('region', { name: 'Episodes' });
const getCount = (page) => getList(page).getByRole('heading').first();
const dropFiles = (page, files) => page.getByLabel(/^Drop /).setInputFiles(files);
const getEdge = (page, source, target) =>
  page.locator(`[data-edge][data-source="${source}"][data-target="${target}"]`);

test('a malformed file is rejected, a valid one is summarized, and its episodes seed a graph for the editor', async ({
  app,
  page,
}) => {
  await createShop(app, [], {});
  await page.goto(SCREEN);
  await expect(page.getByText('No episodes yet')).toBeVisible();
  await expectAccessible(page);
  const validFile = createUploadFile('orders.jsonl', `${toJsonLines(ORDERS)}{broken\n`);
  await dropFiles(page, [validFile, createUploadFile('notes.txt', 'hello')]);
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText(/notes.txt: .*Known formats/);

  await dropFiles(dialog, validFile);
  await expect(dialog).toContainText('Imported 21 episodes');
  await expect(dialog).toContainText('orders.jsonl, line 22');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Seed a graph' }).click();
  await expect(dialog).toContainText('8 edges, covering 100%');
  await dialog.getByRole('slider').fill('3');
  await expect(dialog).toContainText('4 nodes and 3 edges');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Open in the editor' }).click();
  await expect(page).toHaveURL(/\/graph/);
  await expect(page.locator('[data-node="pay"]')).toBeVisible();
  expect((await app.callApi('GET', '/api/projects/shop')).head).toBe(1);
});

test('the dialog asks for the scale of rewards and of a score table', async ({ app, page }) => {
  await createShop(app, []);
  await page.goto(SCREEN);
  const submitScale = async (min, max) => {
    await expect(page.getByRole('button', { name: 'Use this scale' })).toBeDisabled();
    await page.getByLabel('Lowest possible').fill(min);
    await page.getByLabel('Highest possible').fill(max);
    await page.getByRole('button', { name: 'Use this scale' }).click();
  };
  await dropFiles(
    page,
    createUploadFile(
      'rated.jsonl',
      toJsonLines([createChatRecord('Rated', 4), { id: 'x', ...createChatRecord('Unrated') }]),
    ),
  );
  await submitScale('1', '5');
  await page.getByRole('button', { name: 'Show the episodes' }).click();
  await expect(getList(page).getByRole('link', { name: /^Rated/ })).toContainText('75%');

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Add scores from a table' }).click();
  await dropFiles(page, createUploadFile('scores.csv', 'id;score\nx;9\nunknown;2\n'));
  await submitScale('0', '10');
  await expect(page.getByRole('dialog')).toContainText(/Scored 1 episode.*1 id matched no episode.*unknown/);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(getList(page).getByRole('link', { name: /^Unrated/ })).toContainText('90%');
});

test('the list is searched and filtered, stores the filter in the URL, and exports what it shows', async ({
  app,
  page,
}) => {
  await createShop(app, ORDERS);
  await page.goto(SCREEN);
  await page.getByLabel('Search episodes').fill('退款');
  await expect(getList(page).getByRole('link')).toHaveText([/我要退款 <b>now<\/b>/]);
  await page.getByLabel('Search episodes').fill('11');
  await expect(getList(page).getByRole('link')).toHaveText([/Careful order 11/]);
  await page.getByLabel('Search episodes').clear();
  await page.getByLabel('With a miss').click();
  await expect(getList(page).getByRole('link')).toHaveText([/退款/]);
  await page.getByLabel('With a miss').click();
  await page.getByLabel('Score', { exact: true }).selectOption('Below 50%');
  await expect(getCount(page)).toHaveText('8 episodes');
  await page.reload();
  await expect(getCount(page)).toHaveText('8 episodes');

  await page.getByRole('button', { name: 'More actions' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Export the listed episodes' }).click();
  expect(
    readFileSync(await (await download).path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(8);
});

test('a long list renders only visible rows, restores its scroll offset, and shows a live episode as it arrives', async ({
  app,
  page,
}) => {
  await createShop(
    app,
    Array.from({ length: 1000 }, (_, index) => createEpisodeRecord(`Order ${index}`, 'find', 1)),
  );
  await page.goto(SCREEN);
  await expect(getCount(page)).toHaveText('1,000 episodes');
  await app.callApi('POST', '/api/projects/shop/episodes', { task: 'Just now' });
  await expect(getList(page).getByRole('link').first()).toContainText(/Just now.*Running/);
  await getList(page).getByRole('link').first().hover();
  await page.mouse.wheel(0, 100_000);
  await getList(page)
    .getByRole('link', { name: /^Order 0 / })
    .click();
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(getList(page).getByRole('link', { name: /^Order 0 / })).toBeInViewport();
  expect(await getList(page).getByRole('link').count()).toBeLessThan(30);
});

test('a failed page of the list can be retried, and filters that match nothing can be cleared', async ({
  app,
  page,
}) => {
  await createShop(
    app,
    Array.from({ length: 150 }, (_, index) => createEpisodeRecord(`Order ${index}`, 'find', 1)),
  );
  await page.route(/offset=100/, (route) => route.fulfill({ status: 500 }));
  await page.goto(`${SCREEN}?search=nowhere&miss=yes`);
  await expect(page.getByText('There are no episodes to compare.')).toBeVisible();
  await getList(page).getByRole('button', { name: 'Clear the filters' }).click();
  await getList(page).getByRole('link').first().hover();
  await page.mouse.wheel(0, 100_000);
  await expect(getList(page).getByRole('alert')).toContainText('500');
  await page.unrouteAll();
  await getList(page).getByRole('button', { name: 'Try again' }).click();
  await expect(getList(page).getByRole('link', { name: /^Order 0 / })).toBeVisible();
});

test('the graph shows traffic and scores, and anything clicked lists its episodes', async ({ app, page }) => {
  await createShop(app, ORDERS);
  await page.goto(SCREEN);
  await expect(getEdge(page, 'find', 'confirm')).toHaveAttribute('data-tone', 'good');
  await expect(getEdge(page, 'find', 'pay')).toHaveAttribute('data-tone', 'bad');
  await expect(getEdge(page, 'find', 'pay')).toHaveAttribute('data-ghost');
  await expect(page.getByText('associations, not causes')).toBeVisible();
  await expectAccessible(page);

  await page
    .getByRole('list', { name: 'Ranked transitions' })
    .getByRole('button', { name: 'find → pay' })
    .click();
  await expect(getCount(page)).toHaveText('8 episodes');
  await expect(getEdge(page, 'find', 'pay')).toHaveAttribute('data-selected');
  await page.locator('[data-node="confirm"]').click();
  await expect(getCount(page)).toHaveText('12 episodes');
  await page.locator('[data-canvas]').getByRole('button', { name: 'find → help' }).click();
  await expect(getList(page)).toContainText('No episode matches');
  await page.getByRole('button', { name: 'Clear the selection' }).click();
  await expect(getCount(page)).toHaveText('21 episodes');
});

test('a missing edge, a node and an alias each go into the draft with a click', async ({ app, page }) => {
  await createShop(app, ORDERS);
  await page.goto(SCREEN);
  await page.getByRole('radio', { name: /Gaps/ }).click();
  await expect(page.getByRole('region', { name: 'Never taken' }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Add find → pay to the draft' }).click();
  await expect(getEdge(page, 'find', 'pay')).not.toHaveAttribute('data-ghost');
  await page.getByRole('button', { name: 'Make refund a node' }).click();
  await expect(page.locator('[data-node="refund"]')).toBeAttached();
  await page.getByRole('button', { name: 'Make lookup an alias' }).click();
  await page.getByRole('menuitem', { name: 'find' }).click();
  await expect(page.getByText('Every action has a node.')).toBeVisible();

  const { graph } = await app.callApi('GET', '/api/projects/shop/draft');
  expect(graph.nodes).toContainEqual(expect.objectContaining({ id: 'find', matches: ['lookup'] }));
  expect((await app.callApi('GET', '/api/projects/shop')).head).toBe(1);
});

test('the airline results import, and draft a graph of 27 edges', async ({ app, page }) => {
  test.skip(!referenceDir, 'PROCGRAPH_REFERENCE_DIR is not set');
  await createShop(app, [], {});
  await page.goto(SCREEN);
  await dropFiles(page, getReferencePath('corpus/trajectories/tau-bench/gpt-4o-airline.json'));
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Episodes200.*Tool calls1,164.*Mean score42%/);
  await dialog.getByRole('button', { name: 'Seed a graph' }).click();
  await expect(dialog.locator('[data-edge]')).toHaveCount(27);
});

test('seeding says when the filter matches nothing, and an import clears that filter', async ({
  app,
  page,
}) => {
  await createShop(app, ORDERS);
  await page.goto(`${SCREEN}?search=nowhere`);
  await page.getByRole('button', { name: 'Seed a graph' }).click();
  await expect(page.getByRole('dialog')).toContainText('No episode matches the filter');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dropFiles(
    page,
    createUploadFile('new.jsonl', toJsonLines([createEpisodeRecord('New order', 'find')])),
  );
  await page.getByRole('button', { name: 'Show the episodes' }).click();
  await expect(getCount(page)).toHaveText('22 episodes');
});
