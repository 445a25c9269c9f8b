import { getNeighbours, type Vertex } from './vertex.ts';

const MAX_ROUNDS = 12;
/** In rows spanned. An edge within a row has little room for its label. */
const LEVEL_COST = 3;

/** Moves each node to the row where its edges are shortest, so long as every edge that runs down still does. */
export function optimizeRows(rows: readonly Vertex[][], maxRowSize: number): Vertex[][] {
  const vertices = rows.flat();
  const counts = rows.map((row) => row.length);
  for (let round = 0, hasMoved = true; hasMoved && round < MAX_ROUNDS; round++) {
    hasMoved = false;
    // The first node is the entry, which stays on top.
    for (const vertex of vertices.slice(1)) {
      const above = Math.max(0, ...vertex.previous.map(({ row }) => row).filter((row) => row < vertex.row));
      const below = Math.min(
        rows.length,
        ...vertex.next.map(({ row }) => row).filter((row) => row > vertex.row),
      );
      const others = getNeighbours(vertex);
      const computeCost = (row: number): number =>
        others.reduce((sum, other) => sum + (Math.abs(other.row - row) || LEVEL_COST), 0);
      const best = [...new Set(others.flatMap(({ row }) => [row + 1, row - 1, row + 2, row - 2]))]
        .filter((row) => row > above && row < below && (counts[row] ?? 0) < maxRowSize)
        .reduce((a, b) => (computeCost(b) < computeCost(a) ? b : a), vertex.row);
      counts[vertex.row] = (counts[vertex.row] ?? 0) - 1;
      counts[best] = (counts[best] ?? 0) + 1;
      hasMoved ||= best !== vertex.row;
      vertex.row = best;
    }
  }
  const optimized = [...Map.groupBy(vertices, ({ row }) => row)]
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row);
  for (const [index, row] of optimized.entries()) for (const vertex of row) vertex.row = index;
  return optimized;
}
