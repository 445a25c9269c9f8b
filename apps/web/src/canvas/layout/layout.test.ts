import { readdirSync, readFileSync } from 'node:fs';
import { createSeededRandom, getEdgeKey, makeEdge, RELATIONS, shuffleItems } from '@procgraph/core';
import { buildChainGraph, getReferencePath, referenceDir } from '@procgraph/core/testing';
import { readGraph } from '@procgraph/formats/graphs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { getBounds } from '../geometry/box.ts';
import { MIN_CARD_ZOOM, ROW_PITCH } from '../geometry/card-slot.ts';
import { findLayoutFaults } from '../testing/faults.ts';
import { createSizedGraph } from '../testing/graphs.ts';
import { computeLayout } from './layout.ts';
import { PANES } from './layout-cost.ts';
import { buildLayoutRequest } from './request.ts';

const layOutGraph = (graph, positions?, ghosts?) =>
  computeLayout(buildLayoutRequest(graph, positions, ghosts));
const createPositions = (coordinates) =>
  new Map(Object.entries(coordinates).map(([id, [x, y]]) => [id, { x, y }]));
const graphArbitrary = fc
  .tuple(fc.integer({ min: 6, max: 20 }), fc.integer({ min: 0, max: 8 }), fc.nat())
  .map(([nodes, extra, seed]) => createSizedGraph(nodes, nodes + extra, seed));
const checkProperty = (check) =>
  fc.assert(fc.property(graphArbitrary, fc.nat(), check), { seed: 1, numRuns: 10 });

describe('automatic layout', () => {
  test('runs a short chain straight down', () => {
    const { boxes } = layOutGraph(buildChainGraph('Start search a_much_longer_name End'));
    const chain = ['Start', 'search', 'a_much_longer_name', 'End'].map((id) => boxes.get(id));
    expect(new Set(chain.map(({ x }) => x)).size).toBe(1);
    expect(chain).toEqual(chain.toSorted((a, b) => a.y - b.y));
  });

  test('folds a chain of 17 nodes so that it fits a pane with its cards legible', () => {
    const ids = Array.from({ length: 15 }, (_, index) => `do_step_${index}`);
    const { width, height } = getBounds([
      ...layOutGraph(buildChainGraph(`Start ${ids.join(' ')} End`)).boxes.values(),
    ]);
    expect(width).toBeLessThanOrEqual(PANES.wide.width / MIN_CARD_ZOOM);
    expect(height).toBeLessThanOrEqual(PANES.wide.height / MIN_CARD_ZOOM);
  });

  test('is the same whatever the order of nodes and edges, and whatever their texts', () => {
    checkProperty((graph, seed) => {
      const random = createSeededRandom(seed);
      const edges = shuffleItems(graph.edges, random).map((edge) => ({
        ...edge,
        condition: 'x'.repeat(seed % 90),
      }));
      expect(layOutGraph({ nodes: shuffleItems(graph.nodes, random), edges })).toEqual(layOutGraph(graph));
    });
  });

  test('routes no edge through a node, and overlaps no label', () => {
    checkProperty((graph) => void expect(findLayoutFaults(layOutGraph(graph))).toEqual([]));
  });

  test('has no overlap at 131 nodes and 265 edges', () => {
    const layout = layOutGraph(createSizedGraph(131, 265));
    expect(layout.routes.size).toBe(265);
    expect(findLayoutFaults(layout)).toEqual([]);
  });

  test.skipIf(!referenceDir)('has no overlap for any graph of the reference corpus', async () => {
    const directory = getReferencePath('corpus/graphs');
    const files = readdirSync(directory, { recursive: true }).filter((file) => /\.\w+$/.test(file));
    expect(files.length).toBeGreaterThan(0);
    for (const file of files) {
      const { graph } = await readGraph(readFileSync(`${directory}/${file}`, 'utf8'), file);
      expect(findLayoutFaults(layOutGraph(graph)), file).toEqual([]);
    }
  });

  test('handles an empty graph, disconnected nodes, and an edge to a missing node', () => {
    expect(layOutGraph({ nodes: [], edges: [] }).boxes.size).toBe(0);
    const graph = buildChainGraph('a b a', '__proto__', 'c d');
    const layout = layOutGraph({ ...graph, edges: [...graph.edges, makeEdge('a', 'gone')] });
    expect([layout.boxes.size, layout.routes.size]).toEqual([5, 3]);
    expect(findLayoutFaults(layout)).toEqual([]);
  });
});

