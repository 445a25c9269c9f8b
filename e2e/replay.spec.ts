import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveScriptedModel } from '../apps/server/src/testing/scripted-model.ts';
import { buildChainGraph } from '../packages/core/src/testing/graphs.ts';
import { createEpisodeRecord, createShop, createStep, SHOP } from './episode-fixtures.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, getButton, getRows, test } from './travel-project.ts';

const getDetails = (page) => page.getByRole('complementary', { name: 'Step details' });
const getTitle = (page) => getDetails(page).getByRole('heading', { level: 2 });
const getPart = (page, name) => getDetails(page).getByRole('region', { name, exact: true });
const getTranscript = (page) => page.getByRole('region', { name: 'Transcript' });
const getCurrentRow = (page) => getTranscript(page).locator('[aria-current=step]');
const getEntry = (scope, name) => scope.getByRole('group', { name, exact: true });
const getLocatedNode = (page) => page.locator('[data-node][data-emphasis="located"]');
const getLine = (page, source, target) =>
  page.locator(`[data-edge][data-source="${source}"][data-target="${target}"]`);

const FLAGGED_EPISODE = createEpisodeRecord('Buy a lamp', '', 0, {
  output: 'Bought.',
  steps: [
    createStep('find', {
      input: '{"item":"lamp"}',
      thought: 'Search first.',
      observation: '<i>one lamp</i>',
      usage: { inputTokens: 120, outputTokens: 8, cost: 0 },
    }),
    createStep('respond', { input: 'Shall I?', observation: 'Yes' }),
    createStep('haggle', { observation: `{"price":10.50,"2":"${'x'.repeat(300)}"}` }),
    createStep('pay', { error: 'Card declined', observation: null }),
    createStep('pay'),
  ],
});

async function startLiveEpisode(app) {
  const { id, episodeUrl } = await app.callApi('POST', '/api/projects/shop/episodes', { task: 'Live order' });
  const path = new URL(episodeUrl).pathname;
  await app.callApi('GET', `${path}/guidance`);
  return {
    screen: `/p/shop/trajectories/${id}`,
    postStep: (action) => app.callApi('POST', `${path}/steps`, { action }),
    finishEpisode: (result = { score: 1 }) => app.callApi('POST', `${path}/finish`, result),
  };
}

const replaceGuidance = (getText) => ({
  ...SHOP,
  edges: SHOP.edges.map((edge) => ({ ...edge, guidance: getText(edge) })),
});

test('the transcript shows the whole conversation, and keys, the scrubber and play move through it', async ({
  app,
  page,
}) => {
  await createShop(app, [FLAGGED_EPISODE]);
  await page.goto('/p/shop/trajectories/1');
  const transcript = getTranscript(page);
  await expect(getLocatedNode(page)).toHaveAttribute('data-node', 'Start');
  await expect(getEntry(transcript, 'User')).toHaveText([/Buy a lamp/, /Yes/]);
  await expect(getEntry(transcript, 'Reply')).toContainText('Shall I?');
  await expect(getEntry(getCurrentRow(page), 'Thought')).toHaveText('Search first.');
  await expect(getEntry(getCurrentRow(page), 'Result')).toHaveText('<i>one lamp</i>');
  await expect(getPart(page, 'Decision')).toContainText(/this step is Start → find.*120 tokens in, 8 out/);

  await page.keyboard.press('ArrowRight');
  await expect(getLocatedNode(page)).toHaveAttribute('data-node', 'find');
  await expect(getLine(page, 'Start', 'find')).toHaveAttribute('data-emphasis', 'traced');
  await expect(getLine(page, 'find', 'confirm')).toHaveAttribute('data-emphasis', 'hop1');
  await expect(getLine(page, 'confirm', 'pay')).toHaveAttribute('data-emphasis', 'hop2');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Hop 2');
  await expectAccessible(page);

  await getButton(transcript, 'Show all').click();
  await expect(getEntry(getCurrentRow(page), 'Result')).toContainText(/"price": 10\.50,\s+"2": "x{300}"/);
  await page.getByRole('slider', { name: 'Step' }).fill('5');
  await expect(getTitle(page)).toHaveText('Step 5 of 5: pay');
  await getButton(page, 'Play').click();
  await expect(getEntry(getCurrentRow(page), 'Output')).toContainText('Bought.');
  await expect(getButton(page, 'Play')).toBeVisible();
});

