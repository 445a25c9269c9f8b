import { clamp, GRID } from '../geometry/box.ts';
import { COLUMN_PITCH } from '../geometry/card-slot.ts';
import { getNeighbours, type Vertex } from './vertex.ts';

/** A narrow node still needs room above it for the label of the edge that arrives. */
const MIN_WIDTH = 140;
const GAP = 40;
/** For the label of a self-loop, or of an edge within a row. */
const SIDE_LABEL_WIDTH = 60;
const MAX_CHANNEL_WIDTH = 120;
/** In a dense graph. A card fits between two rows, over the lines. */
const ROW_GAP = { min: 160, max: 220 };

/** Entry `n` is how many edges run between row `n` and the row above it. */
export function countEdgesAbove(rows: readonly Vertex[][]): number[] {
  const counts = [0];
  for (const row of rows) {
    const turns = row.flatMap((vertex) =>
      getNeighbours(vertex).map((other) => Math.sign(other.row - vertex.row)),
    );
    counts.push(turns.reduce((sum, turn) => sum + turn, counts.at(-1) ?? 0));
  }
  return counts;
}

/** Sets each node's `slotWidth`, leaving channels between nodes for the edges that only pass through their row. */
export function allocateWidths(rows: readonly Vertex[][], hasSlots: boolean): void {
  const above = countEdgesAbove(rows);
  rows.forEach((row, index) => {
    const arriving = row.flatMap(getNeighbours).filter((other) => other.row < index).length;
    // Two edges can be routed around the ends of the row.
    const passing = (above[index] ?? 0) - arriving - 2;
    const channel = clamp((passing * GRID) / row.length, 0, MAX_CHANNEL_WIDTH);
    for (const vertex of row) {
      const hasSideLabel = vertex.hasLoop || getNeighbours(vertex).some((other) => other.row === index);
      const width = Math.max(vertex.width + (hasSideLabel ? SIDE_LABEL_WIDTH : 0), MIN_WIDTH);
      vertex.slotWidth = hasSlots ? COLUMN_PITCH : width + GAP + channel;
    }
  });
}

/** Wider where more edges leave the upper row downwards or reach the lower row from above. */
export function getRowGap(upper: readonly Vertex[], lower: readonly Vertex[]): number {
  const leaving = upper.flatMap((vertex) => getNeighbours(vertex).filter(({ row }) => row >= vertex.row));
  const arriving = lower.flatMap((vertex) => getNeighbours(vertex).filter(({ row }) => row <= vertex.row));
  const tracks = Math.max(leaving.length, arriving.length) + (lower.some(({ hasLoop }) => hasLoop) ? 2 : 0);
  // In a wide row many edges can share a track, end to end.
  return clamp(100 + tracks * (GRID / 4), ROW_GAP.min, ROW_GAP.max);
}