describe('pinned nodes', () => {
  test('draw exactly as before once they are pinned where they were laid out', () => {
    checkProperty((graph) => {
      const layout = layOutGraph(graph);
      expect(layOutGraph(graph, layout.boxes)).toEqual(layout);
    });
  });

  test('stay where they are when others are added, and the new ones cover nothing', () => {
    checkProperty((graph) => {
      const { boxes } = layOutGraph(graph);
      const added = buildChainGraph('handle_step_1 check confirm End', 'alone');
      const nodes = [...graph.nodes, ...added.nodes];
      const after = layOutGraph({ nodes, edges: [...graph.edges, ...added.edges] }, boxes);
      expect(after.boxes.size).toBe(boxes.size + 3);
      for (const [id, box] of boxes) expect(after.boxes.get(id)).toEqual(box);
      expect(findLayoutFaults(after).filter((fault) => fault.includes('overlaps'))).toEqual([]);
    });
  });

  test('get a new successor right below them', () => {
    const { boxes } = layOutGraph(
      buildChainGraph('Start a b'),
      createPositions({ Start: [500, 0], a: [900, 0] }),
    );
    expect(boxes.get('b')).toMatchObject({ x: 900, y: ROW_PITCH });
  });
});

describe('edges', () => {
  test('are routed around a node that the user dragged into their path', () => {
    const graph = buildChainGraph('a b a', 'wall');
    expect(
      findLayoutFaults(layOutGraph(graph, createPositions({ a: [0, 0], wall: [0, 100], b: [0, 200] }))),
    ).toEqual([]);
  });

  test('each have their own ends and label when they are parallel, opposed or loops', () => {
    const edges = RELATIONS.slice(0, 2).flatMap((relation) =>
      ['ab', 'ba', 'aa'].map(([source, target]) => makeEdge(source, target, { relation })),
    );
    const layout = layOutGraph({ ...buildChainGraph('a b'), edges });
    const ends = [...layout.routes.values()].flatMap(({ points }) => [points[0], points.at(-1)]);
    expect(new Set(ends.map(({ x, y }) => `${x} ${y}`)).size).toBe(12);
    expect(findLayoutFaults(layout)).toEqual([]);
  });

  test('reach a node that is very far away', () => {
    expect(
      findLayoutFaults(layOutGraph(buildChainGraph('a b'), createPositions({ a: [0, 0], b: [5e7, -3e7] }))),
    ).toEqual([]);
  });

  test('are still drawn to a node that lies under another', () => {
    const graph = buildChainGraph('a b', 'a_node_with_a_very_long_name');
    const { routes } = layOutGraph(
      graph,
      createPositions({ a: [0, -200], b: [0, 0], a_node_with_a_very_long_name: [0, 10] }),
    );
    expect(routes.get(getEdgeKey(graph.edges[0])).points.at(-1).y).toBe(-20);
  });

  test('and nodes stay as they are when ghosts are shown', () => {
    const graph = createSizedGraph(12, 18);
    const [plain, withGhosts] = [
      layOutGraph(graph),
      layOutGraph(graph, undefined, [makeEdge('End', 'Start')]),
    ];
    expect(withGhosts.boxes).toEqual(plain.boxes);
    expect(withGhosts.routes.size).toBe(19);
    for (const [key, route] of plain.routes) expect(withGhosts.routes.get(key)).toEqual(route);
  });
});
