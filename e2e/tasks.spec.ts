import { expect, expectAccessible, test } from './fixtures.ts';
import { getButton, getRows } from './travel-project.ts';

const getTaskRows = (page) => getRows(page, 'Tasks');
const getSplitTab = (page, name) => page.getByRole('radio', { name });
const dropFile = (page, name, text) =>
  page
    .getByLabel('Drop a file of tasks')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

const confirmImport = (page) => page.getByRole('button', { name: /^Import [\d,]+ tasks?$/ }).click();

test.beforeEach(async ({ app, page }) => {
  await app.callApi('POST', '/api/projects', { id: 'desk' });
  await page.goto('/p/desk/tasks');
});

test('a file is imported into a split; an overlap is rejected by name, and replacing needs confirmation', async ({
  page,
}) => {
  await page.getByLabel('Split').selectOption('Train');
  await expectAccessible(page);
  await dropFile(page, 'train.csv', 'id;input;Reply\n1;Fare to <b>Rome</b>?;220\n2;Book Oslo;booked\n');
  await page.getByLabel('Column for expected').selectOption('Reply');
  await expectAccessible(page);
  await confirmImport(page);
  await expect(getTaskRows(page)).toHaveText(['1Fare to <b>Rome</b>?220Train', '2Book OslobookedTrain']);

  await getButton(page, 'Import').click();
  const dialog = page.getByRole('dialog');
  await dropFile(page, 'held.jsonl', '{"id": "v1", "input": "book oslo", "split": "validation"}');
  await confirmImport(page);
  await expect(dialog.getByRole('alert')).toContainText(
    '"2" (train) and "v1" (validation) have the same input',
  );
  await getButton(dialog, 'Choose another file').click();
  await dropFile(page, 'again.csv', 'id,input\n1,Fare to Paris?\n');
  await confirmImport(page);
  await getButton(dialog, 'Replace them').click();
  await expect(getTaskRows(page)).toHaveText([/Paris/, /Oslo/]);
  await expectAccessible(page);
});

test('a task is added and edited, and an edit never overwrites a newer one', async ({ app, page }) => {
  await getButton(page, 'Add a task').click();
  const dialog = page.getByRole('dialog');
  const input = dialog.getByLabel('Input', { exact: true });
  await input.fill('Fare to Rome?');
  await dialog.getByLabel('Id', { exact: true }).fill('007');
  await dialog.getByLabel('Other fields').fill('{"level": ');
  await getButton(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText('Other fields:');
  await dialog.getByLabel('Other fields').fill('{"level": 2}');
  await expectAccessible(page);
  await getButton(dialog, 'Add').click();

  await getButton(page, '007').click();
  await page.reload();
  await input.fill('Fare to Paris?');
  await getButton(dialog, 'Save').click();
  await expect(getTaskRows(page)).toHaveText([/Paris/]);
  const previous = await app.callApi('GET', '/api/projects/desk/task?id=007');
  expect(previous).toEqual({ id: '007', input: 'Fare to Paris?', split: 'train', level: 2 });

  await getButton(page, '007').click();
  await input.fill('Mine');
  await app.callApi('PUT', '/api/projects/desk/task', { task: { ...previous, input: 'Theirs' }, previous });
  await getButton(dialog, 'Save').click();
  await expect(dialog.getByRole('alert')).toContainText('changed or deleted elsewhere');
  await expect(input).toHaveValue('Mine');
});

test('20,000 tasks are paged, searched, re-split, moved and deleted', async ({ page }) => {
  const lines = Array.from(
    { length: 20_000 },
    (_, index) => `t${index},Question ${index} on ${index % 100 ? 'fares' : 'refunds'}`,
  );
  await dropFile(page, 'many.csv', ['id,input', ...lines].join('\n'));
  await confirmImport(page);
  await expect(page.getByText('1–100 of 20,000')).toBeVisible({ timeout: 30_000 });
  await getButton(page, 'Next page').click();
  await expect(getTaskRows(page).first()).toContainText('Question 100 ');

  await getButton(page, 'Re-split').click();
  await page.getByRole('spinbutton', { name: 'Train' }).fill('150');
  await getButton(page.getByRole('dialog'), 'Re-split').click();
  await expect(getSplitTab(page, 'Train')).toContainText(/15,?000/);

  await page.getByLabel('Search tasks').fill('REFUNDS');
  await expect(page.getByText('1–100 of 200', { exact: true })).toBeVisible();
  await page.getByLabel('Select this page').check();
  await getButton(page, 'Select all 200').click();
  await getButton(page, 'Move to').click();
  await page.getByRole('menuitem', { name: 'Safety' }).click();
  await getButton(page, 'Move').click();
  await expect(getSplitTab(page, 'Safety')).toContainText('200');

  await getSplitTab(page, 'Safety').click();
  await getButton(page, 'Next page').click();
  await expect(getTaskRows(page).first()).toContainText('Question 10000 ');
  await page.getByLabel('Select this page').check();
  await getButton(page, 'Delete').click();
  await getButton(page.getByRole('dialog', { name: 'Delete 100 tasks?' }), 'Delete').click();
  await expect(page.getByText('1–100 of 100', { exact: true })).toBeVisible();
  await expect(getSplitTab(page, 'All')).toContainText(/19,?900/);
});
