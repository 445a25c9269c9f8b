import { makeEdge, UserError } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import * as fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openBackups } from './draft-backup.ts';
import { mergeContent } from './draft-content.ts';
import { DraftStore } from './draft-store.ts';

const BASE = buildChainGraph('Start a b End');

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** One server and one browser profile. `fault` is `down`, or `no-response` for a save that succeeds without a response. */
function createFixture() {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  });
  const server = {
    draft: { revision: 1, base: 1, baseGraph: BASE, graph: BASE, positions: [] },
    fault: null,
    async get() {
      if (server.fault === 'down') throw new TypeError('Failed to fetch');
      return structuredClone(server.draft);
    },
    async save(change) {
      const { revision } = await server.get();
      if (change.revision !== server.draft.revision) throw new UserError('conflict', 'Stale.');
      server.draft = { ...structuredClone(change), baseGraph: BASE, revision: revision + 1 };
      if (server.fault === 'no-response') throw new TypeError('Failed to fetch');
      return { revision: revision + 1 };
    },
  };
  const openTab = () => new DraftStore(structuredClone(server.draft), server, openBackups(storage, 'demo'));
  return { server, storage, openTab };
}

function typeGuidance(tab, index, guidance) {
  const { graph } = tab.content;
  tab.change(
    { graph: { ...graph, edges: graph.edges.with(index, { ...graph.edges[index], guidance }) } },
    `edge ${index}`,
  );
}

const getGuidanceTexts = ({ graph }) => graph.edges.map(({ guidance }) => guidance);

test('typing in one field is one step to undo, until the field changes or typing pauses', async () => {
  const tab = createFixture().openTab();
  typeGuidance(tab, 0, 'o');
  typeGuidance(tab, 0, 'one');
  typeGuidance(tab, 1, 'two');
  await vi.advanceTimersByTimeAsync(5000);
  typeGuidance(tab, 1, 'two more');
  const seen = [1, 2, 3].map(() => tab.undo() && getGuidanceTexts(tab.content).slice(0, 2));
  expect(seen).toEqual([
    ['one', 'two'],
    ['one', 'Go to b.'],
    ['Go to a.', 'Go to b.'],
  ]);
  tab.redo();
  expect(getGuidanceTexts(tab.content)[0]).toBe('one');
});

test('an edit saves itself, and is retried until the server is back', async () => {
  const { server, storage, openTab } = createFixture();
  const tab = openTab();
  server.fault = 'down';
  typeGuidance(tab, 0, 'mine');
  await vi.advanceTimersByTimeAsync(10_000);
  expect(tab.state.getState().failure).toBe('Failed to fetch');
  server.fault = null;
  await vi.advanceTimersByTimeAsync(2000);
  expect([getGuidanceTexts(server.draft)[0], tab.state.getState().failure, Object.keys(storage)]).toEqual([
    'mine',
    null,
    [],
  ]);
});

test('a save whose response was lost does not conflict with what was typed next', async () => {
  const { server, openTab } = createFixture();
  const tab = openTab();
  server.fault = 'no-response';
  typeGuidance(tab, 0, 'half');
  await tab.sync();
  server.fault = null;
  typeGuidance(tab, 0, 'half and whole');
  await tab.sync();
  expect(getGuidanceTexts(server.draft)[0]).toBe('half and whole');
});

test("two tabs' edits and moves merge, and undo reverts only the tab's own", async () => {
  const { server, openTab } = createFixture();
  const [first, second] = [openTab(), openTab()];
  typeGuidance(first, 0, 'first');
  first.change({ positions: new Map([['a', { x: 10, y: 10 }]]) });
  second.change({ positions: new Map([['b', { x: 20, y: 20 }]]) });
  typeGuidance(second, 1, 'second');
  await first.sync();
  await second.sync();
  expect(getGuidanceTexts(server.draft)).toEqual(['first', 'second', 'Go to End.']);
  expect(server.draft.positions.map(([id]) => id)).toEqual(['a', 'b']);
  second.undo();
  expect(getGuidanceTexts(second.content)).toEqual(['first', 'Go to b.', 'Go to End.']);
});

async function createConflict() {
  const fixture = createFixture();
  const [first, second] = [fixture.openTab(), fixture.openTab()];
  typeGuidance(first, 0, 'first');
  typeGuidance(second, 2, 'elsewhere');
  typeGuidance(second, 0, 'second');
  await first.sync();
  await second.sync();
  return { ...fixture, second };
}

