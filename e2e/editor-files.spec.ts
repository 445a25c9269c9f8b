import { readFileSync } from 'node:fs';
import { getReferencePath, referenceDir } from '../packages/core/src/testing/reference.ts';
import { getDraft, openEditor, openNewProject } from './editor-screen.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { EDITS, test } from './travel-project.ts';

const createFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('every graph of the corpus is drawn with its expected counts', async ({ app, page }) => {
  test.skip(!referenceDir, 'PROCGRAPH_REFERENCE_DIR is not set');
  const editor = await openNewProject({ app, page }, 'blank');
  const expected = JSON.parse(readFileSync(getReferencePath('corpus', 'expected.json'), 'utf8'));
  const graphs = Object.entries(expected.graphs);
  expect(graphs.length).toBeGreaterThan(0);
  for (const [file, { nodes, edges }] of graphs) {
    await editor.importFile(getReferencePath('corpus', file));
    await expect(editor.nodes, file).toHaveCount(nodes);
    await expect(editor.lines, file).toHaveCount(edges);
    await editor.getButton('Undo').click();
    await expect(editor.summary).toHaveText('Same as v1');
  }
});

test('a dropped file becomes the draft, a malformed one changes nothing, and replacing unsaved work needs confirmation', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'blank');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['flowchart TD\n  plan --> act --> done'], 'loop.mmd'));
    return transfer;
  });
  await page.locator('[data-canvas]').dispatchEvent('drop', { dataTransfer });
  await editor.getButton('Add Start before "plan"').click();
  await expect(editor.getEdge('Start', 'plan')).toHaveCount(1);

  await editor.importFile(createFile('broken.json', '{\n "nodes": [\n  {"id": "a"} oops\n ]\n}'));
  await expect(page.getByRole('alert')).toContainText(/broken\.json, line 3/);
  await expect(editor.nodes).toHaveCount(4);

  for (const [choice, nodes] of [
    ['Cancel', 4],
    ['Add to the draft', 5],
    ['Replace the draft', 2],
  ]) {
    await editor.importFile(createFile('more.mmd', 'flowchart TD\n  act --> check'));
    await editor.getButton(choice).click();
    await expect(editor.nodes).toHaveCount(nodes);
  }
  await editor.getButton('Undo').click();
  await expect(editor.nodes).toHaveCount(5);
});

test('the draft exports in every format, and markup stays text', async ({ app, page }) => {
  const editor = await openNewProject({ app, page }, 'blank');
  const markup = '<img src=x>';
  await editor.fillEdgeText('Start', 'End', 'Condition', markup);
  await expect(page.locator('[data-canvas]')).toContainText(markup);
  const exportAs = async (format) => {
    await editor.getButton('Export').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('menuitem', { name: `Export as ${format}` }).click(),
    ]);
    return [download.suggestedFilename(), readFileSync(await download.path(), 'latin1')];
  };
  const [name, json] = await exportAs('JSON');
  expect([name, JSON.parse(json).edges[0].condition]).toEqual(['blank.json', markup]);
  expect(await exportAs('YAML')).toEqual(['blank.yaml', expect.stringContaining(markup)]);
  expect(await exportAs('PNG')).toEqual(['blank.png', expect.stringMatching(/^.PNG/)]);
  for (const format of ['Mermaid', 'Markdown', 'SVG']) {
    const [, text] = await exportAs(format);
    expect(text, format).toContain('img src');
    expect(text, format).not.toMatch(/(?<!\\)<img/);
  }
});

test('a template and a tool list each seed a draft', async ({ app, page }) => {
  const editor = await openNewProject({ app, page }, 'blank');
  await page.getByRole('button', { name: /^Template/ }).click();
  await expect(page.getByRole('dialog', { name: 'Seed a graph' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Monthly finance loop/ }).click();
  await expect(editor.nodes).toHaveCount(11);

  await editor.getButton('Seed').click();
  await page.getByRole('radio', { name: 'Tool list' }).click();
  await page.getByLabel(/^Tools, in the JSON/).fill('[{"type": "function", "function": {}}]');
  await editor.getButton('Seed from the tools').click();
  await expect(page.getByRole('alert')).toContainText('tool 1');
  await expectAccessible(page);
  const tools = ['search', 'refund'].map((name) => ({ type: 'function', function: { name } }));
  await page
    .getByLabel('Drop a file, or choose one')
    .first()
    .setInputFiles(createFile('tools.json', JSON.stringify(tools)));
  await page.getByLabel("Also make these the policy's only tools").check();
  await editor.getButton('Seed from the tools').click();
  await editor.getButton('Replace the draft').click();
  await expect(editor.getNode('refund')).toBeVisible();
  expect(await app.callApi('GET', '/api/projects/blank')).toMatchObject({
    head: 1,
    policy: { tools: ['search', 'refund'] },
  });
});

test('a scripted model drafts a written procedure, after a failure that loses no text', async ({
  app,
  page,
  travel,
}) => {
  const editor = await openEditor(page, 'travel', '?seed=procedure');
  await page.getByLabel('Procedure', { exact: true }).fill('Quote the fare, then stop.');
  await editor.getButton('Seed with the model').click();
  await expect(page.getByRole('alert')).toContainText('did not write a usable graph');
  travel.reply = () =>
    JSON.stringify({
      add_nodes: [{ id: 'get_fare', type: 'ACTION' }],
      add_edges: EDITS.repair.add_edges.slice(1),
    });
  await editor.getButton('Seed with the model').click();
  await expect(page.getByText(/Drafted from the procedure, by scripted for .* tokens/)).toBeVisible();
  await editor.waitForSave();
  expect((await getDraft(app, 'travel')).graph.nodes).toHaveLength(3);
});
