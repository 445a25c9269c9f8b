import { readFileSync } from 'node:fs';
import { runCli, writeFiles } from './bench/harness.ts';
import { openEditor } from './editor-screen.ts';
import { expect, test } from './fixtures.ts';

const TUTORIAL = readFileSync(new URL('../docs/tutorial.md', import.meta.url), 'utf8');

test.use({ config: { agents: { mine: { environment: 'travel' } } } });

test("the tutorial's steps give the figures that it quotes", async ({ app, page }) => {
  const runCommand = (command) => {
    expect(TUTORIAL).toContain(`procgraph ${command}\n`);
    return runCli(app.directory, ...command.split(' '));
  };
  const downloadText = async (path) => (await fetch(`${app.url}/api/projects/sample/${path}`)).text();
  await runCommand('init sample --example travel');
  await runCommand('eval sample --agent simulated-travel --split train --mode none --trials 3');
  writeFiles(app.directory, {
    'logs.jsonl': await downloadText('episodes.jsonl'),
    'tasks.jsonl': await downloadText('tasks/export'),
  });
  await runCommand('init desk');
  await runCommand('import desk logs.jsonl');
  await runCommand('seed desk --max-edges 10 --draft');

  const editor = await openEditor(page, 'desk');
  await editor.getField('Reach').selectOption('pay');
  await editor.getField('Only after').selectOption('ask_confirmation');
  await editor.getButton('Declare the checkpoint').click();
  await expect(page.getByText('pay only after ask_confirmation', { exact: true })).toBeVisible();
  await editor.selectEdge('hold_seat', 'End');
  await page.keyboard.press('Delete');
  await editor.waitForLayout();
  await editor.fillEdgeText('ask_confirmation', 'pay', 'Condition', 'The user says yes');
  await editor.getField('Guidance').fill('Pay for the held seat.');
  await editor.getField('Pitfalls').fill('Do not pay if the user says no.');
  await editor.getButton('Save or gate…').click();
  await editor.getButton('Save version').click();
  await expect(editor.summary).toHaveText('Same as v2');

  await runCommand('tasks desk tasks.jsonl');
  const { mean } = await runCommand('eval desk --agent mine');
  expect(TUTORIAL).toContain(`the simulated agent gets ${100 * mean}%`);
  await runCommand('evolve desk --agent mine --refiner statistical --rounds 5');
  await page.goto('/p/desk/runs/3');
  const [, before, after] = /went from (\S+) to (\S+) on the test tasks/.exec(TUTORIAL);
  const [, interval] = /interval of the gain is (.+? points)/.exec(TUTORIAL);
  await expect(page.getByText(`${before} → ${after}`)).toBeVisible();
  await expect(page.getByText(interval)).toBeVisible();
});