test('a conflict overwrites neither side, survives a reload, and is saved once resolved', async () => {
  const { server, openTab, second } = await createConflict();
  await vi.advanceTimersByTimeAsync(5000);
  expect([getGuidanceTexts(server.draft)[0], getGuidanceTexts(second.content)[0]]).toEqual([
    'first',
    'second',
  ]);

  const reloaded = openTab();
  const { saved, content, conflicting } = reloaded.state.getState();
  const [conflict] = mergeContent(saved, content, conflicting.content).conflicts;
  expect(conflict).toMatchObject({ mine: 'second', theirs: 'first' });
  reloaded.resolveConflict(new Map([[conflict.id, 'theirs']]));
  await reloaded.sync();
  expect(getGuidanceTexts(server.draft)).toEqual(['first', 'Go to b.', 'elsewhere']);
});

test('undoing the conflicting edit ends the conflict', async () => {
  const { server, second } = await createConflict();
  second.undo();
  await second.sync();
  expect(getGuidanceTexts(server.draft)).toEqual(['first', 'Go to b.', 'elsewhere']);
});

test('what two closed tabs left unsaved is saved by the next one', async () => {
  const { server, storage, openTab } = createFixture();
  for (const [index, tab] of [openTab(), openTab()].entries()) {
    typeGuidance(tab, index, `closed ${index}`);
    tab.backUp();
  }
  vi.clearAllTimers();
  openTab();
  await vi.advanceTimersByTimeAsync(2000);
  expect([getGuidanceTexts(server.draft), Object.keys(storage)]).toEqual([
    ['closed 0', 'closed 1', 'Go to End.'],
    [],
  ]);
});

test("a closed tab's edit that reached the server and was then reverted is not restored", async () => {
  const { server, openTab } = createFixture();
  const [closing, staying] = [openTab(), openTab()];
  typeGuidance(closing, 0, 'last words');
  closing.backUp();
  vi.clearAllTimers();
  await server.save({ ...server.draft, graph: closing.content.graph });
  await staying.sync({ fetch: true });
  staying.change({ graph: BASE });
  await staying.sync();
  expect(openTab().content.graph).toEqual(BASE);
});

test('no edge is lost, however three tabs add, save and fetch through outages', async () => {
  const move = fc.tuple(
    fc.nat(2),
    fc.constantFrom('add', 'add', 'save', 'fetch', 'down', 'no-response', 'up', 'wait'),
  );
  const checkInvariant = async (moves) => {
    const { server, openTab } = createFixture();
    const tabs = [openTab(), openTab(), openTab()];
    const added = [];
    for (const [index, operation] of moves) {
      const tab = tabs[index];
      if (operation === 'add') {
        const edge = makeEdge('a', `n${added.push(`n${added.length}`) - 1}`);
        tab.change({ graph: { ...tab.content.graph, edges: [...tab.content.graph.edges, edge] } });
      } else if (operation === 'save' || operation === 'fetch')
        void tab.sync({ fetch: operation === 'fetch' });
      else if (operation === 'wait') await vi.advanceTimersByTimeAsync(500);
      else server.fault = operation;
    }
    server.fault = null;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(
      server.draft.graph.edges
        .slice(3)
        .map(({ target }) => target)
        .sort(),
    ).toEqual(added.sort());
  };
  await fc.assert(fc.asyncProperty(fc.array(move, { maxLength: 40, size: 'max' }), checkInvariant), {
    seed: 1,
    numRuns: 200,
  });
});

test.each(['undo', 'redo'])("%s keeps another tab's later text in the same field", async (action) => {
  const { server, openTab } = createFixture();
  const [first, second] = [openTab(), openTab()];
  typeGuidance(first, 0, 'first');
  if (action === 'redo') first.undo();
  await first.sync();
  await second.sync({ fetch: true });
  typeGuidance(second, 0, 'later');
  await second.sync();
  await first.sync({ fetch: true });
  expect(first[action]()).toMatchObject([{ field: 'guidance', theirs: 'later' }]);
  await first.sync();
  expect(getGuidanceTexts(server.draft)[0]).toBe('later');
});

test("a revision that lags this tab's saves is not fetched, and a restored one is", async () => {
  const { server, openTab } = createFixture();
  const restored = server.draft;
  const tab = openTab();
  for (const text of ['one', 'two']) {
    typeGuidance(tab, 0, text);
    await tab.sync();
  }
  const get = vi.spyOn(server, 'get');
  await tab.handleRevision(2);
  await tab.handleRevision(3);
  expect(get).not.toHaveBeenCalled();

  server.draft = restored;
  await tab.handleRevision(restored.revision);
  expect(tab.content.graph).toEqual(BASE);
});
