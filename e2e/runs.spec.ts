import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, getButton, getRows, test } from './travel-project.ts';

const expectStatus = (page, name) =>
  expect(page.locator('[data-run-status]')).toHaveText(name, { timeout: 60_000 });

test('two clicks launch a run, which survives a reload and repairs the expert graph', async ({
  page,
  travel,
}) => {
  await page.goto('/p/travel/runs');
  await expect(page.getByText('No runs yet')).toBeVisible();
  await getButton(page, 'Evolve').click();
  await expect(page.getByText(/Up to [\d,]+ episodes/)).toBeVisible();
  await expectAccessible(page);
  await getButton(page, 'Launch').click();
  await page.waitForURL('**/runs/1');
  await page.reload();

  await expectStatus(page, 'Finished');
  await expect(getRows(page, 'Rounds')).toHaveCount((await travel.getJson('/runs/1')).rounds.length);
  await expect(getRows(page, 'Rounds').nth(2)).toBeInViewport();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Test split' }).click();
  await expect(getRows(page, 'Results')).toHaveText([
    /Starting graph.*Simulated/,
    /Returned graph.*Simulated/,
    /No graph.*Simulated/,
  ]);
  const { baseline, score, head } = await travel.getJson('/runs/1');
  expect(score).toBeGreaterThan(baseline);
  await expect(page.getByRole('banner')).toContainText(`head v${head} · live v1`);
  await expectAccessible(page);

  await getButton(page, 'Publish').click();
  await getButton(page.getByRole('dialog'), 'Publish').click();
  await expect(page.getByRole('banner')).toContainText(`live v${head}`);
});

test('an early-stopped validation shows as a bound, and a flipped task opens both episodes', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([EDITS.harm, EDITS.repair]);
  await page.goto('/p/travel/runs/1');
  await expect(getRows(page, 'Rounds')).toHaveText([/Rejected.*≤ [\d.]+%/, /Accepted v2/]);

  await page.getByRole('radio', { name: 'Flipped tasks' }).click();
  await expectAccessible(page);
  await getButton(page, / won: /)
    .last()
    .click();
  await page.reload();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText('First difference: different action')).toBeInViewport();
  await expect(dialog.getByRole('columnheader')).toHaveText(['Step', /Retained 0%/, /Candidate 100%/]);
  await expectAccessible(page);
});

test('a run pauses at its cap, says so, and finishes once the cap is cleared', async ({ page, travel }) => {
  await page.goto('/p/travel/runs?launch=evolution');
  await page.getByLabel('Guide model').selectOption('scripted');
  await page.getByLabel('Rounds', { exact: true }).fill('1');
  await page.getByLabel('Cap on tokens').fill('5000');
  await page.getByLabel('End with a comparison').uncheck();
  await expect(page.getByText(/about .* tokens · about \$/)).toBeVisible();
  await getButton(page, 'Launch').click();

  await expectStatus(page, 'Paused');
  await expect(page.getByText('Reached the cap of 5,000 tokens')).toBeVisible();
  await getButton(page, 'Resume').click();
  await page.getByLabel('Cap in dollars').fill('0');
  await expect(page.getByRole('alert')).toHaveText('The cap in dollars must be greater than 0.');
  await page.getByLabel('Cap in dollars').clear();
  await page.getByLabel('Cap on tokens').clear();
  await getButton(page.getByRole('dialog'), 'Resume').click();
  await expectStatus(page, 'Finished');
  expect((await travel.getJson('/runs/1')).settings.caps).toEqual({});
});

test('a run shows its live stage, and can be paused, outlive the server and be cancelled', async ({
  page,
  app,
  travel,
}) => {
  travel.reply = () => new Promise(() => {});
  await travel.postJson('/runs', { kind: 'evolution', agent: 'simulated-travel', refiner: 'scripted' });
  await page.goto('/p/travel/runs/1');
  await expect(page.getByText('Round 1: Proposing')).toBeVisible();
  await getButton(page, 'Pause').click();
  await expectStatus(page, 'Paused');
  await expect(getRows(page, 'Rounds')).toHaveText([/Run paused/]);
  await getButton(page, 'Resume').click();
  await expectStatus(page, 'Running');
  await expect(getRows(page, 'Rounds')).toHaveText([/Proposing/]);

  await app.restart();
  await expectStatus(page, /Interrupted|Paused/);
  await getButton(page, 'Cancel run').click();
  await getButton(page.getByRole('dialog'), 'Cancel run').click();
  await expectStatus(page, 'Cancelled');
});

