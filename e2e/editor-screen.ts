import { buildChainGraph } from '../packages/core/src/testing/graphs.ts';
import { expect } from './fixtures.ts';

/** Page object for the Graph screen of a project. */
export async function openEditor(page, project, query = '') {
  const editor = {
    page,
    getButton: (name) => page.getByRole('button', { name, exact: true }),
    getField: (label) => page.getByRole('complementary').getByLabel(label, { exact: true }),
    getNode: (id) => page.locator(`[data-node=${JSON.stringify(id)}]`),
    getEdge: (source, target) =>
      page.locator(`[data-edge][data-source="${source}"][data-target="${target}"]`),
    nodes: page.locator('[data-node]'),
    lines: page.locator('[data-edge]'),
    problems: page.getByRole('region', { name: 'Problems' }),
    summary: page.locator('[data-draft-summary]'),
    waitForLayout: () => expect(page.locator('[data-canvas]')).toHaveAttribute('aria-busy', 'false'),
    waitForSave: () => expect(page.locator('[data-save-status]')).toHaveText('Draft saved'),
    selectEdge: (source, target) =>
      page
        .locator('[data-canvas]')
        .getByRole('button', { name: `${source} → ${target}` })
        .first()
        .click(),

    async fillEdgeText(source, target, label, text) {
      await editor.selectEdge(source, target);
      await editor.getField(label).fill(text);
    },
    /** Types into the name field that a new node opens. */
    async nameNode(id) {
      await expect(page.getByLabel('Node name')).toBeFocused();
      await page.keyboard.type(id);
      await page.keyboard.press('Enter');
      await expect(editor.getNode(id)).toBeVisible();
      await editor.waitForLayout();
    },
    /** Each end is a locator or a point on the page. */
    async dragPointer(from, to) {
      await editor.waitForLayout();
      const [start, end] = [await getCenter(from), await getCenter(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 6 });
      await page.mouse.up();
    },
    async connectNodes(source, to) {
      await editor.getNode(source).hover();
      await editor.dragPointer(
        editor.getNode(source).locator('[data-handle]'),
        typeof to === 'string' ? editor.getNode(to) : to,
      );
    },
    importFile: (file) => page.getByLabel('Graph file', { exact: true }).setInputFiles(file),
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/p/${project}/graph${query}`);
  await editor.waitForLayout();
  return editor;
}

/** Creates a project and opens it. Without a graph, it has the minimal one. */
export async function openNewProject({ app, page }, id, graph) {
  await app.callApi('POST', '/api/projects', { id, graph });
  return openEditor(page, id);
}

export const SHOP = buildChainGraph('Start search ask pay End');

export async function getCenter(target) {
  if (!target.boundingBox) return target;
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const getDraft = (app, project) => app.callApi('GET', `/api/projects/${project}/draft`);

export const getGuidance = ({ graph }, source) => graph.edges.find((edge) => edge.source === source).guidance;
