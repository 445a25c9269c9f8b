import { buildChainGraph } from '../packages/core/src/testing/index.ts';
import { createShop } from './episode-fixtures.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('a rollout is started, compares its arms as scores arrive, and is aborted into Rejected', async ({
  app,
  page,
}) => {
  await createShop(app, []);
  await app.callApi('POST', '/api/projects/shop/versions', {
    parent: 1,
    graph: buildChainGraph('Start pay End'),
  });
  await page.goto('/p/shop/rollout');
  await page.getByRole('button', { name: 'Start a rollout' }).click();
  await page.getByLabel('Percent of episodes').fill('50');
  await page.getByLabel('Holdout percent').fill('60');
  await page.getByRole('button', { name: 'Start the rollout' }).click();
  await expect(page.getByRole('alert')).toContainText('add up to more than 100');
  await page.getByLabel('Holdout percent').clear();
  await page.getByRole('button', { name: 'Start the rollout' }).click();
  await expect(page.getByText('v2 and v1 cannot be compared')).toBeVisible();

  for (let index = 0; index < 40; index++) {
    const { episodeUrl } = await app.callApi('POST', '/api/projects/shop/episodes', {
      user: `user ${index}`,
    });
    const path = new URL(episodeUrl).pathname;
    const { version } = await app.callApi('GET', `${path}/guidance`);
    await app.callApi('POST', `${path}/finish`, { score: Number(version === 1) });
  }
  await expect(page.getByText('v2 is worse than v1: 0% against 100%')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Abort' }).click();
  await page.getByLabel('Reason').fill('It pays too early.');
  await page.getByRole('dialog').getByRole('button', { name: 'Abort' }).click();
  await expect(page.getByRole('heading', { name: 'Rollout 1 Aborted' })).toBeVisible();

  await page.getByRole('link', { name: 'Canary: v2' }).click();
  await page.getByRole('button', { name: 'By day' }).click();
  await expect(page.getByRole('img', { name: /score 0% of .*Started rollout 1/s })).toBeVisible();
  await page.getByRole('link', { name: 'Rejected' }).click();
  await expect(page.getByText(/Aborted on live traffic.*It pays too early/)).toBeVisible();
});
