import { getEdgeKey } from '@procgraph/core';
import { buildChainGraph } from '@procgraph/core/testing';
import { expect, test } from 'vitest';
import { overlaps } from './geometry/box.ts';
import { getNodeBox } from './geometry/node-box.ts';
import { computeLayout } from './layout/layout.ts';
import { buildLayoutRequest } from './layout/request.ts';
import { buildScene, findNewNodePosition, getNodeBoxes } from './scene.ts';

const graph = buildChainGraph('Start a b End');
const keys = graph.edges.map(getEdgeKey);
const layout = computeLayout(buildLayoutRequest(graph));
const scene = buildScene({ graph, layout });
const getReplacedKeys = (next) =>
  ['nodes', 'edges'].flatMap((kind) =>
    [...next[kind].keys()].filter((key) => next[kind].get(key) !== scene[kind].get(key)),
  );

test("typing in an edge replaces only that edge's scene object", () => {
  const edges = graph.edges.with(1, { ...graph.edges[1], condition: 'ready' });
  expect(getReplacedKeys(buildScene({ graph: { ...graph, edges }, layout }, scene))).toEqual([keys[1]]);
});

test('dragging a node replaces it and its edges', () => {
  const next = buildScene(
    { graph, layout, getPosition: (id) => (id === 'a' ? { x: 803, y: 497 } : undefined) },
    scene,
  );
  expect(getReplacedKeys(next)).toEqual(['a', keys[0], keys[1]]);
  expect(next.edges.get(keys[0]).route.points.at(-1)).toEqual({ x: 800, y: 480 });
});

test('an identical new layout replaces nothing', () => {
  expect(getReplacedKeys(buildScene({ graph, layout: structuredClone(layout) }, scene))).toEqual([]);
});

test('a node with a position is drawn before the layout includes it, and one without is not', () => {
  const getPosition = (id) => (id === 'placed' ? { x: 400, y: 0 } : undefined);
  const next = buildScene({
    graph: buildChainGraph('Start placed', 'Start unplaced'),
    layout,
    getPosition,
  });
  expect([...next.nodes.keys()]).toEqual(['Start', 'placed']);
  expect(next.edges.size).toBe(1);
});

test('a new node takes the requested position if it is free, and otherwise one nearby', () => {
  expect(findNewNodePosition(scene, { x: 900, y: 0 })).toEqual({ x: 900, y: 0 });
  const moved = getNodeBox('new_node', findNewNodePosition(scene, scene.nodes.get('a').box));
  expect(getNodeBoxes(scene).filter((box) => overlaps(box, moved, 30))).toEqual([]);
});