test('Space and the arrow keys drive the replay whatever has the focus', async ({ app, page }) => {
  const graph = replaceGuidance(() => 'A long text. '.repeat(200));
  await createShop(app, [createEpisodeRecord('Long', 'find confirm '.repeat(100))], { graph });
  await page.goto('/p/shop/trajectories/1');
  await expect(getTitle(page)).toContainText('Step 1 of');
  await page.getByLabel('Replay against').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowDown');
  await expect(getTitle(page)).toContainText('Step 2 of');
  await expect(page.getByLabel('Replay against')).toHaveValue('1');

  await page.keyboard.press('d');
  // An animation that is still running would move the panel again after it is reset.
  const scrollEnd = await getDetails(page)
    .locator(':focus')
    .evaluateHandle((panel) => [new Promise((resolve) => panel.addEventListener('scrollend', resolve))]);
  await page.keyboard.press('PageDown');
  await scrollEnd.evaluate(([promise]) => promise.then(() => {}));
  const getScrollTop = () =>
    getDetails(page)
      .locator(':focus')
      .evaluate(({ scrollTop }) => scrollTop);
  await expect.poll(getScrollTop).toBeGreaterThan(400);
  await page.keyboard.press('ArrowDown');
  await expect(getTitle(page)).toContainText('Step 3 of');
  await expect.poll(getScrollTop).toBe(0);

  await getButton(page, 'Step 2').click();
  await page.keyboard.press('Space');
  await expect(getButton(page, 'Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(getButton(page, 'Play')).toBeVisible();
});

test('a miss, an error, a repeat and a skipped checkpoint each have a shortcut and an explanation', async ({
  app,
  page,
}) => {
  await createShop(app, [FLAGGED_EPISODE], {
    graph: SHOP,
    policy: { checkpoints: [{ before: 'pay', require: 'confirm' }] },
  });
  await page.goto('/p/shop/trajectories/1');
  await getButton(page, /Next miss/).click();
  await expect(getDetails(page)).toContainText('A miss. No node is named "haggle"');
  await getButton(page, /Next error/).click();
  await expect(getEntry(getCurrentRow(page), 'Error')).toHaveText('Card declined');
  await expect(getPart(page, 'Located before this step')).toContainText('Off the graph');
  await expect(getLocatedNode(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('r');
  await expect(getDetails(page)).toContainText('It repeats step 4');
  await page.keyboard.press('c');
  await expect(getTitle(page)).toHaveText('Step 4 of 5: pay');
  await expect(getDetails(page)).toContainText('requires "confirm" before "pay"');
});

test('the URL links to a step of a long episode, and scrolling the transcript moves the step', async ({
  app,
  page,
}) => {
  await createShop(app, [createEpisodeRecord('Long', 'find confirm '.repeat(1000))]);
  await page.goto('/p/shop/trajectories/1?step=1700');
  await expect(getCurrentRow(page)).toBeInViewport();
  expect(await getTranscript(page).getByRole('listitem').count()).toBeLessThan(30);
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/step=1699/);
  await page.reload();
  await expect(getTitle(page)).toHaveText('Step 1699 of 2000: find');

  await getCurrentRow(page).hover();
  await page.mouse.wheel(0, -5000);
  await expect(getTitle(page)).toHaveText(/Step 16[0-8]\d of/);
  await expect(getCurrentRow(page)).toBeInViewport();
});

test('a running episode is followed until the user steps back, and again on request', async ({
  app,
  page,
}) => {
  await createShop(app, []);
  const live = await startLiveEpisode(app);
  await page.goto(live.screen);
  await expect(getTitle(page)).toHaveText('Now');
  await live.postStep('find');
  await live.postStep('confirm');
  await expect(getTitle(page)).toHaveText('Step 2 of 2: confirm');
  await page.keyboard.press('ArrowLeft');
  await live.postStep('pay');
  await expect(getTitle(page)).toHaveText('Step 1 of 3: find');
  await getButton(page, 'Follow').click();
  await live.finishEpisode({ score: 0, feedback: 'It bought the <b>wrong</b> lamp.' });
  await expect(getTitle(page)).toHaveText('End');
  await expect(getEntry(page, 'Feedback')).toContainText('It bought the <b>wrong</b> lamp.');
});

test('each decision shows whether it followed its guidance, and each edge how often it was followed', async ({
  app,
  page,
}) => {
  await createShop(app, []);

  for (const [actions, score] of [
    [['find', 'confirm'], 1],
    [['find', 'pay'], 0],
  ]) {
    const live = await startLiveEpisode(app);
    for (const action of actions) await live.postStep(action);
    await live.finishEpisode({ score });
  }
  await page.goto('/p/shop/trajectories/2?step=2');
  await expect(getEntry(getTranscript(page), 'Call')).toHaveText([/find\s*Followed/, /pay\s*Not followed/]);
  await expect(getPart(page, 'Decision')).toContainText(
    'none of the edges that it was shown: find → confirm, find → help',
  );

  await getButton(page, 'Edges').click();
  await expect(getRows(page, 'Edge usage').nth(0)).toHaveText(/find → help0 of 2–50%/);
  await expect(getRows(page, 'Edge usage').nth(1)).toHaveText(/find → confirm1 of 2100%0%/);
  await getButton(getDetails(page), 'find → confirm').click();
  await expect(getPart(page, 'Edge')).toContainText('Served in 2 episodes and followed in 1.');
  await expect(getLine(page, 'find', 'confirm')).toHaveAttribute('data-selected');
  await expectAccessible(page);
});

test('against another graph, the new guidance is a diff of the old, in view', async ({ app, page }) => {
  const targets = Array.from({ length: 30 }, (_, index) => `option_${index}`);
  const original = buildChainGraph(...targets.map((target) => `Start ${target} End`));
  const rewordLastOption = (guidance) => ({
    ...original,
    edges: original.edges.with(-2, { ...original.edges.at(-2), guidance }),
  });
  await createShop(app, [], { graph: original });
  const live = await startLiveEpisode(app);
  await live.postStep('option_0');
  await app.callApi('POST', '/api/projects/shop/versions', {
    parent: 1,
    graph: rewordLastOption('Go to option_29 carefully.'),
  });
  const draft = await app.callApi('GET', '/api/projects/shop/draft');
  await app.callApi('PUT', '/api/projects/shop/draft', {
    ...draft,
    graph: rewordLastOption('Hurry to option_29.'),
  });

  await page.goto(live.screen);
  await expect(getPart(page, 'Guidance it was given')).toContainText('Go to option_29.');
  await page.getByLabel('Replay against').selectOption('2');
  await expect(getPart(page, 'Guidance from v2').locator('ins')).toHaveText(['carefully']);
  await page.getByLabel('Replay against').selectOption('draft');
  const diff = getPart(page, 'Guidance from the draft');
  await expect(diff.locator('del')).toHaveText(['Go']);
  await expect(diff.locator('ins')).toBeInViewport();
  await expect(getEntry(getCurrentRow(page), 'Guidance')).not.toContainText('Hurry');
});

test('no pane overlaps another at 800 px, and a phone shows one pane at a time', async ({ app, page }) => {
  await createShop(app, [FLAGGED_EPISODE]);
  await page.setViewportSize({ width: 800, height: 700 });
  await page.goto('/p/shop/trajectories/1');
  const panes = [
    getTranscript(page),
    page.locator('[data-canvas]'),
    getDetails(page),
    getButton(page, /Next skipped/),
  ];
  const [transcript, canvas, details, lastButton] = await Promise.all(
    panes.map((pane) => pane.boundingBox()),
  );
  expect(canvas.x).toBeGreaterThanOrEqual(transcript.x + transcript.width);
  expect(canvas.width).toBeGreaterThan(400);
  expect(details.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
  expect(lastButton.y).toBeGreaterThanOrEqual(details.y + details.height);

  await page.setViewportSize({ width: 375, height: 700 });
  await expect(getDetails(page)).toBeHidden();
  await getButton(page, 'Next step').click();
  await getButton(page, 'Details').click();
  await expect(getTitle(page)).toHaveText('Step 2 of 5: respond');
  await expect(getTranscript(page)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test("a run's episodes are labelled as simulated, and a rejected candidate's replay on that candidate", async ({
  travel,
  page,
}) => {
  await travel.runEvolution([EDITS.harm]);
  await page.goto('/p/travel/trajectories');
  await expect(page.getByLabel('Version', { exact: true })).toHaveValue('1');
  await expect(page.getByRole('complementary', { name: 'Findings' })).toContainText('Simulated');
  await page.getByLabel('Version', { exact: true }).selectOption('Any version');
  await page
    .getByRole('link', { name: /candidate 1/ })
    .first()
    .click();
  await expect(page.getByLabel('Replay against')).toHaveValue('candidate');
  await expect(getLine(page, 'search_flights', 'End')).toBeAttached();
  await expect(page.getByText('Simulated', { exact: true })).toBeVisible();
});

test('an episode is ended, scored with feedback, and deleted', async ({ app, page }) => {
  await createShop(app, []);
  const live = await startLiveEpisode(app);
  await live.postStep('find');
  await page.goto(live.screen);
  await getButton(page, 'End episode').click();
  await expect(getTitle(page)).toHaveText('End');

  await getButton(page, 'Score…').click();
  await getButton(page, 'Fail').click();
  await page.getByRole('textbox', { name: 'Feedback' }).pressSequentially('It never paid.');
  await expectAccessible(page);
  await getButton(page, 'Save').click();
  await expect(getEntry(page, 'Feedback')).toContainText('It never paid.');
  expect(await app.callApi('GET', '/api/projects/shop/episodes/1')).toMatchObject({
    score: 0,
    status: 'finished',
  });

  await getButton(page, 'Delete episode').click();
  await getButton(page, 'Delete').click();
  await page.waitForURL('**/p/shop/trajectories');
  expect((await app.callApi('GET', '/api/projects/shop/episodes')).total).toBe(0);
});

test('a conversation opened between turns is followed, with its model, system prompt and tools', async ({
  app,
  page,
}) => {
  const model = await serveScriptedModel((_, number) => `Reply ${number}`);
  writeFileSync(
    join(app.directory, 'procgraph.yaml'),
    JSON.stringify({ models: { scripted: model.config } }),
  );
  await createShop(app, []);
  const messages = [{ role: 'system', content: 'You sell lamps.' }];
  const tools = [{ type: 'function', function: { name: 'find', description: 'Searches the catalog.' } }];
  async function sendTurn(content) {
    messages.push({ role: 'user', content });
    const { choices } = await app.callApi('POST', '/proxy/shop/scripted/v1/chat/completions', {
      messages,
      tools,
    });
    messages.push(choices[0].message);
  }
  await sendTurn('Do you have a lamp?');
  await page.goto('/p/shop/trajectories/1');
  await expect(getButton(page, 'Follow')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText(`· ${model.config.model} ·`)).toBeVisible();
  await page.getByText('System prompt').click();
  await expect(page.getByText('You sell lamps.')).toBeVisible();
  await page.getByText('1 tool').click();
  await expect(page.getByText('Searches the catalog.')).toBeVisible();

  for (let turn = 2; turn <= 7; turn++) await sendTurn(`Question ${turn}`);
  await expect(getTranscript(page).getByText('Reply 7')).toBeInViewport();
  model.close();
});

test('edges served through nodes that are not tools are marked and have cards', async ({ app, page }) => {
  const graph = buildChainGraph('Start intent eligibility cancel End');
  for (const node of graph.nodes.slice(1, 3)) node.type = 'REASONING';
  await createShop(app, [createEpisodeRecord('Cancel it', 'cancel')], { graph });
  await page.goto('/p/shop/trajectories/1');
  await expect(getLine(page, 'eligibility', 'cancel')).toHaveAttribute('data-emphasis', 'through');
  await expect(page.locator('[data-card]').filter({ hasText: 'Go to cancel.' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Through non-tool nodes');
  await expect(getPart(page, 'Guidance from v1')).toContainText('Go to cancel.');
});
