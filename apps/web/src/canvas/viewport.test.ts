import { expect, test } from 'vitest';
import { contains } from './geometry/box.ts';
import {
  fitEdgeViewport,
  fitViewport,
  getViewportBox,
  includeAdjacentRows,
  panToReveal,
  ZOOM,
  zoomToElement,
} from './viewport.ts';

const pane = { width: 800, height: 600 };
const origin = { x: 0, y: 0, zoom: 1 };
const createNodeBox = (x, y) => ({ x, y, width: 100, height: 40 });

test('fitting shows all of a large graph and does not magnify a small one', () => {
  const large = { x: -500, y: 900, width: 4000, height: 1000 };
  expect(contains(getViewportBox(fitViewport(large, pane), pane), large)).toBe(true);
  expect(fitViewport(createNodeBox(0, 0), pane).zoom).toBe(ZOOM.fitted);
});

test('revealing a visible element does not change the viewport', () => {
  expect(panToReveal(createNodeBox(740, 30), origin, pane)).toBeNull();
});

test('revealing what is below the view pans straight down, at the same zoom', () => {
  const node = createNodeBox(450, 900);
  const viewport = panToReveal(node, origin, pane);
  expect(viewport).toMatchObject({ x: 0, zoom: 1 });
  expect(contains(getViewportBox(viewport, pane), node)).toBe(true);
});

test('the rows around a node end where the graph does, so a fitted graph needs no pan', () => {
  const scene = { nodes: new Map([0, 1000, 2000].map((y) => [y, { box: createNodeBox(0, y) }])) };
  expect(contains(includeAdjacentRows(createNodeBox(0, 1000), scene), createNodeBox(0, 1150))).toBe(true);
  const { y, height } = includeAdjacentRows(createNodeBox(0, 2000), scene);
  expect(y + height / 2).toBe(2020);
});

test('zooming to an element centers it, except at the boundary of the graph', () => {
  const whole = { x: 2000, y: 2000, width: 4000, height: 4000 };
  const getBoundsAfterZoom = (node) => getViewportBox(zoomToElement(node, whole, pane), pane);
  expect(getBoundsAfterZoom(createNodeBox(1500, 1500)).x).toBeCloseTo(1500);
  const corner = createNodeBox(50, 20);
  expect(contains(getBoundsAfterZoom(corner), corner)).toBe(true);
  expect(contains(getBoundsAfterZoom(corner), createNodeBox(800, 560))).toBe(true);
});

test('fitting an edge shows its card and each end node that fits at a legible zoom', () => {
  const [source, card] = [createNodeBox(0, 0), createNodeBox(900, 100)];
  const getVisibility = (target) => {
    const view = getViewportBox(fitEdgeViewport(card, [source, target], pane), pane);
    return [source, card, target].map((box) => contains(view, box));
  };
  expect(getVisibility(createNodeBox(1500, 200))).toEqual([true, true, true]);
  expect(getVisibility(createNodeBox(5000, 200))).toEqual([true, true, false]);
  expect(fitEdgeViewport(card, [createNodeBox(-5000, 0), source], pane)).toBeNull();
});

test('fitting an edge at a low zoom leaves space for its enlarged card', () => {
  const [card, source] = [{ x: 0, y: 0, width: 260, height: 120 }, createNodeBox(350, -100)];
  const narrowPane = { width: 370, height: 560 };
  const viewport = fitEdgeViewport(card, [source, createNodeBox(0, 100)], narrowPane);
  expect(contains(getViewportBox(viewport, narrowPane), { ...card, width: card.width * 1.35 })).toBe(true);
});
