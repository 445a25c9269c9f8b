import { getCenter, getDraft, getGuidance, openEditor, openNewProject, SHOP } from './editor-screen.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

test('an 11-node graph is drawn from scratch with the mouse, and saved as a version', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'cfo');
  await expect(page.getByRole('region', { name: 'Graph sources' })).toBeVisible();
  await expectAccessible(page);

  await page.mouse.dblclick(720, 140);
  await editor.nameNode('recall_notes');
  await expect(editor.problems).toContainText('No path leads from Start to "recall_notes"');
  await editor.selectEdge('Start', 'End');
  await editor.dragPointer(page.locator('[data-grip=target]'), editor.getNode('recall_notes'));
  const steps = [
    ['recall_notes', 'check_cash', 720, 260],
    ['check_cash', 'forecast', 720, 380],
    ['forecast', 'check_market', 720, 500],
    ['check_market', 'decide', 480, 590],
    ['decide', 'request_funding', 170, 560],
    ['request_funding', 'awaiting_funds', 170, 420],
    ['awaiting_funds', 'close_month', 170, 280],
  ];
  for (const [source, id, x, y] of steps) {
    await editor.connectNodes(source, { x, y });
    await editor.nameNode(id);
  }
  await editor.connectNodes('close_month', 'End');
  await editor.connectNodes('decide', 'close_month');
  await editor.getButton('Tidy the layout').click();
  await editor.waitForLayout();
  await editor.selectEdge('forecast', 'check_market');
  await editor.getButton('Insert a node').click();
  await editor.nameNode('save_note');
  await editor.getNode('decide').click();
  await editor.getField('Type').selectOption('REASONING');

  await editor.selectEdge('decide', 'request_funding');
  await editor.getField('Relation').selectOption('TRIGGERS');
  await editor.getField('Condition').fill('Runway is under the buffer');
  await editor.getField('Guidance').fill('Ask early.');
  await editor.getField('Pitfalls').fill('Never ask while a request is pending.');
  await expectAccessible(page);

  await page.keyboard.press('Control+s');
  await expect(page.getByRole('list', { name: 'Changes' })).toContainText('Ask early.');
  await page.getByLabel('Message').fill('The monthly loop');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(editor.summary).toHaveText('Same as v2');
  const { graph, message } = await app.callApi('GET', '/api/projects/cfo/versions/2');
  expect([message, graph.nodes.length, graph.edges.length]).toEqual(['The monthly loop', 11, 11]);
  expect(graph.edges.find(({ target }) => target === 'request_funding')).toMatchObject({
    relation: 'TRIGGERS',
    guidance: 'Ask early.',
  });
});

test('adding a node does not move the others, and moving one makes no change', async ({ app, page }) => {
  const editor = await openNewProject({ app, page }, 'shop', SHOP);
  await editor.dragPointer(editor.getNode('ask'), { x: 750, y: 300 });
  await editor.waitForSave();
  await expect(editor.summary).toHaveText('Same as v1');
  expect((await getDraft(app, 'shop')).positions).toHaveLength(5);

  await editor.getButton('Undo').click();
  await editor.waitForLayout();
  const getPositions = () => Promise.all(SHOP.nodes.map(({ id }) => getCenter(editor.getNode(id))));
  const before = await getPositions();
  await editor.connectNodes('search', { x: 200, y: 300 });
  await editor.nameNode('compare');
  expect(await getPositions()).toEqual(before);
});

test('a second edge between two nodes takes another relation, and cannot be given the first one', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'shop', SHOP);
  await editor.connectNodes('ask', 'pay');
  await expect(editor.getEdge('ask', 'pay')).toHaveCount(2);
  await expect(editor.getField('Relation')).toHaveValue('TRIGGERS');
  await expect(editor.getField('Relation').locator('[value=LEADS_TO]')).toBeDisabled();
});

test('a selected node shows its two hops and its text, and the selection is in the URL', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'shop', SHOP);
  await editor.getNode('search').click();
  await expect(page).toHaveURL(/node=search/);
  await page.reload();
  await expect(editor.getEdge('search', 'ask')).toHaveAttribute('data-emphasis', 'hop1');
  await expect(editor.getEdge('ask', 'pay')).toHaveAttribute('data-emphasis', 'hop2');
  await expect(page.locator('pre')).toContainText(/Go to ask\.\nCall the ask tool now/);
  await expect(page.getByText(/^\d+ tokens, estimated$/)).toBeVisible();
  await editor.getField('Matches').fill('find, look_up');
  await editor.getNode('Start').click();
  await expect(page.locator('pre')).toContainText('look_up');
  await expectAccessible(page);
});

