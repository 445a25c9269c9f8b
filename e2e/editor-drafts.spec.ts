import { getDraft, getGuidance, openEditor } from './editor-screen.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, test } from './travel-project.ts';

const DRAFT = '**/api/projects/travel/draft';

/** Saves a version through the API, with new guidance on the edge that leaves `source`. */
async function moveHead(travel, source, guidance) {
  const { head } = await travel.getJson();
  const { graph } = await travel.getJson(`/versions/${head}`);
  const edges = graph.edges.map((edge) => (edge.source === source ? { ...edge, guidance } : edge));
  await travel.postJson('/versions', { parent: head, graph: { ...graph, edges } });
}

async function resolveConflict(page, side) {
  await page.getByRole('dialog').getByRole('radio', { name: side }).check();
  await page.getByRole('button', { name: 'Merge' }).click();
}

test('a draft survives a change of view, an instant reload and a restart, and makes no version', async ({
  app,
  page,
  travel,
}) => {
  const editor = await openEditor(page, 'travel');
  await editor.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'First.');
  // Going back restores the selection from the URL, which is written after a debounce.
  await expect(page).toHaveURL(/edge=/);
  await page.getByRole('link', { name: 'History' }).click();
  await expect(page).toHaveURL(/history$/);
  await page.goBack();
  await expect(editor.getField('Guidance')).toHaveValue('First.');
  await expect(editor.getButton('Undo')).toBeEnabled();

  await editor.getField('Guidance').fill('Second.');
  await page.reload();
  await expect(editor.getField('Guidance')).toHaveValue('Second.');

  const restart = app.restart();
  await editor.getField('Guidance').fill('Third.');
  await restart;
  await editor.waitForSave();
  await app.restart();
  expect(getGuidance(await getDraft(app, 'travel'), 'get_fare')).toBe('Third.');
  expect(await travel.getJson('/versions')).toHaveLength(1);
});

test('the last keystroke of a closing tab reaches the server', async ({ app, context, travel }) => {
  const editor = await openEditor(await context.newPage(), (await travel.getJson()).id);
  await editor.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'Last words.');
  await editor.page.close({ runBeforeUnload: true });
  await expect.poll(async () => getGuidance(await getDraft(app, 'travel'), 'get_fare')).toBe('Last words.');
});

test('what a tab could not save before it closed is saved by the next one', async ({
  app,
  page,
  context,
  travel,
}) => {
  const closing = await openEditor(await context.newPage(), (await travel.getJson()).id);
  await context.setOffline(true);
  await closing.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'Offline.');
  await expect(closing.page.getByText('Your edits are kept in this browser')).toBeVisible();
  await closing.page.close();
  await context.setOffline(false);
  await openEditor(page, 'travel');
  await expect.poll(async () => getGuidance(await getDraft(app, 'travel'), 'get_fare')).toBe('Offline.');
});

test('two tabs merge their edits, and a conflict is shown and not overwritten', async ({
  app,
  page,
  context,
  travel,
}) => {
  const first = await openEditor(page, (await travel.getJson()).id);
  const second = await openEditor(await context.newPage(), 'travel');
  await Promise.all([
    first.fillEdgeText('get_fare', 'sign_in', 'Condition', 'From the first.'),
    second.fillEdgeText('get_fare', 'sign_in', 'Pitfalls', 'From the second.'),
  ]);
  await expect(first.getField('Pitfalls')).toHaveValue('From the second.');
  await expect(second.getField('Condition')).toHaveValue('From the first.');

  await page.route(DRAFT, (route) => route.abort());
  await first.getField('Guidance').fill('Stale tab.');
  await second.getField('Guidance').fill('Newer work.');
  await second.waitForSave();
  await page.unroute(DRAFT);
  await first.getButton('Resolve…').click();
  await expectAccessible(page);
  expect(getGuidance(await getDraft(app, 'travel'), 'get_fare')).toBe('Newer work.');
  await resolveConflict(page, /This tab/);
  await expect(second.getField('Guidance')).toHaveValue('Stale tab.');
});

test('a draft follows head, merges with it, or shows the conflict', async ({ page, travel }) => {
  const editor = await openEditor(page, 'travel');
  await moveHead(travel, 'Start', 'By another hand.');
  await expect(editor.summary).toHaveText('Same as v2');

  await editor.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'Mine.');
  await moveHead(travel, 'pay', 'Elsewhere.');
  await expect(editor.summary).toHaveText('1 change since v3');

  await moveHead(travel, 'get_fare', 'Theirs.');
  await expect(page.getByText('Head moved to v4 under this draft, with 1 conflict')).toBeVisible();
  await page.reload();
  await editor.getButton('Resolve…').click();
  await resolveConflict(page, /The draft/);
  await expect(editor.summary).toHaveText('1 change since v4');

  await editor.getButton('Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(editor.getField('Guidance')).toHaveValue('Theirs.');
  await editor.getButton('Undo').click();
  await expect(editor.getField('Guidance')).toHaveValue('Mine.');
});

