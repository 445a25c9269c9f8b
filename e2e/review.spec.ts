import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, getButton, getRows, test } from './travel-project.ts';

const getVerdict = (page) => page.locator('[data-verdict]');
const getEndEdge = (page, side) =>
  page.locator(`[data-side=${side}] [data-edge][data-source=get_fare][data-target=End]`);

async function submitReason(page, verb, reason) {
  await getButton(page, new RegExp(`^${verb}.*…`)).click();
  await expect(getButton(page, verb)).toBeDisabled();
  await page.getByLabel('Reason').fill(reason);
  await getButton(page, verb).click();
}

test('a round shows its verdict, both graphs, word diffs, episodes and the exact exchange', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([EDITS.repair]);
  await page.goto('/p/travel/review');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Candidate 1' }).click();

  await expect(getVerdict(page)).toHaveText((await travel.getJson('/candidates/1')).reason);
  await expect(page.getByText(/\d+ won · \d+ lost · \d+ tied/)).toBeVisible();
  await expect(getEndEdge(page, 'after')).toHaveAttribute('data-change', 'added');
  await expect(getEndEdge(page, 'before')).toHaveCount(0);
  const changed = page.getByRole('list', { name: 'Changes' }).getByRole('listitem').first();
  await expect(changed.locator('del')).toHaveText(['as soon as the price is known']);
  await getButton(page, 'Previous change').click();
  await page.reload();
  await expect(page.getByText('Change 2 of 2')).toBeVisible();
  await expect(getEndEdge(page, 'after')).toHaveAttribute('data-selected');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Prompt and reply' }).click();
  const [{ prompt, reply }] = (await travel.getJson('/candidates/1')).exchanges;
  await expect(page.locator('pre')).toHaveText([prompt, reply]);
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Episodes' }).click();
  await expectAccessible(page);
  await getRows(page, 'Training episodes').first().getByRole('link').click();
  await expect(page).toHaveURL(/trajectories\/\d+/);
});

test('a reviewer drops one change and rewords another, and the gate judges the result', async ({
  page,
  travel,
}) => {
  const extra = {
    add_nodes: [{ id: 'ponder', type: 'REASONING' }],
    edges: [
      ['get_fare', 'ponder'],
      ['ponder', 'End'],
    ].map(([source, target]) => ({ source, target, relation: 'LEADS_TO' })),
  };
  await travel.runEvolution(
    [{ add_nodes: extra.add_nodes, add_edges: [...EDITS.repair.add_edges, ...extra.edges] }],
    {
      review: 'before-gate',
    },
  );
  await page.goto('/p/travel/runs/1');
  await expect(page.getByRole('navigation').getByRole('link', { name: 'Review 1' })).toBeVisible();
  await page.getByRole('link', { name: 'Review candidate 1' }).click();

  const getNodePositions = async () => {
    await expect(page.locator('[data-canvas][aria-busy=false]')).toHaveCount(2);
    return page
      .locator('[data-side=before] .react-flow__node')
      .evaluateAll((nodes) => nodes.map(({ style }) => style.transform));
  };
  const proposedPositions = await getNodePositions();
  expect(proposedPositions).toHaveLength(8);
  await page.getByLabel('Include ponder', { exact: true }).uncheck();
  await expect(page.locator('[data-node=ponder]')).toHaveCount(0);
  expect(await getNodePositions()).toEqual(proposedPositions);
  await expect(page.getByLabel('Include ponder → End')).not.toBeChecked();
  await getButton(page, 'Reword get_fare → End').click();
  await page.getByRole('textbox', { name: 'Guidance' }).fill('Reply with the fare and stop now.');
  await page.keyboard.press('Tab');
  await expectAccessible(page);
  await page.reload();
  await getButton(page, 'Send to the gate').click();

  await expect(getVerdict(page)).toContainText('Accepted');
  await expect(page.getByText(/by scripted, revised by \S+/)).toBeVisible();
  const { graph } = await travel.getJson('/versions/2');
  expect(graph.nodes.map(({ id }) => id)).not.toContain('ponder');
  expect(graph.edges.at(-1)).toMatchObject({ target: 'End', guidance: 'Reply with the fare and stop now.' });
});

test('a candidate that has passed the gate waits for approval, and a declined one keeps its reason', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([EDITS.repair], { review: 'before-adopt' });
  await page.goto('/p/travel/review/1');
  await getButton(page, 'Approve').click();
  await expect(page.getByText('Became v2', { exact: true })).toBeVisible();

  await travel.runEvolution([EDITS.harm], { review: 'before-gate' });
  await page.goto('/p/travel/review/2');
  await submitReason(page, 'Decline', 'The list leaves out taxes.');
  await expect(getVerdict(page)).toHaveText('Declined by a reviewer: The list leaves out taxes.');
});

test('adopting against the gate needs a reason, and never overrides the policy', async ({ page, travel }) => {
  await travel.runEvolution([EDITS.bypass]);
  await page.goto('/p/travel/review/1');
  await expect(page.getByRole('alert')).toContainText('ask_confirmation');
  await expect(getButton(page, 'Adopt unvalidated…')).toBeDisabled();
  await expect(getButton(page, 'Send to the gate')).toBeDisabled();

  await travel.runEvolution([EDITS.harm]);
  await page.goto('/p/travel/review/2');
  await submitReason(page, 'Adopt', 'Fares now include taxes.');
  await expect(page.getByText('Became v2, unvalidated')).toBeVisible();
  await expect(getVerdict(page)).toContainText('Rejected');
});