test('the ablation compares the guidance modes with no graph', async ({ page, travel }) => {
  await page.goto('/p/travel/runs');
  await getButton(page, 'New experiment').click();
  await expect(getRows(page, 'Arms')).toHaveCount(3);
  await page.getByLabel('Guide model').last().selectOption('scripted');
  await getButton(page, "The paper's ablation").click();
  await page.getByLabel('Split').selectOption('safety');
  await expectAccessible(page);
  await getButton(page, 'Launch').click();

  await expectStatus(page, 'Finished');
  await expect(getRows(page, 'Results')).toHaveText([
    /no graph/,
    /full-raw/,
    /full-generative.*\$/,
    /local-raw/,
    /local-fork/,
    /local-generative.*\$/,
  ]);
  expect((await travel.getJson('/runs/1')).results.map(({ scored }) => scored)).toEqual([4, 4, 4, 4, 4, 4]);
  await expectAccessible(page);
});

test('one update of the minimal graph starts from Start → End and is unvalidated', async ({
  page,
  travel,
}) => {
  await page.goto('/p/travel/runs?launch=evolution');
  await page.getByRole('radio', { name: /Minimal, one update/ }).click();
  await getButton(page, 'Launch').click();
  await expectStatus(page, 'Finished');
  expect((await travel.getJson('/versions/2')).graph.nodes.map(({ id }) => id)).toEqual(['Start', 'End']);
  await page.getByRole('link', { name: 'Round 1' }).click();
  await expect(page.getByText('Became v3, unvalidated')).toBeVisible();
});

test('a launch from the minimal graph that fails puts head back', async ({ page, travel }) => {
  await page.goto('/p/travel/runs?launch=evolution');
  await page.getByRole('radio', { name: /Minimal, one update/ }).click();
  await expect(page.getByLabel('Gate rule')).toHaveValue('none');
  await expect(page.getByText(/Up to [\d,]+ episodes/)).toBeVisible();
  await travel.postJson('/tasks/delete', { tasks: { filter: { split: 'train' } } });
  await getButton(page, 'Launch').click();
  await expect(page.getByRole('alert')).toContainText('no train tasks');
  expect(await travel.getJson()).toMatchObject({ head: 1 });
  expect(await travel.getJson('/versions')).toHaveLength(2);
});

test('the selected strategy follows the gate rule', async ({ page, travel: _ }) => {
  await page.goto('/p/travel/runs?launch=evolution');
  await page.getByLabel('Gate rule').selectOption('none');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await page.getByLabel('Rounds', { exact: true }).fill('1');
  await expect(page.getByRole('radio', { checked: true })).toContainText('Head, one update');
});

test('a waiting run offers Resume only if its candidate has been reviewed', async ({ app, page, travel }) => {
  await travel.runEvolution([EDITS.repair], { review: 'before-gate' });
  await page.goto('/p/travel/runs/1');
  await expectStatus(page, 'Waiting');
  await expect(getButton(page, 'Resume')).toBeHidden();

  // Simulates a server that died between storing a review and continuing the run.
  const db = new DatabaseSync(join(app.directory, '.procgraph/procgraph.db'), { timeout: 5000 });
  db.exec("UPDATE candidates SET stage = 'validate', cleared = 'gate'");
  db.close();
  await expect(page.getByText('the run did not continue')).toBeVisible();
  await getButton(page, 'Resume').click();
  await expectStatus(page, 'Finished');
  await expect(getRows(page, 'Rounds')).toHaveText([/Accepted v2/]);
});

test('the dialog remembers the refiner, and a double click launches one run', async ({ page, travel }) => {
  await travel.runEvolution([EDITS.harm]);
  await page.goto('/p/travel/runs?launch=evolution');
  await expect(page.getByLabel('Refiner')).toHaveValue('scripted');
  travel.reply = () => new Promise(() => {});
  await getButton(page, 'Launch').dblclick();
  await page.waitForURL('**/runs/2');
  await expect(page.getByText('simulated-travel · refiner: scripted · 10 rounds')).toBeVisible();
  expect(await travel.getJson('/runs')).toHaveLength(2);
});

test('a run that cannot start says why before launch', async ({ page, app }) => {
  await app.callApi('POST', '/api/projects', { id: 'bare' });
  await page.goto('/p/bare/runs?launch=evolution');
  await expect(page.getByRole('link', { name: 'Connect your own agent' })).toBeVisible();
  await page.getByLabel('Agent', { exact: true }).selectOption('simulated-travel');
  await expect(page.getByRole('alert')).toContainText('tasks');
  await expect(getButton(page, 'Launch')).toBeDisabled();
});