test('cancelling the gate dialog leaves no candidate and keeps the message, and launching records it', async ({
  page,
  travel,
}) => {
  const editor = await openEditor(page, 'travel');
  await editor.fillEdgeText('get_fare', 'sign_in', 'Condition', 'A booking was asked for');
  await editor.getButton('Save or gate…').click();
  await page.getByLabel('Message').fill('Only when booking');
  await editor.getButton('Send to the gate').click();
  await expect(page.getByRole('dialog', { name: 'Send the draft through the gate' })).toContainText('Up to');
  await editor.getButton('Cancel').click();
  expect(await travel.getJson('/candidates')).toEqual([]);

  await editor.getButton('Save or gate…').click();
  await expect(page.getByLabel('Message')).toHaveValue('Only when booking');
  await editor.getButton('Send to the gate').click();
  await editor.getButton('Launch').click();
  await expect(page).toHaveURL(/runs\/1$/);
  expect(await travel.getJson('/candidates')).toMatchObject([
    {
      run: 1,
      author: 'person',
      edits: { rationale: 'Only when booking' },
      changes: ['changed edge get_fare → sign_in (condition)'],
    },
  ]);
});

test('a declined candidate reopens as a draft on the current head', async ({ app, page, travel }) => {
  await travel.postJson('/candidates', { base: 1, edits: EDITS.repair });
  await travel.postJson('/candidates/1/review', { action: 'decline', reason: 'Not yet.' });
  await moveHead(travel, 'pay', 'Since then.');
  await moveHead(travel, 'get_fare', 'In its way.');

  const editor = await openEditor(page, 'travel', '?candidate=1');
  await resolveConflict(page, /Candidate 1/);
  await expect(editor.summary).toHaveText('2 changes since v3');
  await expect(page).toHaveURL(/graph$/);
  await editor.waitForSave();
  const draft = await getDraft(app, 'travel');
  expect([getGuidance(draft, 'pay'), getGuidance(draft, 'get_fare')]).toEqual([
    'Since then.',
    EDITS.repair.add_edges[0].guidance,
  ]);

  await openEditor(page, 'travel', '?candidate=99');
  await expect(page.getByRole('alert')).toContainText('99');
});

test('with the server unreachable, the table and the dialogs still open, and no text is silently lost', async ({
  context,
  page,
  travel,
}) => {
  const editor = await openEditor(page, (await travel.getJson()).id);
  await context.setOffline(true);
  await editor.getField("The agent's job").fill('A long description.');
  await editor.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'Offline.');
  await expect(page.getByText("The agent's job was not saved.")).toBeVisible();
  await expect(editor.getButton('Copy the text')).toBeVisible();

  await page.getByRole('radio', { name: 'Table' }).click();
  await expect(page.getByLabel('Guidance of get_fare → sign_in')).toHaveValue('Offline.');
  await editor.getButton('Save or gate…').click();
  await editor.getButton('Save version').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot be reached');
  await editor.getButton('Cancel').click();
  await editor.getButton('Discard').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Discard' }).click();
  await expect(editor.summary).toHaveText('Same as v1');
});

test("undo keeps another tab's later text, and says so", async ({ page, context, travel }) => {
  const first = await openEditor(page, (await travel.getJson()).id);
  const second = await openEditor(await context.newPage(), 'travel');
  await first.fillEdgeText('get_fare', 'sign_in', 'Guidance', 'First.');
  await second.selectEdge('get_fare', 'sign_in');
  await expect(second.getField('Guidance')).toHaveValue('First.');
  await second.getField('Guidance').fill('Later.');
  await expect(first.getField('Guidance')).toHaveValue('Later.');
  await first.getButton('Undo').click();
  await expect(page.getByText('Undo skipped 1 change')).toBeVisible();
  await expect(first.getField('Guidance')).toHaveValue('Later.');
});

test('typing in the table stays with its edge when another tab deletes a row, including the focused one', async ({
  app,
  page,
  context,
  travel,
}) => {
  const first = await openEditor(page, (await travel.getJson()).id, '?view=table');
  const second = await openEditor(await context.newPage(), 'travel', '?view=table');
  await page.getByLabel('Condition of sign_in → hold_seat').focus();
  await page.keyboard.type('one');
  await second.getButton('Delete search_flights → get_fare').click();
  await expect(page.getByLabel('Condition of search_flights → get_fare')).toHaveCount(0);
  await page.keyboard.type(' two');
  await expect(second.page.getByLabel('Condition of sign_in → hold_seat')).toHaveValue('one two');

  await second.getButton('Delete sign_in → hold_seat').click();
  await expect(page.getByRole('dialog')).toContainText('sign_in → hold_seat was deleted');
  await page.keyboard.type(' three');
  await expectAccessible(page);
  await first.getButton('Restore').click();
  await first.waitForSave();
  const { edges } = (await getDraft(app, 'travel')).graph;
  expect(edges.filter(({ condition }) => condition)).toMatchObject([
    { source: 'sign_in', condition: 'one two three' },
  ]);

  await page.getByLabel('Relation of pay → End').focus();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Relation of pay → End')).toHaveValue('TRIGGERS');
  await expect(page.getByLabel('Relation of pay → End')).toBeFocused();
});