test('a stale candidate says so, and goes through the gate once reapplied to head', async ({
  page,
  travel,
}) => {
  await travel.postJson('/candidates', { base: 1, edits: EDITS.repair });
  await page.goto('/p/travel/review/1');
  await expect(getButton(page, 'Send to the gate')).toBeEnabled();
  const { graph } = await travel.getJson('/versions/1');
  graph.nodes[1].description = 'List the flights';
  await travel.postJson('/versions', { graph, parent: 1 });

  await expect(page.getByText('Stale: it edits v1, and head has moved to v2')).toBeVisible();
  await expect(getButton(page, 'Adopt unvalidated…')).toBeDisabled();
  await getButton(page, 'Reapply to v2').click();
  await getButton(page, 'Send to the gate').click();
  await getButton(page, 'Launch').click();
  await expect(getRows(page, 'Rounds')).toHaveText([/Accepted v3/]);
  expect((await travel.getJson('/versions/3')).graph.nodes[1].description).toBe('List the flights');
  expect(await travel.getJson('/candidates?state=waiting')).toEqual([]);
});

test('a proposal from trajectories needs scored episodes, and then waits unvalidated', async ({
  page,
  app,
  travel,
}) => {
  await page.goto('/p/travel/review');
  await getButton(page, 'Propose from trajectories').click();
  await page.getByLabel('Refiner').selectOption('scripted');
  await getButton(page, 'Propose').click();
  await expect(page.getByRole('alert')).toContainText('no scored episodes');

  const { episodeUrl } = await travel.postJson('/episodes', { task: 'What does a flight to Oslo cost?' });
  await app.callApi('POST', `${new URL(episodeUrl).pathname}/finish`, { score: 0 });
  travel.reply = () => JSON.stringify(EDITS.repair);
  await getButton(page, 'Propose').click();
  await expect(getVerdict(page)).toContainText('Unvalidated');
  await expect(page.getByText('Awaits review')).toBeVisible();
});

test('the remaining tasks and each change are measured, and the good change is kept', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([
    { ...EDITS.harm, add_edges: [...EDITS.repair.add_edges, ...EDITS.harm.add_edges] },
  ]);
  const rejected = await travel.getJson('/candidates/1');
  expect(rejected.verdict).toBe('rejected');
  await page.goto('/p/travel/rejected?candidate=1');
  await page.getByRole('link', { name: 'Run the remaining tasks' }).click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText(/Up to \d+ episodes/);
  await getButton(page, 'Launch').click();
  await expect(page.locator('[data-measurement=whole]')).toContainText(
    /points.*→.*tied\s*Simulated\s*Run 2$/,
  );

  await page.getByRole('link', { name: 'Measure each change' }).click();
  await expect(page.getByRole('list', { name: 'Changes to measure' }).getByRole('listitem')).toHaveCount(4);
  await expectAccessible(page);
  await getButton(page, 'Launch').click();
  const getChange = (name) =>
    page.getByRole('list', { name: 'Changes' }).getByRole('listitem').filter({ hasText: name });
  await expect(page.locator('[data-measurement=changes]')).toHaveText(/Run 3$/);
  await expect(getChange('search_flights → End')).toContainText(/Alone:.*−\d+/);
  await expect(getChange('get_fare → End')).toContainText(/Alone:.*\+[\d.]+ points/);
  expect(await travel.getJson()).toMatchObject({ head: 1 });
  expect(await travel.getJson('/candidates/1')).toEqual(rejected);

  await page.getByLabel('Include search_flights → End').uncheck();
  await page.getByLabel('Include search_flights → get_fare').uncheck();
  await getButton(page, 'Send to the gate').click();
  await getButton(page, 'Cancel').click();
  await expect(page.getByLabel('Include search_flights → End')).not.toBeChecked();
  expect(await travel.getJson('/candidates')).toHaveLength(1);
  await getButton(page, 'Send to the gate').click();
  await getButton(page, 'Launch').click();
  await expect(getRows(page, 'Rounds')).toHaveText([/Accepted v2.*Revised/]);
});

test('a rationale lists the training episodes that it cites', async ({ page, app, travel }) => {
  const { id, episodeUrl } = await travel.postJson('/episodes', { task: 'What does a flight to Oslo cost?' });
  await app.callApi('POST', `${new URL(episodeUrl).pathname}/finish`, { score: 0 });
  travel.reply = () => JSON.stringify({ ...EDITS.repair, rationale: `Episode ${id} booked unasked.` });
  await travel.postJson('/proposals', { refiner: 'scripted' });
  await page.goto('/p/travel/review/1');
  const cited = page.getByRole('list', { name: 'Cited episodes' });
  await expect(cited).toHaveText(/Episode 1What does a flight to Oslo cost\?0%/);
  await cited.getByRole('link').click();
  await expect(page).toHaveURL(/trajectories\/1$/);
});

test('a round that proposed nothing is listed by its run alone', async ({ page, travel }) => {
  await travel.runEvolution([EDITS.harm, { add_edges: [] }]);
  await page.goto('/p/travel/runs/1');
  await expect(getRows(page, 'Rounds')).toHaveText([/Rejected/, /No proposal/]);
  await page.getByRole('navigation').getByRole('link', { name: 'Review' }).click();
  await expect(getRows(page, 'Recent')).toHaveText([/Candidate 1/]);
});

test('a candidate that screening rejected can still be run on the validation tasks', async ({
  page,
  travel,
}) => {
  await travel.runEvolution([{ add_edges: [{ ...EDITS.repair.add_edges[0], condition: null }] }], {
    heuristics: ['screening'],
  });
  await page.goto('/p/travel/rejected?candidate=1');
  await expect(page.getByRole('complementary')).toContainText('Rejected by screening');
  await page.getByRole('link', { name: 'Run the validation tasks' }).click();
  await getButton(page, 'Launch').click();
  await expect(page.locator('[data-measurement=whole]')).toContainText(/points.*tied/);
});
