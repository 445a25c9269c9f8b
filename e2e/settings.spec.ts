import { expect, expectAccessible, test } from './fixtures.ts';

async function openSettings(page, project, action) {
  await page.getByRole('button', { name: `Project ${project}` }).click();
  await page.getByRole('menuitem', { name: 'Project settings' }).click();
  await expect(page.getByRole('dialog')).toContainText(`Settings of ${project}`);
  if (action) await page.getByRole('dialog').getByRole('button', { name: action }).click();
}

test('a project is exported, imported beside itself, pruned and deleted', async ({ app, page }) => {
  await app.callApi('POST', '/api/projects', { id: 'demo', example: 'travel' });
  for (const task of ['First', 'Second']) {
    const { episodeUrl } = await app.callApi('POST', '/api/projects/demo/episodes', { task });
    if (task === 'First') await fetch(`${episodeUrl}/finish`, { method: 'POST' });
  }
  await page.goto('/p/demo/graph');
  const dialog = page.getByRole('dialog');

  await openSettings(page, 'demo');
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('link', { name: 'Export' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('demo.procgraph.db');
  await page.goto('/');
  await page.getByRole('button', { name: 'Import a project' }).click();
  await dialog.getByLabel('Exported project').setInputFiles(await download.path());
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(dialog).toContainText('There is already a project "demo"');
  await dialog.getByLabel('Name').fill('copy');
  await dialog.getByRole('button', { name: 'Import', exact: true }).click();

  await openSettings(page, 'copy', 'Delete episodes');
  await dialog.getByLabel('Started before').fill('2999-01-01');
  await expect(dialog.getByRole('status')).toContainText('1 episode will be deleted. 1 more will stay');
  await dialog.getByRole('button', { name: 'Delete 1 episode' }).click();

  await openSettings(page, 'copy', 'Delete project');
  await expect(dialog.getByRole('button', { name: 'Delete project' })).toBeDisabled();
  await dialog.getByLabel('Type its name').fill('copy');
  await dialog.getByRole('button', { name: 'Delete project' }).click();
  await expect(page).toHaveURL('/');
  expect((await app.callApi('GET', '/api/projects')).map(({ id }) => id)).toEqual(['demo']);
  expect((await app.callApi('GET', '/api/projects/demo/episodes')).total).toBe(2);
});
