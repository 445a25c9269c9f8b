import { generateGraph } from './bench/inputs/graphs.ts';
import { getCenter, getDraft, openNewProject } from './editor-screen.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const LARGE_GRAPH = generateGraph(131, 265);

test('a large graph opens readably at its entry, and the minimap and Fit reach the rest', async ({
  app,
  page,
}) => {
  const editor = await openNewProject({ app, page }, 'large', LARGE_GRAPH);
  await expect(page.locator('[data-canvas]')).toHaveAttribute('data-detail', 'cards');
  await expect(editor.getNode('Start')).toBeInViewport();
  expect(await editor.nodes.count()).toBeLessThan(100);
  await expectAccessible(page);

  const minimap = page.getByRole('img', { name: 'Minimap' });
  await minimap.click({ position: { x: 120, y: 80 } });
  await expect(editor.getNode('Start')).toHaveCount(0);

  await page.keyboard.press('f');
  await expect(editor.nodes).toHaveCount(131);
  await expect(editor.lines).toHaveCount(265);
  await expect(minimap).toBeHidden();
});

test('no frame has edges without nodes', async ({ app, page }) => {
  await app.callApi('POST', '/api/projects', { id: 'minimal' });
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('[data-edge]') && !document.querySelector('[data-node]'))
        console.error('An edge is drawn before its nodes.');
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.goto('/p/minimal/graph');
  await expect(page.locator('[data-node]')).toHaveCount(2);
});

test('dragging a selection moves its nodes that are out of view too', async ({ app, page }) => {
  const editor = await openNewProject({ app, page }, 'large', LARGE_GRAPH);
  const dragStartNode = async () => {
    const { x, y } = await getCenter(editor.getNode('Start'));
    await editor.dragPointer({ x, y }, { x: x + 90, y: y + 90 });
    await editor.waitForSave();
    return new Map((await getDraft(app, 'large')).positions);
  };
  const before = await dragStartNode();
  await page.keyboard.press('Control+a');
  await expect(editor.nodes).toHaveCount(131);
  const after = await dragStartNode();
  const shifts = new Set(LARGE_GRAPH.nodes.map(({ id }) => after.get(id).x - before.get(id).x));
  expect([...shifts]).toEqual([expect.not.closeTo(0)]);
});