test('a box selection is copied into another project, and duplicated in its own', async ({ app, page }) => {
  const shop = await openNewProject({ app, page }, 'shop', SHOP);
  const [ask, pay] = [await getCenter(shop.getNode('ask')), await getCenter(shop.getNode('pay'))];
  await shop.dragPointer({ x: ask.x - 150, y: ask.y - 35 }, { x: pay.x + 150, y: pay.y + 35 });
  await expect(page.getByRole('heading', { name: '2 nodes, 1 edge' })).toBeVisible();
  await page.keyboard.press('Control+c');
  await page.keyboard.press('Control+v');
  await expect(shop.getEdge('ask_2', 'pay_2')).toHaveCount(1);

  const other = await openNewProject({ app, page }, 'other');
  await page.keyboard.press('Control+v');
  await expect(other.getEdge('ask', 'pay')).toHaveCount(1);
  await other.waitForSave();
  expect(getGuidance(await getDraft(app, 'other'), 'ask')).toBe('Go to pay.');
});

test('a checkpoint and locks are declared on the canvas, and their problems lead to a fix', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'shop', SHOP);
  await editor.getField("The agent's job").fill('Sell things.');
  await editor.getField('Tools').fill('search, ask');
  await editor.getField('Max nodes').fill('none');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Must be a whole number greater than 0.')).toBeVisible();
  await editor.getField('Max nodes').fill('20');
  await editor.getField('Cycles').selectOption('repair');
  await editor.problems.getByRole('button', { name: /"pay" is not one of/ }).click();
  await expect(editor.getField('Name')).toHaveValue('pay');
  await editor.getButton('Add to the tools').click();

  await editor.getField('Only after').selectOption('ask');
  await editor.getButton('Declare the checkpoint').click();
  await editor.connectNodes('search', 'pay');
  await expect(editor.problems).toContainText('Start → search → pay reaches "pay" without passing "ask"');
  await expect(editor.getEdge('search', 'pay')).toHaveAttribute('data-emphasis', 'bypass');
  await editor.getButton('Save or gate…').click();
  await expect(editor.getButton('Save version')).toBeDisabled();
  await editor.getButton('Cancel').click();
  await editor.getButton('Delete search → pay').click();

  await editor.selectEdge('ask', 'pay');
  await editor.getButton('Lock').click();
  await expect(editor.getField('Guidance')).toBeDisabled();
  await editor.getNode('ask').click();
  await editor.getButton('Lock').click();
  await expect(editor.getField('Name')).toBeDisabled();
  await page.keyboard.press('Delete');
  await editor.getButton('Restore it').click();
  await expect(editor.problems).toHaveText('No problems');
  await expect(editor.summary).toHaveText('Same as v1');
  await expectAccessible(page);
  expect(await app.callApi('GET', '/api/projects/shop')).toMatchObject({
    description: 'Sell things.',
    policy: {
      tools: ['search', 'ask', 'pay'],
      maxNodes: 20,
      cycles: 'repair',
      checkpoints: [{ before: 'pay', require: 'ask' }],
      lockedNodes: ['ask'],
      lockedEdges: [{ source: 'ask', target: 'pay' }],
    },
  });
});

test('a rename carries a checkpoint, and an edit that deactivates one says so before it is saved', async ({
  app,
  page,
}) => {
  const policy = { checkpoints: [{ before: 'pay', require: 'ask' }] };
  await app.callApi('POST', '/api/projects', { id: 'shop', graph: SHOP, policy });
  const editor = await openEditor(page, 'shop');
  await editor.connectNodes('search', 'pay');
  await editor.getNode('pay').dblclick();
  await editor.nameNode('pay_vendor');
  await expect(editor.problems).toContainText('reaches "pay_vendor" without passing "ask"');
  await editor.getButton('Delete search → pay_vendor').click();
  await editor.getButton('Save or gate…').click();
  await expect(page.getByRole('dialog')).toContainText('move to its new name, "pay_vendor"');
  await editor.getButton('Save version').click();
  await expect(editor.summary).toHaveText('Same as v2');
  expect((await app.callApi('GET', '/api/projects/shop')).policy.checkpoints).toEqual([
    { before: 'pay_vendor', require: 'ask' },
  ]);

  await editor.getNode('pay_vendor').click();
  await editor.getButton('Delete node').click();
  await editor.getButton('Save or gate…').click();
  await expect(page.getByRole('dialog')).toContainText('"pay_vendor only after ask" stops applying');
});
