import { snapToGrid } from '../geometry/box.ts';
import { COLUMN_PITCH, ROW_PITCH } from '../geometry/card-slot.ts';
import { NODE_HEIGHT } from '../geometry/node-box.ts';
import { getRowGap } from './spacing.ts';
import { getNeighbours, type Vertex } from './vertex.ts';

const SWEEP_COUNT = 21;
const ONE_SIDED_SWEEP_COUNT = 4;

/** A vertex's neighbours in the other rows of its column. */
interface Neighbours {
  vertex: Vertex;
  all: Vertex[];
  above: Vertex[];
  below: Vertex[];
}

/** Sets `x` and `y` so that consecutive rows form a column, with edges as straight as they can be. */
export function arrangeColumn(rows: readonly Vertex[][], hasSlots: boolean): void {
  const members = new Set(rows.flat());
  const neighbours = rows.map((row) => row.map((vertex) => groupNeighbours(vertex, members)));
  for (const vertex of members) vertex.x = 0;

  for (let sweep = 0; sweep < SWEEP_COUNT; sweep++) {
    for (const row of isDownwards(sweep) ? neighbours : neighbours.toReversed()) {
      const targets = row.map((each) => ({
        vertex: each.vertex,
        x: getMeanX(each.vertex, selectNeighbours(each, sweep)),
      }));
      separateVertices(targets.sort((a, b) => a.x - b.x || a.vertex.x - b.vertex.x));
    }
  }

  const originX = rows[0]?.[0]?.x ?? 0;
  let y = 0;
  rows.forEach((row, index) => {
    for (const vertex of row) {
      // With slots, `x` is a multiple of `COLUMN_PITCH`, so that nodes and cards are aligned.
      const x = hasSlots ? Math.round((vertex.x - originX) / COLUMN_PITCH - 0.01) * COLUMN_PITCH : vertex.x;
      Object.assign(vertex, snapToGrid({ x, y }));
    }
    y += hasSlots ? ROW_PITCH : NODE_HEIGHT + getRowGap(row, rows[index + 1] ?? []);
  });
}

function groupNeighbours(vertex: Vertex, members: ReadonlySet<Vertex>): Neighbours {
  const all = getNeighbours(vertex).filter((other) => other.row !== vertex.row && members.has(other));
  return {
    vertex,
    all,
    above: all.filter(({ row }) => row < vertex.row),
    below: all.filter(({ row }) => row > vertex.row),
  };
}

function isDownwards(sweep: number): boolean {
  return sweep % 2 === 0;
}

/**
 * The first sweeps use only the rows already visited, which reduces crossings. Later sweeps use all neighbours,
 * which centers. The last aligns a node under its only parent, which straightens chains.
 */
function selectNeighbours({ vertex, all, above, below }: Neighbours, sweep: number): readonly Vertex[] {
  const passed = isDownwards(sweep) ? above : below;
  if (sweep < ONE_SIDED_SWEEP_COUNT && passed.length > 0) return passed;
  if (sweep < SWEEP_COUNT - 1) return all;
  const parents = [...new Set(above.filter(({ row }) => row === vertex.row - 1))];
  return parents.length === 1 ? parents : all;
}

function getMeanX(vertex: Vertex, neighbours: readonly Vertex[]): number {
  return neighbours.length === 0
    ? vertex.x
    : neighbours.reduce((sum, { x }) => sum + x, 0) / neighbours.length;
}

/** Moves a row's nodes apart as little as it takes: nodes that collide merge into a block about their mean. */
function separateVertices(targets: readonly { vertex: Vertex; x: number }[]): void {
  const blocks: { vertices: Vertex[]; left: number; width: number }[] = [];
  for (const { vertex, x } of targets) {
    let block = { vertices: [vertex], left: x - vertex.slotWidth / 2, width: vertex.slotWidth };
    for (let last = blocks.at(-1); last && last.left + last.width > block.left; last = blocks.at(-1)) {
      const vertices = [...last.vertices, ...block.vertices];
      const weightedLeft =
        last.left * last.vertices.length + (block.left - last.width) * block.vertices.length;
      block = { vertices, left: weightedLeft / vertices.length, width: last.width + block.width };
      blocks.pop();
    }
    blocks.push(block);
  }
  for (let { vertices, left } of blocks) {
    for (const vertex of vertices) {
      vertex.x = left + vertex.slotWidth / 2;
      left += vertex.slotWidth;
    }
  }
}
