import { createSeededRandom, diffGraphs, getEdgeKey, makeEdge } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { buildDiffDecorations, buildLocationDecorations } from '../decorations/builders.ts';
import { contains, getBounds, getDistance, overlaps } from '../geometry/box.ts';
import { DENSE_CARDS, SLOT_GAP } from '../geometry/card-slot.ts';
import { computeLayout } from '../layout/layout.ts';
import { buildLayoutRequest } from '../layout/request.ts';
import { buildScene, getNodeBoxes } from '../scene.ts';
import { createSizedGraph } from '../testing/graphs.ts';
import { buildCardContent } from './card-content.ts';
import { layOutCards } from './layout-cards.ts';

const LONG_TEXT = 'Check the result against what the customer asked for. '.repeat(6).trim();
const LONG_TEXTS = { condition: LONG_TEXT, guidance: LONG_TEXT, pitfalls: LONG_TEXT };

function createScene({ nodes, edges }, positions?) {
  const graph = { nodes, edges: edges.map((edge) => ({ ...edge, ...LONG_TEXTS })) };
  return { graph, scene: buildScene({ graph, layout: computeLayout(buildLayoutRequest(graph, positions)) }) };
}

/** Also asserts that no card covers a node or another card. */
function getCards(scene, options = {}, previous?) {
  const cards = layOutCards({ scene, edges: scene.edges, decorations: {}, scale: 1, ...options }, previous);
  const boxes = Array.from(cards.values(), ({ box }) => box);
  const covering = boxes.filter((box) =>
    [...boxes, ...getNodeBoxes(scene)].some((other) => other !== box && overlaps(box, other)),
  );
  expect(covering).toEqual([]);
  return cards;
}

const small = createScene(createSizedGraph(12, 18));
const dense = createScene(createSizedGraph(60, 120));

test('in a small graph every edge has a card, inside its slot', () => {
  const cards = [...getCards(small.scene).values()];
  expect(cards.filter(({ route, box }) => contains(route.cardSlot, box))).toHaveLength(18);
});

test('nodes pinned too close for slots still get every card', () => {
  const graph = buildChainGraph('Start a b c End');
  const { scene } = createScene(
    graph,
    new Map(graph.nodes.map(({ id }, index) => [id, { x: 0, y: 90 * index }])),
  );
  expect(getCards(scene).size).toBe(4);
});

test('a dense graph shows cards only for the two hops, near the located node', () => {
  expect(getCards(dense.scene).size).toBe(0);
  const decorations = buildLocationDecorations(dense.graph, 'handle_step_30');
  const cards = getCards(dense.scene, { decorations });
  expect([...cards.keys()].sort()).toEqual([...decorations.edges.keys()].sort());
  const located = dense.scene.nodes.get('handle_step_30').box;
  for (const { edge, box } of cards.values())
    if (edge.source === 'handle_step_30') expect(getDistance(box, located)).toBeLessThan(600);
});

test('zoomed in, a dense graph shows every card, and a small one keeps their size', () => {
  const { scale } = DENSE_CARDS;
  expect(getCards(createScene(createSizedGraph(13, 27)).scene, { scale }).size).toBe(27);
  expect(getCards(small.scene, { scale })).toEqual(getCards(small.scene));
});

test('a graph that grows dense with its nodes pinned keeps every card', () => {
  const positions = new Map(Array.from(small.scene.nodes, ([id, { box }]) => [id, box]));
  expect(getCards(createScene(createSizedGraph(12, 20), positions).scene).size).toBe(20);
});

test('no card covers anything, whatever is selected, expanded or enlarged', () => {
  const random = createSeededRandom(1);
  const pickItem = (items) => items[Math.floor(random() * items.length)];
  for (const { graph, scene } of [small, dense]) {
    for (let count = 0, cards = new Map(); count < 40; count++) {
      const key = getEdgeKey(pickItem(graph.edges));
      const decorations = { ...buildLocationDecorations(graph, pickItem(graph.nodes).id), dimRest: false };
      const options = {
        decorations,
        selectedKey: key,
        openCard: { key },
        scale: pickItem([DENSE_CARDS.scale, 1, 1.35, 1.7]),
      };
      cards = getCards(scene, options, cards);
      expect(cards.has(key)).toBe(true);
    }
  }
});

test('below card zoom only changed edges keep a card', () => {
  const before = { ...small.graph, edges: small.graph.edges.slice(1) };
  const decorations = buildDiffDecorations(diffGraphs(before, small.graph));
  expect([...getCards(small.scene, { decorations, scale: 1.35 }).keys()]).toEqual([
    getEdgeKey(small.graph.edges[0]),
  ]);
});

test('a long text gets the lines that a short one does not use, and expanding shows everything', () => {
  const edge = makeEdge('a', 'b', { condition: 'Always', guidance: LONG_TEXT });
  const clamped = buildCardContent(edge, { hasHeader: false });
  expect([clamped.isTruncated, ...clamped.rows.map(({ lines }) => lines.length)]).toEqual([true, 1, 5]);
  const { rows } = buildCardContent(edge, { hasHeader: false, expandedWidth: 400 });
  expect(rows[1].lines.map(({ text }) => text).join(' ')).toBe(LONG_TEXT);
});

test('clamping does not hide a change at the end of a long text', () => {
  const previous = makeEdge('a', 'b', LONG_TEXTS);
  const { rows } = buildCardContent(
    { ...previous, pitfalls: `${LONG_TEXT} Never guess.` },
    { hasHeader: false, previous },
  );
  expect(rows[2].lines.map(({ text }) => text).join(' ')).toMatch(/^….*Never guess\.$/);
});

test('a header that is too long keeps its target', () => {
  const edge = makeEdge('get_reservation_details', 'transfer_to_human_agents', { guidance: 'Go.' });
  expect(buildCardContent(edge, { hasHeader: true }).header).toMatch(/^get_\w+… → transfer_to_human_agents$/);
});

test('the footer shows evidence from metadata, unless a decoration has some', () => {
  const metadata = { evidence: { episodes: 42, score: '71%', ignored: [1] } };
  const edge = makeEdge('a', 'b', { guidance: 'Go.', metadata });
  expect(buildCardContent(edge, { hasHeader: false }).footer).toBe('42 episodes · score 71%');
  expect(buildCardContent(edge, { hasHeader: false, evidence: 'followed 3/4' }).footer).toBe('followed 3/4');
});

test.each([
  [{ episodes: 55, times: 193 }, '193 times in 55 episodes'],
  [{ episodes: 1, times: 1 }, '1 episode'],
])('the footer reads the counts %o as "%s"', (evidence, expected) => {
  const edge = makeEdge('a', 'b', { guidance: 'Go.', metadata: { evidence } });
  expect(buildCardContent(edge, { hasHeader: false }).footer).toBe(expected);
});

test('enlarged cards that compete for space stay within the width of the drawing', () => {
  const { graph, scene } = createScene(
    buildChainGraph('Start search fare sign hold ask pay End', 'fare End'),
  );
  const cards = getCards(scene, { decorations: buildLocationDecorations(graph, 'fare'), scale: 1.7 });
  const { x, width } = getBounds(Array.from(scene.edges.values(), ({ box }) => box));
  expect([...cards.values()].filter(({ edge }) => edge.source === 'fare')).toHaveLength(2);
  for (const { box } of cards.values())
    expect(Math.abs(box.x - x) + box.width / 2).toBeLessThanOrEqual(width / 2 + SLOT_GAP);
});
